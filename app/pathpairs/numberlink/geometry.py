"""Where the cells of a board are, and which of them are neighbours: squares, hexagons, warps and bridges.

Points are (x, y), with y downwards, in units of the distance between two neighbouring centres.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

Cell: TypeAlias = tuple[int, int]
"""Row and column, from 0."""
Edge: TypeAlias = tuple[Cell, Cell]
Node: TypeAlias = tuple[int, int, int]
"""Row, column and lane: room for one path. A bridge has two, and every other cell one, in lane 0."""
Point: TypeAlias = tuple[float, float]
Tiling: TypeAlias = Literal["square", "hex"]

ACROSS, DOWN = 0, 1
"""The lanes of a bridge."""


class Direction(NamedTuple):
    name: str
    rows: int
    columns: int
    side: int
    """The step leaves between this corner of the outline and the next."""


# Each table of directions is in reading order, and each list of corners runs clockwise from the top left.
_SQUARE = (
    Direction("up", -1, 0, 0),
    Direction("left", 0, -1, 3),
    Direction("right", 0, 1, 1),
    Direction("down", 1, 0, 2),
)
_EVEN_HEX = (
    Direction("up", -1, 0, 0),
    Direction("up and left", 0, -1, 5),
    Direction("up and right", 0, 1, 1),
    Direction("down and left", 1, -1, 4),
    Direction("down", 1, 0, 3),
    Direction("down and right", 1, 1, 2),
)
_ODD_HEX = (
    Direction("up and left", -1, -1, 5),
    Direction("up", -1, 0, 0),
    Direction("up and right", -1, 1, 1),
    Direction("down and left", 0, -1, 4),
    Direction("down and right", 0, 1, 2),
    Direction("down", 1, 0, 3),
)
_DIRECTIONS = {"square": (_SQUARE, _SQUARE), "hex": (_EVEN_HEX, _ODD_HEX)}
_RADIUS: float = 3**-0.5
_CORNERS = {
    "square": ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)),
    "hex": (
        (-_RADIUS / 2, -0.5),
        (_RADIUS / 2, -0.5),
        (_RADIUS, 0.0),
        (_RADIUS / 2, 0.5),
        (-_RADIUS / 2, 0.5),
        (-_RADIUS, 0.0),
    ),
}


class Geometry:
    """A board without its ends. It trusts its arguments: `Puzzle` checks them."""

    def __init__(
        self,
        width: int,
        height: int,
        holes: Iterable[Cell] = (),
        walls: Iterable[Edge] = (),
        grid: Tiling = "square",
        warps: Iterable[Edge] = (),
        bridges: Iterable[Cell] = (),
    ) -> None:
        self.width, self.height, self.grid = width, height, grid
        self.holes, self.bridges = frozenset(holes), frozenset(bridges)
        self._walls, self.warps = _both_ways(walls), _both_ways(warps)
        self._directions = _DIRECTIONS[grid]
        self.is_plain = grid == "square" and not self.warps and not self.bridges
        """A flat square grid, perhaps with walls and holes: what arguments about the plane need."""

    def cells(self) -> Iterator[Cell]:
        """Every cell that is not a hole, in reading order."""
        for row in range(self.height):
            for column in range(self.width):
                if (row, column) not in self.holes:
                    yield row, column

    def around(self, cell: Cell) -> dict[Cell, Direction]:
        """The cells beside this one or through a warp from it, whatever holes and walls there are."""
        row, column = cell
        found = {}
        for direction in self._directions[column & 1]:
            stepped = row + direction.rows, column + direction.columns
            other = stepped[0] % self.height, stepped[1] % self.width
            if other == stepped or (cell, other) in self.warps:
                found[other] = direction
        return found

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells one step away, in reading order: on the board, no hole, and no wall between."""
        holes, walls = self.holes, self._walls
        found = [other for other in self.around(cell) if other not in holes and (cell, other) not in walls]
        return sorted(found) if self.warps else found

    def without_warps(self, closed: Iterable[Edge]) -> "Geometry":
        warps = self.warps - _both_ways(closed)
        return Geometry(self.width, self.height, self.holes, self._walls, self.grid, warps, self.bridges)

    def is_warp(self, cell: Cell, other: Cell) -> bool:
        return (cell, other) in self.warps

    def nodes(self) -> list[Node]:
        """A node for each cell, in reading order, and then the down lane of each bridge."""
        return [(*cell, ACROSS) for cell in self.cells()] + [(*cell, DOWN) for cell in sorted(self.bridges)]

    def node(self, cell: Cell, towards: Cell) -> Node:
        """The node of `cell` that a step to or from the neighbour `towards` uses."""
        return *cell, DOWN if cell in self.bridges and cell[0] != towards[0] else ACROSS

    def node_neighbours(self, node: Node) -> list[Node]:
        """The nodes one step away. From a lane, that is straight on or straight back."""
        cell = node[:2]
        return [self.node(other, cell) for other in self.neighbours(cell) if self.node(cell, other) == node]

    def nodes_along(self, path: Sequence[Cell]) -> list[Node]:
        """A path's nodes. On a bridge, the lane is that of the step in, or failing that the step out."""
        if not self.bridges:
            return [(row, column, ACROSS) for row, column in path]
        return list(map(self.node, path, [*(path[1:2] or path), *path]))

    @property
    def extent(self) -> Point:
        """The width and height of the whole board."""
        if self.grid == "hex":
            return (1.5 * self.width + 0.5) * _RADIUS, self.height + 0.5
        return self.width, self.height

    def centre(self, cell: Cell) -> Point:
        row, column = cell
        if self.grid == "hex":
            return (1.5 * column + 1) * _RADIUS, row + (0.5 if column & 1 else 1.0)
        return column + 0.5, row + 0.5

    def outline(self, cell: Cell) -> list[Point]:
        """The corners, clockwise from the top left."""
        x, y = self.centre(cell)
        return [(x + across, y + down) for across, down in _CORNERS[self.grid]]

    def side(self, cell: Cell, towards: Cell) -> tuple[Point, Point]:
        """The side of `cell` that a step to `towards` crosses: where a wall stands, or a warp opens."""
        corners, first = self.outline(cell), self.around(cell)[towards].side
        return corners[first], corners[(first + 1) % len(corners)]


def _both_ways(edges: Iterable[Edge]) -> frozenset[Edge]:
    return frozenset([edge for a, b in edges for edge in ((a, b), (b, a))])
