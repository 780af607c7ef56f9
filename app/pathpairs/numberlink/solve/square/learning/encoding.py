"""A puzzle as facts and nogoods: the edges, the colours, and which side of every path each point is on.

Edges and colours alone would do. The sides let one nogood speak for every route that passes the same ends.
"""

from itertools import combinations, product

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.solve.square.grid import Cells, Grid
from pathpairs.numberlink.solve.square.learning.propagation import FALSE, TRUE, Fact, Propagator
from pathpairs.numberlink.solve.square.topology.cuts import Cut, Plane
from pathpairs.numberlink.style import Style
from pathpairs.support.steps import Steps

# The edges know as much as wider cuts do.
_MOST_ROOM = 3


class Encoding:
    def __init__(self, grid: Grid, style: Style) -> None:
        self._grid, self._style, self._plane = grid, style, Plane(grid)
        self._pairs = range(len(grid.pairs))
        self.known = Propagator()
        self.promise: dict[Fact, float] = {}
        self.right, self.down = self._edge_facts(grid.right), self._edge_facts(grid.down)
        """For each position, that its edge is on."""
        self._colours = [[FALSE for _ in self._pairs]] * grid.size
        """For each position and pair, that the pair uses the cell."""
        self._sides: dict[tuple[int, int], Fact] = {}
        """For each point and pair, that the pair's bit of the point's label is set."""

    def build(self) -> Steps[None]:
        grid, plane = self._grid, self._plane
        for index, end in enumerate(plane.ends):
            self._colours[end] = [TRUE if pair == index // 2 else FALSE for pair in self._pairs]
        for cell in members(grid.cells):
            self._shape_and_colour(cell)
            yield
        if self._style.sagging:
            yield from self._nest_corners()
        for edges, facts, step in (grid.right, self.right, 1), (grid.down, self.down, grid.stride):
            for cell in members(edges):
                self._join(facts[cell], cell, cell + step)
                yield
        yield from self._share_sides()
        for cell in members(grid.box(0, 0, grid.height, grid.width)):
            self._part_corners(cell)
            yield
        yield from self._avoid_crossings()
        for end, cuts in enumerate((yield from plane.cuts())[:-1]):
            for cut in cuts:
                if cut.other > end and 0 < cut.room <= _MOST_ROOM:
                    self._limit_room(end, cut)
            for pair in self._pairs:
                self.promise[self._label(end, pair)] = plane.tightness(cuts)
            yield

    def _edge_facts(self, edges: Cells) -> list[Fact]:
        facts = [FALSE] * self._grid.size
        for edge in members(edges):
            facts[edge] = self.known.new_fact()
        return facts

    def _shape_and_colour(self, cell: int) -> None:
        """An end has one edge. Any other cell has two, or none if it may be empty, and one colour at most."""
        forbid, is_end = self.known.forbid, self._grid.ends >> cell & 1
        edges = self.right[cell], self.right[cell - 1], self.down[cell], self.down[cell - self._grid.stride]
        for too_many in combinations(edges, 2 if is_end else 3):
            forbid(*too_many)
        if is_end or self._style.fill:
            forbid(*[edge ^ 1 for edge in edges])
        if is_end:
            return
        colours = self._colours[cell] = [self.known.new_fact() for _ in self._pairs]
        for two in combinations(colours, 2):
            forbid(*two)
        for only in range(4):
            forbid(*[edge ^ (side != only) for side, edge in enumerate(edges)])
        for colour in colours:
            forbid(colour, *[edge ^ 1 for edge in edges])
        for edge in edges:
            forbid(edge, *[colour ^ 1 for colour in colours])

    def _nest_corners(self) -> Steps[None]:
        """The inner diagonal of a ┌ or a ┐ is not empty, so it is an end or the same corner again."""
        grid, right, down = self._grid, self.right, self.down
        for block in members(grid.blocks):
            below = block + grid.stride
            for arm, inner, outwards in (block, below + 1, below + 1), (block + 1, below, below - 1):
                if not grid.ends >> inner & 1:
                    self.known.forbid(right[block], down[arm], right[outwards] ^ 1)
                    self.known.forbid(right[block], down[arm], down[inner] ^ 1)
            yield

    def _join(self, edge: Fact, cell: int, other: int) -> None:
        """An edge joins cells of one colour. Without touching, all neighbours of one colour are joined."""
        forbid = self.known.forbid
        for here, there in zip(self._colours[cell], self._colours[other], strict=True):
            forbid(edge, here, there ^ 1)
            forbid(edge, here ^ 1, there)
            if self._style.no_touching:
                forbid(edge ^ 1, here, there)

    def _share_sides(self) -> Steps[None]:
        """The rim's labels are known, and no other path parts an end's corners, so those share one fact."""
        plane, sides = self._plane, self._sides
        for (point, label), pair in product(plane.rim_labels.items(), self._pairs):
            sides[point, pair] = FALSE ^ label >> pair & 1
        for index, end in enumerate(plane.ends):
            for pair in self._pairs:
                if pair != index // 2:
                    flips = [(point, twist >> pair & 1) for point, twist in plane.corners(end)]
                    shared = [sides[point, pair] ^ flip for point, flip in flips if (point, pair) in sides]
                    fact = shared[0] if shared else self.known.new_fact()
                    for point, flip in flips:
                        sides.setdefault((point, pair), fact ^ flip)
            yield

    def _side(self, point: int, pair: int) -> Fact:
        if (point, pair) not in self._sides:
            self._sides[point, pair] = self.known.new_fact()
        return self._sides[point, pair]

    def _label(self, end: int, pair: int) -> Fact:
        return FALSE if end == self._plane.rim else self._side(self._plane.ends[end], pair)

    def _part_corners(self, cell: int) -> None:
        """Two opposite corners of a cell differ in a pair's bit just when its path passes between them.

        Every other point is enough, so the diagonal that is used alternates like the chequerboard.
        """
        grid, forbid, below = self._grid, self.known.forbid, cell + self._grid.stride
        top, bottom = self.down[cell - grid.stride], self.down[cell]
        if grid.dark >> cell & 1:
            start, stop, beside_top, beside_bottom = cell, below + 1, self.right[cell], self.right[cell - 1]
        else:
            start, stop, beside_top, beside_bottom = cell + 1, below, self.right[cell - 1], self.right[cell]
        is_parted, twist = self._differ(top, beside_top), self._plane.ends_above[cell]
        self._tie(is_parted ^ grid.ends >> cell & 1, bottom, beside_bottom)
        for pair, colour in enumerate(self._colours[cell]):
            near, far = self._side(start, pair), self._side(stop, pair) ^ twist >> pair & 1
            for unparted in (TRUE,) if colour == FALSE else (is_parted ^ 1, colour ^ 1):
                forbid(unparted, near, far ^ 1)
                forbid(unparted, near ^ 1, far)
            forbid(is_parted, colour, near, far)
            forbid(is_parted, colour, near ^ 1, far ^ 1)

    def _avoid_crossings(self) -> Steps[None]:
        for one, twists in enumerate(self._plane.crossing_twists()):
            for other in range(one):
                parts_one = self._differ(self._label(2 * one, other), self._label(2 * one + 1, other))
                first, second = self._label(2 * other, one), self._label(2 * other + 1, one)
                self._tie(parts_one ^ twists >> other & 1, first, second)
            yield

    def _limit_room(self, end: int, cut: Cut) -> None:
        crossing = [
            self._differ(self._label(end, pair), self._label(cut.other, pair) ^ cut.twist >> pair & 1)
            for pair in members(cut.counted)
        ]
        room = cut.room - crossing.count(TRUE)
        self.known.limit([fact for fact in crossing if fact > FALSE], room)

    def _differ(self, one: Fact, other: Fact) -> Fact:
        """The fact that exactly one of these two holds."""
        if min(one, other) <= FALSE or one >> 1 == other >> 1:
            return one ^ other ^ FALSE
        self._tie(difference := self.known.new_fact(), one, other)
        return difference

    def _tie(self, difference: Fact, one: Fact, other: Fact) -> None:
        for a, b in product((0, 1), repeat=2):
            self.known.forbid(one ^ a, other ^ b, difference ^ a ^ b)
