"""A hint as data: cells, edges, codes and pairs by index.

Each sentence is a template, as sentences.py describes, so it stays true if a label or a colour changes.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from pathpairs.numberlink.geometry import Edge
from pathpairs.numberlink.hints.sentences import recited
from pathpairs.numberlink.hints.techniques import TECHNIQUES
from pathpairs.numberlink.puzzle import Cell, Path, Puzzle

Kind: TypeAlias = Literal["step", "edge", "retract", "unmark", "solved"]
Source: TypeAlias = Literal["deduction", "search"]
Premise: TypeAlias = Literal["no-shortcut", "untouching", "filled", "clean"]
"""What a hint takes from a proof that there is just one solution."""

TECHNIQUE_NAMES = TECHNIQUES | {
    "one-solution": "One solution",
    "take-back": "Take back",
    "solved": "Solved",
}


@dataclass(frozen=True)
class Hint:
    kind: Kind
    cells: tuple[Cell, ...]
    """The two cells of an edge, a step's head first, or the cells to take back in the order drawn."""
    reason: str
    pair: int | None = None
    because: tuple[Cell, ...] = ()
    """The cells to highlight."""
    source: Source = "deduction"
    position: tuple[Puzzle, tuple[Path, ...]] | None = field(default=None, compare=False, repr=False)
    """The puzzle and what was drawn, for the hint's picture."""

    def to_json(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "position"}


SOLVED = Hint("solved", (), "The board is solved.")


class Sentences(NamedTuple):
    look: str
    premise: str
    why: str
    move: str


@dataclass(frozen=True)
class Leg:
    """A few forced moves of one path, to be shown together."""

    pair: int | None
    moves: tuple[Edge, ...]
    ruled_out: tuple[Edge, ...]
    say: str


@dataclass(frozen=True)
class Case:
    """One try, the moves that it forces, and the clash that they end in."""

    edge: Edge | None
    """None if the drawing itself leads to the clash."""
    is_drawn: bool
    """Whether the try is to draw the edge, or to leave it out."""
    moves: tuple[Edge, ...]
    ruled_out: tuple[Edge, ...]
    clash: str
    cells: tuple[Cell, ...]
    pairs: tuple[int, ...]
    say: str
    legs: tuple[Leg, ...]
    """The same moves, for a page to play in steps,"""
    ending: str
    """and what it says after the last."""

    def to_json(self, labels: tuple[str, ...]) -> dict[str, object]:
        """Without what only a page needs."""
        fields = {name: value for name, value in vars(self).items() if name not in ("legs", "ending")}
        return fields | {"say": recited(self.say, labels)}


@dataclass(frozen=True)
class Explanation:
    kind: Kind
    technique: str
    say: Sentences
    source: Source = "deduction"
    premise: Premise | None = None
    pair: int | None = None
    cells: tuple[Cell, ...] = ()
    edges: tuple[Edge, ...] = ()
    """The edges of one deduction, the edges to erase, or the edge to unmark."""
    look: tuple[Cell, ...] = ()
    mover: tuple[Cell, ...] = ()
    """The cell that the move is told from, where a try is told from another."""
    because: tuple[Cell, ...] = ()
    ruled_out: tuple[Edge, ...] = ()
    moves: tuple[Edge, ...] = ()
    """Edges that are not drawn yet, but are forced, and that the hint rests on."""
    cases: tuple[Case, ...] = ()

    def as_hint(self, labels: tuple[str, ...]) -> Hint:
        if self.kind == "solved":
            return SOLVED
        cases = (cell for case in self.cases for cells in (case.cells, *case.moves) for cell in cells)
        because = {*self.because, *cases, *(cell for move in self.moves for cell in move)}
        _, premise, why, move = (recited(words, labels) for words in self.say)
        if self.technique in ("search", "take-back"):
            words = why, premise, move
        else:
            words = move, f"{TECHNIQUE_NAMES[self.technique]}: {why[0].lower()}{why[1:]}", premise
        reason = " ".join(filter(None, words))
        return Hint(self.kind, self.cells, reason, self.pair, tuple(sorted(because)), self.source)

    def working(self, labels: tuple[str, ...]) -> Iterator[str]:
        """What a page would draw, as lines of text: each try and its forced moves, and the edges to draw."""
        for case in self.cases:
            if len(self.cases) > 1:
                yield recited(case.say, labels)
            if case.moves:
                yield f"  Forced moves: {_in_brief(case.moves)}"
        if self.kind in ("step", "edge") and len(self.edges) > 1:
            yield f"  Draw: {_in_brief(self.edges)}"


def _in_brief(edges: tuple[Edge, ...]) -> str:
    return " ".join(f"r{a[0] + 1}c{a[1] + 1}-r{b[0] + 1}c{b[1] + 1}" for a, b in edges)
