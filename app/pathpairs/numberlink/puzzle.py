"""The vocabulary of Numberlink: cells, paths, puzzles and rules."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeAlias

from pathpairs.errors import FormatError, LimitError, PuzzleError, printable
from pathpairs.numberlink.geometry import Cell as Cell
from pathpairs.numberlink.geometry import Edge, Geometry, Tiling

Pair: TypeAlias = tuple[Cell, Cell]
Wall: TypeAlias = Edge
Path: TypeAlias = tuple[Cell, ...]
Solution: TypeAlias = tuple[Path, ...]
"""One path a pair, in the order of the pairs."""

MAX_SIDE = 100
MAX_PAIRS = 500
MAX_LABEL = 200

_TWO_CELLS = "((0, 0), (0, 1))"
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"


@dataclass(frozen=True)
class Rules:
    """`fill`: every cell must be on a path. `touch`: a path may run beside itself."""

    fill: bool = True
    touch: bool = True

    def __post_init__(self) -> None:
        for name, switch in vars(self).items():
            if switch not in (True, False):
                raise FormatError(f"For {name}, pass True or False, not {_shown(switch)}.")
            self.__dict__[name] = bool(switch)

    def overruled(self, given: object) -> "Rules":
        """`given` is whole Rules, a mapping of switches, or None. A switch that it leaves unsaid stands."""
        if given is None or isinstance(given, Rules):
            return given or self
        if not isinstance(given, Mapping):
            wanted = "Rules(fill=True, touch=True), with either switch changed"
            raise FormatError(f"For the rules, pass {wanted}, not {_shown(given)}.")
        if not all(name in vars(self) and isinstance(on, bool | None) for name, on in given.items()):
            raise FormatError('The rules are "fill" and "touch", each true or false.')
        return replace(self, **{name: on for name, on in given.items() if on is not None})

    @property
    def switched_off(self) -> list[str]:
        return [name for name, is_on in vars(self).items() if not is_on]


DEFAULT_RULES = Rules()
CLEAN = Rules(fill=True, touch=False)
"""What a publisher's own answer obeys."""
LOOSEST = Rules(fill=False, touch=True)
"""A clean solution that is the only one under these rules is the only one under all four."""


@dataclass(frozen=True)
class Puzzle:
    """A legal board and its rules. Labels default to letters, and the features are kept sorted."""

    width: int
    height: int
    pairs: tuple[Pair, ...]
    labels: tuple[str, ...] = ()
    holes: tuple[Cell, ...] = ()
    walls: tuple[Wall, ...] = ()
    grid: Tiling = "square"
    warps: tuple[Edge, ...] = ()
    bridges: tuple[Cell, ...] = ()
    title: str = ""
    author: str = ""
    rules: Rules = DEFAULT_RULES

    def __post_init__(self) -> None:
        fields = self.__dict__
        if type(self.width) is not int or type(self.height) is not int:
            fields.update(width=_side(self.width, "width"), height=_side(self.height, "height"))
        pairs = _items(self.pairs, "pairs", _TWO_CELLS)
        check_limits(self.width, self.height, len(pairs))
        fields["pairs"] = self._couples(pairs, "pairs")
        fields["labels"] = _labels(self.labels, len(pairs))
        for name, tidy in (
            ("holes", self._cells),
            ("walls", self._edges),
            ("bridges", self._cells),
            ("warps", self._edges),
        ):
            given = fields[name]
            if type(given) is not tuple or given:
                fields[name] = tidy(given, name)
        if not (isinstance(self.title, str) and isinstance(self.author, str)):
            raise PuzzleError('The title and the author must be text. Pass "" for none.')
        fields["rules"] = DEFAULT_RULES.overruled(self.rules)
        self._check_ends()
        if self.grid != "square" or self.warps or self.bridges:
            self._check_variant()
        self._check_walls()

    @cached_property
    def geometry(self) -> Geometry:
        return Geometry(self.width, self.height, self.holes, self.walls, self.grid, self.warps, self.bridges)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The labels, as a sentence or a terminal may hold them."""
        return tuple(map(printable, self.labels))

    def under(self, rules: object) -> "Puzzle":
        """The same board, with its rules overruled. It is not checked again, so this is quick."""
        twin = object.__new__(Puzzle)
        twin.__dict__.update(self.__dict__, rules=self.rules.overruled(rules))
        return twin

    def cells(self) -> Iterator[Cell]:
        """Every cell that is not a hole, in reading order."""
        return self.geometry.cells()

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells one step away, in reading order: on the board, no hole, and no wall between."""
        return self.geometry.neighbours(cell)

    def _cell(self, cell: Any, name: str) -> Cell:
        try:
            row, column = cell
            if type(row) is not int or type(column) is not int:
                row, column = whole_number(row), whole_number(column)
        except (TypeError, ValueError):
            raise PuzzleError(
                f"Each cell in {name} must be (row, column), in whole numbers from 0, not {_shown(cell)}."
            ) from None
        if not (0 <= row < self.height and 0 <= column < self.width):
            raise PuzzleError(f"The cell [{row}, {column}] is off the {self.width}×{self.height} board.")
        return row, column

    def _couples(self, entries: Iterable[Any], name: str) -> tuple[Pair, ...]:
        couples, cell = [], self._cell
        for entry in entries:
            try:
                a, b = entry
            except (TypeError, ValueError):
                raise PuzzleError(
                    f"Each entry of {name} must be two cells, as in {_TWO_CELLS}, not {_shown(entry)}."
                ) from None
            couples.append((cell(a, name), cell(b, name)))
        return tuple(couples)

    def _cells(self, given: object, name: str) -> tuple[Cell, ...]:
        return tuple(sorted({self._cell(cell, name) for cell in _items(given, name, "(1, 1)")}))

    def _edges(self, given: object, name: str) -> tuple[Edge, ...]:
        couples = self._couples(_items(given, name, _TWO_CELLS), name)
        return tuple(sorted({(a, b) if a < b else (b, a) for a, b in couples}))

    def _check_ends(self) -> None:
        if not self.pairs:
            raise PuzzleError("The puzzle has no pairs.")
        ends = {end for pair in self.pairs for end in pair}
        if len(ends) == 2 * len(self.pairs) and ends.isdisjoint(self.holes + self.bridges):
            return
        taken: set[Cell] = set()
        for label, pair in zip(self.labels, self.pairs, strict=True):
            for end in pair:
                if end in self.holes:
                    raise PuzzleError(f"An end of {label} is on the hole at {cell_name(end)}.")
                if end in self.bridges:
                    raise PuzzleError(f"An end of {label} is on the bridge at {cell_name(end)}.")
                if end in taken:
                    raise PuzzleError(f"Two ends share {cell_name(end)}.")
                taken.add(end)

    def _check_variant(self) -> None:
        if self.grid not in ("square", "hex"):
            raise PuzzleError(f'The grid must be "square" or "hex", not {_shown(self.grid)}.')
        if self.grid == "hex" and (self.warps or self.bridges):
            raise PuzzleError(f"A hex board cannot have {'warps' if self.warps else 'bridges'}.")
        if clashes := set(self.bridges).intersection(self.holes):
            raise PuzzleError(f"A bridge is on the hole at {cell_name(min(clashes))}.")
        for a, b in self.warps:
            warp = f"A warp joins {cell_name(a)} and {cell_name(b)}"
            span = b[0] - a[0], b[1] - a[1]
            if span not in ((0, self.width - 1), (self.height - 1, 0)):
                raise PuzzleError(f"{warp}, which are not on opposite sides of one row or column.")
            if max(span) < 2:
                raise PuzzleError(f"{warp}, but its row or column must have at least 3 cells.")

    def _check_walls(self) -> None:
        for a, b in self.walls:
            # Cells that are one row or one column apart are neighbours on every grid, and quick to tell.
            if abs(a[0] - b[0]) + abs(a[1] - b[1]) != 1 and b not in self.geometry.around(a):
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


def whole_number(number: Any) -> int:
    """3 from 3.0 or from another library's integer. Anything else raises ValueError or TypeError."""
    if isinstance(number, bool | str) or number % 1 != 0:
        raise ValueError(number)
    return int(number)


def _side(length: object, name: str) -> int:
    try:
        return whole_number(length)
    except (TypeError, ValueError):
        raise PuzzleError(f"The {name} must be a whole number, such as 5, not {_shown(length)}.") from None


def _items(given: object, name: str, example: str) -> tuple[Any, ...]:
    if isinstance(given, tuple | list):
        return tuple(given)
    if given is None:
        return ()
    if isinstance(given, Iterable) and not isinstance(given, str):
        return tuple(given)
    raise PuzzleError(f"The {name} must be a list, such as [{example}], not {_shown(given)}.")


def _labels(given: object, count: int) -> tuple[str, ...]:
    items = tuple(given) if isinstance(given, str) else _items(given, "labels", '"A", "B"')
    if not items:
        return default_labels(count)
    if len(items) != count:
        raise PuzzleError(f"There are {len(items)} labels for {count} pairs.")
    labels: dict[str, None] = {}
    for item in items:
        label = str(item) if type(item) is int else item
        if not isinstance(label, str):
            raise PuzzleError(f"A label must be text or a whole number, not {_shown(label)}.")
        if len(label) > MAX_LABEL:
            raise LimitError(
                f"The label {_shown(label)} has {len(label):,} characters; the limit is {MAX_LABEL}."
            )
        if not label.strip():
            raise PuzzleError("A label is blank.")
        if label in labels:
            raise PuzzleError(f"Two pairs have the label {label}.")
        labels[label] = None
    return tuple(labels)


def _shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
