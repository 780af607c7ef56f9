"""A board's place in the picture, and what its lines say, before its cells are looked into."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from pathpairs.numberlink.geometry import Geometry
from pathpairs.numberlink.photo.perspective import turn
from pathpairs.numberlink.photo.pixels import Point
from pathpairs.numberlink.puzzle import Cell, Wall

_LEAST_PART = 4


@dataclass(frozen=True)
class Frame:
    """A cell's centre, and the vectors of its width and height."""

    centre: Point
    across: Point
    down: Point

    def at(self, place: Point) -> Point:
        """`place` is in cells from the centre."""
        return self.centre + self.step(place)

    def step(self, place: Point) -> Point:
        return self.across * place.real + self.down * place.imag

    def unstep(self, vector: Point) -> Point:
        """The inverse of `step`."""
        return complex(turn(vector, self.down), turn(self.across, vector)) / turn(self.across, self.down)

    @property
    def pitch(self) -> float:
        return (abs(self.across) + abs(self.down)) / 2


@dataclass(frozen=True)
class Layout:
    width: int
    height: int
    frames: dict[Cell, Frame]
    corners: tuple[Point, ...]
    is_hex: bool = False
    outside: frozenset[Cell] = frozenset()
    """Cells that are plainly beyond the outline."""
    unclosed: frozenset[Cell] = frozenset()
    """Cells that are open to the outside: notches, openings in the frame, or faint lines."""
    walls: frozenset[Wall] = frozenset()
    faint_walls: frozenset[Wall] = frozenset()
    """Lines that are heavy, but not plainly walls."""
    undrawn: frozenset[Wall] = frozenset()
    """Inner sides with no line."""
    warps: tuple[Wall, ...] = ()
    cut_sides: tuple[str, ...] = ()
    """Where the grid runs out of the picture in the middle of a cell."""
    open_sides: tuple[str, ...] = ()
    """Where there are traces of another row or column."""
    unbounded_sides: tuple[str, ...] = ()
    """Where its lines run on, or it meets the picture's edge with no frame."""
    runs_on: bool = False
    """Of hexagons: the sides of further cells leave its outline."""
    beyond: tuple[Frame, ...] = ()
    """Where the next cells would be, all round the board."""
    reaches_edge: bool = False
    is_lopsided: bool = False
    """It meets the picture's edge on one side, and not on the opposite one."""
    is_guessed: bool = False
    """No lines were seen, so its extent is uncertain."""

    @cached_property
    def geometry(self) -> Geometry:
        """Of the bare grid."""
        return Geometry(self.width, self.height, grid="hex" if self.is_hex else "square")

    def ways(self, cell: Cell) -> dict[Cell, Point]:
        """The step to each neighbour. A square at the edge has neighbours off the board, for warps."""
        centre, others = self.geometry.centre, self.geometry.around(cell) if self.is_hex else around(cell)
        return {other: complex(*centre(other)) - complex(*centre(cell)) for other in others}

    def unruled(self) -> "Layout":
        """The bare rectangle, for a board whose lines say nothing."""
        return Layout(self.width, self.height, self.frames, self.corners, reaches_edge=self.reaches_edge)

    def cropped(self, cells: Collection[Cell]) -> "Layout":
        """The least rectangle that holds these cells."""
        (top, *_, bottom), (left, *_, right) = (sorted(line) for line in zip(*cells, strict=True))
        moved = {
            (row, column): (row - top, column - left)
            for row, column in self.frames
            if top <= row <= bottom and left <= column <= right
        }

        def sides(old: Iterable[Wall]) -> Iterator[Wall]:
            return ((moved[a], moved[b]) for a, b in old if a in moved and b in moved)

        is_kept = {
            "top": top == 0,
            "bottom": bottom == self.height - 1,
            "left": left == 0,
            "right": right == self.width - 1,
        }
        corners = (top, left, -1 - 1j), (top, right, 1 - 1j), (bottom, right, 1 + 1j), (bottom, left, -1 + 1j)
        return replace(
            self,
            width=right - left + 1,
            height=bottom - top + 1,
            frames={new: self.frames[old] for old, new in moved.items()},
            corners=tuple(self.frames[row, column].at(way / 2) for row, column, way in corners),
            outside=frozenset(moved[cell] for cell in self.outside if cell in moved),
            unclosed=frozenset(moved[cell] for cell in self.unclosed if cell in moved),
            walls=frozenset(sides(self.walls)),
            faint_walls=frozenset(sides(self.faint_walls)),
            undrawn=frozenset(sides(self.undrawn)),
            warps=tuple(sides(self.warps)),
            unbounded_sides=tuple(name for name in self.unbounded_sides if is_kept[name]),
        )

    def parts(self) -> list["Layout"]:
        """Boards that stand frame to frame look like one with a wall right across it."""
        # Not a faint one: a page's lines are rounded to whole pixels, so some are twice as thick.
        heavy = () if self.is_hex else self.walls
        for axis, length, breadth in (0, self.height, self.width), (1, self.width, self.height):
            cuts = Counter(after[axis] for before, after in heavy if before[axis] != after[axis])
            for cut in range(_LEAST_PART, length + 1 - _LEAST_PART):
                if cuts[cut] == breadth:
                    halves = (
                        [cell for cell in self.frames if (cell[axis] < cut) == side] for side in (True, False)
                    )
                    return [part for half in halves for part in self.cropped(half).parts()]
        return [self]

    @property
    def ruled_cells(self) -> int:
        return len(self.frames) - len(self.outside) - len(self.undrawn.difference(self._outer_sides())) // 2

    @property
    def ruled_share(self) -> float:
        """Cells beyond the outline need no lines, so they count as ruled."""
        return (self.ruled_cells + len(self.outside)) / len(self.frames)

    @property
    def is_plausible(self) -> bool:
        """Text and icons make small, ragged lattices."""
        cells = len(self.frames)
        share = 0.3 if cells >= 49 or self.is_hex else 0.55 if cells >= 25 else 0.75
        return min(self.width, self.height) >= 2 and self.ruled_cells >= max(8, share * cells)

    def _outer_sides(self) -> Iterator[Wall]:
        return (side for side in self.undrawn if not self.outside.isdisjoint(side))


def around(cell: Cell) -> Iterator[Cell]:
    """Right, down, left and up, with no regard to the board's bounds."""
    row, column = cell
    yield from ((row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column))
