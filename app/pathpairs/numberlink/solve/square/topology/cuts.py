"""Cuts: the narrowest ways across the board from one end to another, or to the rim.

Two labels tell which paths must cross the cut between them, and the cut has room for only so many.
"""

from math import fsum
from typing import NamedTuple, TypeAlias

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.support.steps import Steps

Pairs: TypeAlias = int
"""A set of pairs, one bit each."""
_Corners: TypeAlias = list[tuple[int, Pairs]]
"""The points round a cell or along a wall, each with the twist from the first."""

# Wider cuts are seldom full, and cost more to watch than they save.
_MOST_ROOM = 8


class Cut(NamedTuple):
    other: int
    """The end on the far side. The number after the last end stands for the rim, whose label is 0."""
    twist: Pairs
    """A path crosses the cut when its bit is set in `label ^ other label ^ twist`."""
    room: int
    counted: Pairs
    """Every pair but those that own the two ends."""


class Plane:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.ends = [end for pair in grid.pairs for end in pair]
        self.rim = len(self.ends)
        self.every_pair: Pairs = (1 << len(grid.pairs)) - 1
        self.ends_above: list[Pairs] = [0] * grid.size
        """The pairs with one end above each position, in its column. Passing under an end twists a label."""
        for index, end in enumerate(self.ends):
            for below in range(end + grid.stride, grid.size, grid.stride):
                self.ends_above[below] ^= 1 << index // 2
        self.rim_labels = self._label_the_rim(grid)

    def owner(self, end: int) -> Pairs:
        return 1 << end // 2 & self.every_pair

    def corners(self, cell: int) -> _Corners:
        twist, below = self.ends_above[cell], cell + self._grid.stride
        return [(cell, 0), (cell + 1, twist), (below, 0), (below + 1, twist)]

    def tightness(self, cuts: list[Cut]) -> float:
        """How likely an end with these cuts is to be where a search fails."""
        # `sum` rounds differently from Python 3.12 on, which would break ties differently.
        return fsum((0.03 if cut.other == self.rim else 0.01) / (1 + cut.room) ** 2 for cut in cuts)

    def crossing_twists(self) -> list[Pairs]:
        """Two paths do not cross. So for pairs c and d, the c bits of d's two ends and the d bits of c's two
        ends add up to a parity that depends only on where the ends are: bit d of entry c.
        """
        grid = self._grid
        columns = [(a % grid.stride, b % grid.stride) for a, b in grid.pairs]
        spanning = [
            sum(1 << pair for pair, (a, b) in enumerate(columns) if (a <= column) != (b <= column))
            for column in range(grid.width)
        ]
        return [
            self.ends_above[a] ^ self.ends_above[b] ^ spanning[a % grid.stride] ^ spanning[b % grid.stride]
            for a, b in grid.pairs
        ]

    def cuts(self, most_room: int = _MOST_ROOM) -> Steps[list[list[Cut]]]:
        """The cuts from each end and from the rim, less those that two shorter ones imply."""
        finder, found = _CutFinder(self._grid, self), []
        for end in range(self.rim):
            found += [
                (room, end, other, twist) for (other, twist), room in finder.from_end(end, most_room).items()
            ]
            yield
        cuts: list[list[Cut]] = [[] for _ in range(self.rim + 1)]
        for count, (room, end, other, twist) in enumerate(sorted(found)):
            counted = self.every_pair & ~(self.owner(end) | self.owner(other))
            cut = Cut(other, twist & counted, room, counted)
            if room < counted.bit_count() and not self._is_implied(cut, cuts[end], cuts[other]):
                cuts[end].append(cut)
                cuts[other].append(cut._replace(other=end))
            if count % 64 == 63:
                yield
        return cuts

    def _label_the_rim(self, grid: Grid) -> dict[int, Pairs]:
        """No path passes above the top or the sides. One passes above the bottom if its ends straddle it."""
        inland = grid.box(1, 1, grid.height - 1, grid.width - 1)
        labels = dict.fromkeys(members(grid.box(0, 0, grid.height + 1, grid.width + 1) ^ inland), 0)
        bottom = grid.position((grid.height, 0))
        for point in range(bottom, bottom + grid.width):
            labels[point + 1] = labels[point] ^ self.ends_above[point]
        return labels

    def _is_implied(self, cut: Cut, near: list[Cut], far: list[Cut]) -> bool:
        beyond = {leg.other: leg for leg in far}
        beyond[cut.other] = Cut(cut.other, 0, 0, cut.counted)
        for via, twist, room, counted in near:
            if second := beyond.get(via):
                unwatched = cut.counted & ~(counted & second.counted)
                same_way_round = not (twist ^ second.twist ^ cut.twist) & cut.counted & ~unwatched
                if same_way_round and room + second.room + unwatched.bit_count() <= cut.room:
                    return True
        return False


class _CutFinder:
    """Breadth-first search over points. Crossing a cell takes one unit of room; walls and holes take none."""

    def __init__(self, grid: Grid, plane: Plane) -> None:
        self._plane, self._rim_labels = plane, plane.rim_labels
        self._ends_at: list[list[tuple[int, Pairs]]] = [[] for _ in range(grid.size)]
        for index, end in enumerate(plane.ends):
            for point, twist in self._plane.corners(end):
                self._ends_at[point].append((index, twist))
        self._across_cells = self._steps(
            [self._plane.corners(cell) for cell in members(grid.middles)], grid.size
        )
        self._along_obstacles = self._steps(self._obstacles(grid), grid.size)

    def from_end(self, end: int, most_room: int) -> dict[tuple[int, Pairs], int]:
        """The room to the rim and to each later end, for each twist that the search arrives with."""
        twists = dict(self._plane.corners(self._plane.ends[end]))
        layer, rooms = list(twists), dict[tuple[int, Pairs], int]()
        ends_at, rim_labels, along_obstacles = self._ends_at, self._rim_labels, self._along_obstacles
        widest = min(most_room, self._plane.rim // 2 - 2)
        for room in range(widest + 1):
            inland = []
            for point in layer:
                for other, twist in ends_at[point]:
                    if other > end:
                        rooms.setdefault((other, twists[point] ^ twist), room)
                if point in rim_labels:
                    rooms.setdefault((self._plane.rim, twists[point] ^ rim_labels[point]), room)
                else:
                    inland.append(point)
                    if along_obstacles[point]:
                        layer += self._unseen([point], along_obstacles, twists)
            if room < widest:
                layer = self._unseen(inland, self._across_cells, twists)
        return rooms

    @staticmethod
    def _unseen(points: list[int], steps: list[dict[int, Pairs]], twists: dict[int, Pairs]) -> list[int]:
        fresh = []
        for point in points:
            near = steps[point]
            for other in near:
                if other not in twists:
                    twists[other] = twists[point] ^ near[other]
                    fresh.append(other)
        return fresh

    @staticmethod
    def _steps(shapes: list[_Corners], size: int) -> list[dict[int, Pairs]]:
        steps: list[dict[int, Pairs]] = [{} for _ in range(size)]
        for corners in shapes:
            for point, twist in corners:
                near = steps[point]
                for other, other_twist in corners:
                    near[other] = twist ^ other_twist
        return steps

    def _obstacles(self, grid: Grid) -> list[_Corners]:
        cells, stride, ends_above = grid.cells, grid.stride, self._plane.ends_above
        holes = grid.box(0, 0, grid.height, grid.width) ^ cells
        upright_walls, level_walls = cells & cells >> 1 ^ grid.right, cells & cells >> stride ^ grid.down
        return (
            [self._plane.corners(hole) for hole in members(holes)]
            + [[(top, 0), (top + stride, 0)] for top in members(upright_walls << 1)]
            + [[(left, 0), (left + 1, ends_above[left])] for left in members(level_walls << stride)]
        )
