"""A hint as data: cells, edges, codes and pairs by index.

Each sentence is a template in which `{0}` stands for the label of pair 0, so it stays true if that changes.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from pathpairs.numberlink.geometry import Edge
from pathpairs.numberlink.puzzle import Cell, Path, Puzzle

Kind: TypeAlias = Literal["step", "edge", "retract", "unmark", "solved"]
Source: TypeAlias = Literal["deduction", "search"]
Premise: TypeAlias = Literal["no-shortcut", "untouching", "filled", "clean"]
"""What a hint takes from a proof that there is just one solution."""

TECHNIQUE_NAMES = {
    "only-way-out": "Only way out",
    "two-neighbours": "Two neighbours",
    "corner": "Nested corners",
    "no-touching": "No touching",
    "no-loops": "No loops",
    "own-bridge": "Over or under",
    "dead-end": "Dead end",
    "stranded": "Stranded cell",
    "cut-off": "Cut off",
    "crossing": "No crossing",
    "look-ahead": "Look ahead",
    "one-solution": "One solution",
    "search": "Search",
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
    """The edge to draw, the edges to erase, or the edge to unmark."""
    look: tuple[Cell, ...] = ()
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
        _, premise, why, move = self.say
        if self.technique in ("search", "take-back"):
            words = premise, why, move
        else:
            words = move, premise, f"{TECHNIQUE_NAMES[self.technique]}: {why[0].lower()}{why[1:]}"
        reason = " ".join(filter(None, words)).format(*labels)
        return Hint(self.kind, self.cells, reason, self.pair, tuple(sorted(because)), self.source)

    def working(self, labels: tuple[str, ...]) -> Iterator[str]:
        """What a page would draw, as lines of text: each try that `as_hint` sums up, and its forced moves."""
        for case in self.cases:
            if len(self.cases) > 1:
                yield case.say.format(*labels)
            if case.moves:
                moves = (f"r{a[0] + 1}c{a[1] + 1}-r{b[0] + 1}c{b[1] + 1}" for a, b in case.moves)
                yield f"  Forced moves: {' '.join(moves)}"
