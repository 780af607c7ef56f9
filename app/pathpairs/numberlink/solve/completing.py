"""Search for solutions that contain paths already drawn."""

from collections.abc import Iterator, Sequence
from itertools import islice, repeat

from pathpairs.numberlink.puzzle import CLEAN, Cell, Path, Puzzle, Solution
from pathpairs.numberlink.solve.causes import wrong_parity
from pathpairs.numberlink.solve.choosing import engine_for
from pathpairs.numberlink.solve.collector import Collector
from pathpairs.numberlink.solve.groups import groups
from pathpairs.numberlink.style import Drawing
from pathpairs.support.steps import Steps, within

_CLEAN_HEAD_START = 100
_FEWEST_CELLS_TO_REGROUP = 400
_STEPS_BEFORE_REGROUPING = 2000
_STEPS_A_PATH_OF_A_GROUP = 400


def search(puzzle: Puzzle, drawn: Sequence[Path] = (), most: int = 2) -> Steps[list[Solution]]:
    """Up to `most` solutions that contain the drawn paths. Fewer means that there are no more.

    The paths must make a legal position: each starts at an end, and no two share a cell or a lane.
    """
    rules = puzzle.rules
    collector, rest = Collector(puzzle, most), _Remainder(puzzle, drawn)
    if not rest.heads:
        collector.offer(rest.completed(()))
        return collector.solutions
    engine = yield from engine_for(puzzle, rest.heads if drawn else (), rest.taken)
    grid = engine.grid
    if rules.fill and (yield from wrong_parity(engine)):
        return []

    def read(drawing: Drawing) -> Solution:
        return rest.completed(grid.solution(drawing))

    if rules.touch:
        clean = Collector(puzzle, most)
        for _ in islice(clean.follow(engine.direct(CLEAN), read), _CLEAN_HEAD_START):
            yield
        collector.solutions += clean.solutions
    known = grid.drawing(collector.solutions[0]) if collector.solutions and not drawn else None
    collectors: list[Iterator[object]] = [collector.follow(engine.every_strategy(rules, known), read)]
    if drawn and (puzzle.bridges or not rules.touch):
        # The remainder does not know where a path would touch or cross its own drawn part.
        whole = yield from engine_for(puzzle)
        collectors.append(
            collector.follow(whole.direct(rules, whole.grid.drawing(drawn)), whole.grid.solution)
        )
    if not drawn:
        collectors.append(regroup(collector))
    for _ in zip(*collectors, strict=False):
        yield
    return collector.solutions


def regroup(collector: Collector) -> Iterator[None]:
    """Look for more solutions of a large board, by joining a few pairs afresh in the room of their paths.

    It proves nothing, and never ends. The engine is quicker to find a second clean solution.
    """
    puzzle = collector.puzzle
    if puzzle.width * puzzle.height >= _FEWEST_CELLS_TO_REGROUP and puzzle.rules != CLEAN:
        yield from repeat(None, _STEPS_BEFORE_REGROUPING)
        while not collector.solutions:
            yield
        known = collector.solutions[0]
        for group in groups(puzzle, known):
            kept = [path for pair, path in enumerate(known) if pair not in group]
            for solution in (
                yield from within(_STEPS_A_PATH_OF_A_GROUP * len(group), search(puzzle, kept))
            ) or ():
                collector.offer(solution)
    yield from repeat(None)


class _Remainder:
    """What is left to do: the heads of the drawn paths are its ends, and their other nodes are taken."""

    def __init__(self, puzzle: Puzzle, drawn: Sequence[Path]) -> None:
        from_end: dict[Cell, Path] = {path[0]: tuple(path) for path in drawn if path}
        self._halves = [(from_end.get(a, (a,)), from_end.get(b, (b,))) for a, b in puzzle.pairs]
        nodes = puzzle.geometry.nodes_along
        self.heads = [
            (nodes(one[-2:])[-1], nodes(other[-2:])[-1])
            for one, other in self._halves
            if not _joined(one, other)
        ]
        used = {node for halves in self._halves for half in halves for node in nodes(half)}
        self.taken = used.difference(*self.heads)

    def completed(self, middles: Solution) -> Solution:
        waiting = iter(middles)
        return tuple(
            _joined(one, other) or one[:-1] + next(waiting) + other[-2::-1] for one, other in self._halves
        )


def _joined(one: Path, other: Path) -> Path | None:
    if one[-1] == other[0]:
        return one
    if other[-1] == one[0]:
        return other[::-1]
    return one + other[-2::-1] if one[-1] == other[-1] else None
