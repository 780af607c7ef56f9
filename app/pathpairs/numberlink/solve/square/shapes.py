"""Deductions from the shape that each cell takes: ─ │ ┌ ┐ └ ┘, empty, or an end leaving one way."""

from pathpairs.numberlink.solve.square.grid import Cells, Grid
from pathpairs.numberlink.solve.square.state import Edges, Planes
from pathpairs.numberlink.style import DeadEnd, Style


class Shapes:
    def __init__(self, grid: Grid, style: Style) -> None:
        self._grid, self._style = grid, style
        self.outside: Cells = grid.padded ^ grid.cells
        self._blocks = grid.blocks if style.no_hairpins else 0
        self._exempt = [grid.padded ^ self._blocks << shift for shift in (0, 1, grid.stride, grid.stride + 1)]
        """Where ┌, ┐, └ and ┘ have no whole block inside them, and so need no support."""

    def settle(self, edges: Edges, planes: Planes) -> tuple[Edges, Planes]:
        """Filter the shapes by the edges and the edges by the shapes, until neither changes.

        This is the solver's innermost loop, so its four rules are written inline.
        """
        on_right, on_down, off_right, off_down = edges
        down_right, down_left, up_right, up_left, empty = planes
        grid, outside, blocks, sagging = self._grid, self.outside, self._blocks, self._style.sagging
        stride, everything, ends, middles = grid.stride, grid.padded, grid.ends, grid.middles
        falling, rising, top_row = stride + 1, stride - 1, (1 << stride) - 1
        exempt_down_right, exempt_down_left, exempt_up_right, exempt_up_left = self._exempt
        while True:
            # 1. A shape needs its arms to be possible, and its other sides to be possibly off.
            on_left, on_up = on_right << 1, on_down << stride
            off_left, off_up = off_right << 1 | 1, off_down << stride | top_row
            only_right, only_left, no_across = on_right & off_left, on_left & off_right, off_left & off_right
            only_down, only_up, no_upright = on_down & off_up, on_up & off_down, off_up & off_down
            across = on_right & on_left & no_upright & middles
            upright = on_down & on_up & no_across & middles
            ends_across, ends_upright = ends & no_upright, ends & no_across
            end_right, end_left = ends_across & only_right, ends_across & only_left
            end_down, end_up = ends_upright & only_down, ends_upright & only_up
            down_right &= only_down & only_right
            down_left &= only_down & only_left
            up_right &= only_up & only_right
            up_left &= only_up & only_left
            empty &= no_across & no_upright

            # 2. Corners nest.  ┌ ─   The cell x joins neither arm, or the path would be a hairpin. So it is
            #                   │ x   the same corner again, an end that leaves outwards, or empty.
            holds_from_below, holds_from_above = end_down if sagging else end_down | empty, end_up | empty
            down_right &= (down_right | holds_from_below | end_right) >> falling | exempt_down_right
            down_left &= (down_left | holds_from_below | end_left) >> rising | exempt_down_left
            up_right &= (up_right | holds_from_above | end_right) << rising | exempt_up_right
            up_left &= (up_left | holds_from_above | end_left) << falling | exempt_up_left

            # 3. An edge may be on, or off, only if the cells on both sides have a shape that agrees.
            only_right, only_left = down_right | up_right | end_right, down_left | up_left | end_left
            only_down, only_up = down_right | down_left | end_down, up_right | up_left | end_up
            no_across = upright | holds_from_above | end_down
            no_upright = across | empty | end_right | end_left
            leaves_right, keeps_from_right = across | only_right, no_across | only_left
            if (shaped := leaves_right | keeps_from_right) != everything:
                raise DeadEnd(everything ^ shaped)
            on_right = leaves_right & (across | only_left) >> 1
            on_down = (upright | only_down) & (upright | only_up) >> stride
            off_right = keeps_from_right & (no_across | only_right) >> 1 | outside
            off_down = (no_upright | only_up) & (no_upright | only_down) >> stride | outside

            # 4. Rule 2 read backwards: a certain corner shuts the other two sides of its block.
            sure_right, sure_down = everything ^ off_right, everything ^ off_down
            cornered = (sure_right | sure_right >> stride) & (sure_down | sure_down >> 1) & blocks
            on_right ^= on_right & off_right & (cornered | cornered << stride)
            on_down ^= on_down & off_down & (cornered | cornered << 1)
            if sagging:
                overhung = (cornered & sure_right) << stride
                empty &= ~(overhung | overhung << 1)

            edges_before, edges = edges, (on_right, on_down, off_right, off_down)
            planes_before, planes = planes, (down_right, down_left, up_right, up_left, empty)
            # In a clean style, a round that changes only the shapes so seldom leads on that it is the last.
            if edges == edges_before and (self._style.is_clean or planes == planes_before):
                return edges, planes
