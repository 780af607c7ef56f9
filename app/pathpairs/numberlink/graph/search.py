"""List drawings: deduce all that follows, then try an edge at the head of a path both ways."""

from collections.abc import Generator
from typing import Protocol

from pathpairs.numberlink.bits import bit_set
from pathpairs.numberlink.graph.colours import Colours
from pathpairs.numberlink.graph.exits import ExitGraph, Exits, Marks, State
from pathpairs.numberlink.graph.graph import Ends, Nodes
from pathpairs.numberlink.graph.shapes import Shapes
from pathpairs.numberlink.style import DeadEnd, Drawing, Style
from pathpairs.support.steps import Steps

_SPREAD_WORK, _REACH_WORK, _GUESS_WORK = 2, 6, 20
_MOST_STACKED_PAINT_BITS = 30_000_000
_PAINT_BITS_WORTH_A_PAUSE = 20_000


class Guesser(Protocol):
    def choose(self, heads: Nodes, undecided: Exits) -> tuple[int, int]:
        """One of these nodes, and a side of it whose exit is undecided."""

    def blame(self, guessed: Nodes, failed: Nodes) -> None:
        """Hear that a guess has led to a dead end."""


class GraphSearch:
    def __init__(self, graph: ExitGraph, ends: Ends, style: Style) -> None:
        self._graph, self._ends = graph, ends
        self._shapes = Shapes(graph, bit_set([end for pair in ends for end in pair]), style)
        self._colours = Colours(graph, ends, not style.no_touching, self._shapes.may_turn_sharply)
        self._paint_bits = len(ends) * graph.size
        self._work = 0
        self.start: Marks = self._shapes.start

    @property
    def work(self) -> int:
        """The deductions so far, each weighed by how hard it is for a person."""
        return self._work + self._shapes.sweeps

    def start_from(self, drawn: Drawing, shut: Drawing) -> Marks:
        may, _, turns, filled = self.start
        return may ^ self._graph.exits_along(shut), self._graph.exits_along(drawn), turns, filled

    def settle(self, marks: Marks) -> Steps[Marks]:
        """All that follows without a guess. Raises DeadEnd."""
        return (yield from self._settle((marks, self._colours.start)))[0]

    def allowed(self, marks: Marks) -> Steps[list[Nodes]]:
        """The nodes that each pair may use, as far as follows without a guess. Raises DeadEnd."""
        _, (may, _, _) = yield from self._settle((marks, self._colours.start))
        return self._colours.pairs.unstack(may)

    def drawings(self, guesser: Guesser, start: Marks | None = None) -> Generator[Drawing | None, None, None]:
        """Every drawing of this style, once each, and None after each small piece of work."""
        graph = self._graph
        stack = [((start or self.start, self._colours.start), 0)]
        while stack:
            state, guessed = stack.pop()
            try:
                (may, must, turns, filled), paint = yield from self._settle(state)
            except DeadEnd as dead_end:
                guesser.blame(guessed, *dead_end.args)
                yield None
                continue
            if may == must:
                yield graph.trace(self._ends, must)
                continue
            self._work += _GUESS_WORK
            undecided = may ^ must
            heads = graph.sides.in_any(undecided) & self._colours.pairs.in_any(paint[1])
            head, side = guesser.choose(heads, undecided)
            chosen, guessed = 1 << side * graph.size + head, 1 << head | 1 << graph.steps[head][side]
            # Any earlier paint is still true, so a deep stack can share one.
            is_deep = len(stack) * self._paint_bits > _MOST_STACKED_PAINT_BITS
            stack.append(
                (((may ^ chosen, must, turns, filled), stack[-1][0][1] if is_deep else paint), guessed)
            )
            stack.append((((may, must | chosen, turns, filled), paint), guessed))
            yield None

    def _settle(self, state: State) -> Steps[State]:
        """The cheapest rule that finds anything goes first."""
        marks, paint = state
        while True:
            shaped = self._shapes.settle(marks)
            marks, paint = yield from self._colours.spread((shaped, paint))
            self._work += _SPREAD_WORK
            if marks == shaped:
                marks, paint = yield from self._colours.reach((shaped, paint))
                if marks == shaped:
                    return marks, paint
                self._work += _REACH_WORK
            if self._paint_bits > _PAINT_BITS_WORTH_A_PAUSE:
                yield
