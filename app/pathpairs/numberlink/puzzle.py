"""The vocabulary of Numberlink: cells, paths, puzzles and rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from pathpairs.errors import LimitError, PuzzleError

Cell: TypeAlias = tuple[int, int]
"""Row and column, from 0."""
Pair: TypeAlias = tuple[Cell, Cell]
Wall: TypeAlias = tuple[Cell, Cell]
Path: TypeAlias = tuple[Cell, ...]
Solution: TypeAlias = tuple[Path, ...]
"""One path a pair, in the order of the pairs."""

MAX_SIDE = 100
MAX_PAIRS = 500

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"


@dataclass(frozen=True)
class Rules:
    """`fill`: every cell must be on a line. `touch`: a line may run beside itself."""

    fill: bool = True
    touch: bool = True


DEFAULT_RULES = Rules()
CLEAN = Rules(fill=True, touch=False)
"""What a publisher's own answer obeys."""


@dataclass(frozen=True)
class Puzzle:
    """A legal board. Labels default to letters; holes and walls are kept sorted."""

    width: int
    height: int
    pairs: tuple[Pair, ...]
    labels: tuple[str, ...] = ()
    holes: tuple[Cell, ...] = ()
    walls: tuple[Wall, ...] = ()

    def __post_init__(self) -> None:
        check_limits(self.width, self.height, len(self.pairs))
        walls = {(self._cell(a), self._cell(b)) for a, b in self.walls}
        settle = object.__setattr__
        settle(self, "pairs", tuple((self._cell(a), self._cell(b)) for a, b in self.pairs))
        settle(self, "labels", tuple(self.labels) or default_labels(len(self.pairs)))
        settle(self, "holes", tuple(sorted({self._cell(hole) for hole in self.holes})))
        settle(self, "walls", tuple(sorted({(min(wall), max(wall)) for wall in walls})))
        self._check_labels()
        self._check_ends()
        self._check_walls()

    def cells(self) -> Iterator[Cell]:
        """Every cell that is not a hole, in reading order."""
        for row in range(self.height):
            for column in range(self.width):
                if (row, column) not in self._hole_set:
                    yield row, column

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells one step away, in reading order: on the board, no hole, and no wall between."""
        row, column = cell
        around = (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)
        return [
            other
            for other in around
            if 0 <= other[0] < self.height
            and 0 <= other[1] < self.width
            and other not in self._hole_set
            and (cell, other) not in self._wall_set
        ]

    @cached_property
    def _hole_set(self) -> frozenset[Cell]:
        return frozenset(self.holes)

    @cached_property
    def _wall_set(self) -> frozenset[Wall]:
        return frozenset(self.walls) | {(b, a) for a, b in self.walls}

    def _cell(self, cell: Cell) -> Cell:
        row, column = cell
        if not (0 <= row < self.height and 0 <= column < self.width):
            raise PuzzleError(f"The cell [{row}, {column}] is off the {self.width}×{self.height} board.")
        return row, column

    def _check_labels(self) -> None:
        if len(self.labels) != len(self.pairs):
            raise PuzzleError(f"There are {len(self.labels)} labels for {len(self.pairs)} pairs.")
        seen: set[str] = set()
        for label in self.labels:
            if not label.strip():
                raise PuzzleError("A label is blank.")
            if label in seen:
                raise PuzzleError(f"Two pairs have the label {label}.")
            seen.add(label)

    def _check_ends(self) -> None:
        if not self.pairs:
            raise PuzzleError("The puzzle has no pairs.")
        taken: set[Cell] = set()
        for label, pair in zip(self.labels, self.pairs, strict=True):
            for end in pair:
                if end in self._hole_set:
                    raise PuzzleError(f"An end of {label} is on the hole at {cell_name(end)}.")
                if end in taken:
                    raise PuzzleError(f"Two ends share {cell_name(end)}.")
                taken.add(end)

    def _check_walls(self) -> None:
        for a, b in self.walls:
            if abs(a[0] - b[0]) + abs(a[1] - b[1]) != 1:
                raise PuzzleError(
                    f"A wall stands between {cell_name(a)} and {cell_name(b)}, which are not neighbours."
                )


def check_limits(width: int, height: int, pairs: int = 0) -> None:
    """Refuse a board that is empty or too large, before anything is built for it."""
    if width < 1 or height < 1:
        raise PuzzleError(f"A board needs at least one row and one column, not {width}×{height}.")
    if max(width, height) > MAX_SIDE:
        raise LimitError(f"The board is {width}×{height}; the limit is {MAX_SIDE} cells a side.")
    if pairs > MAX_PAIRS:
        raise LimitError(f"The board has {pairs} pairs; the limit is {MAX_PAIRS}.")


def default_labels(count: int) -> tuple[str, ...]:
    """A to Z and then a to z, or numbers from 1 when those are too few."""
    if count <= len(_LETTERS):
        return tuple(_LETTERS[:count])
    return tuple(str(number + 1) for number in range(count))


def cell_name(cell: Cell) -> str:
    """A cell as people count it, from 1."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"
