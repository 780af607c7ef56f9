"""Deductions from the shape that each cell takes: ─ │ ┌ ┐ └ ┘, empty, or an end leaving one way."""

from pathpairs.numberlink.solving.engine.grid import Cells, Grid
from pathpairs.numberlink.solving.engine.state import DeadEnd, Edges, Planes, Style


class Shapes:
    def __init__(self, grid: Grid, style: Style) -> None:
        self._grid = grid
        self.outside: Cells = grid.padded ^ grid.cells
        blocks, stride = grid.blocks if style.no_hairpins else 0, grid.stride
        self._nesting = blocks, blocks << 1, blocks << stride, blocks << stride + 1
        """Where ┌, ┐, └ and ┘ have a whole block inside them, and so constrain its fourth cell."""
        self._exempt = [grid.padded ^ corners for corners in self._nesting]
        self._may_be_empty_under_corner: Cells = 0 if style.sagging else grid.padded

    def settle(self, edges: Edges, planes: Planes) -> tuple[Edges, Planes]:
        """Filter the shapes by the edges and the edges by the shapes, until neither changes.

        This is the solver's innermost loop, so its four rules are written inline.
        """
        on_right, on_down, off_right, off_down = edges
        down_right, down_left, up_right, up_left, empty = planes
        grid, outside, under_corner = self._grid, self.outside, self._may_be_empty_under_corner
        stride, everything, ends, middles = grid.stride, grid.padded, grid.ends, grid.middles
        falling, rising = stride + 1, stride - 1
        top_row = (1 << stride) - 1
        nests_dr, nests_dl, nests_ur, nests_ul = self._nesting
        exempt_dr, exempt_dl, exempt_ur, exempt_ul = self._exempt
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

            # 2. Corners nest.  ┌ ─   The cell x joins neither arm, or the line would be a hairpin. So it is
            #                   │ x   the same corner again, an end that leaves outwards, or empty.
            slack = empty & under_corner
            down_right &= (down_right | end_down | end_right | slack) >> falling | exempt_dr
            down_left &= (down_left | end_down | end_left | slack) >> rising | exempt_dl
            up_right &= (up_right | end_up | end_right | empty) << rising | exempt_ur
            up_left &= (up_left | end_up | end_left | empty) << falling | exempt_ul

            # 3. An edge may be on, or off, only if the cells on both sides have a shape that agrees.
            only_right, only_left = down_right | up_right | end_right, down_left | up_left | end_left
            only_down, only_up = down_right | down_left | end_down, up_right | up_left | end_up
            no_across = upright | empty | end_down | end_up
            no_upright = across | empty | end_right | end_left
            shaped = no_across | only_right | only_left | across
            if shaped != everything:
                raise DeadEnd(everything ^ shaped)
            on_right = (across | only_right) & (across | only_left) >> 1
            on_down = (upright | only_down) & (upright | only_up) >> stride
            off_right = (no_across | only_left) & (no_across | only_right) >> 1 | outside
            off_down = (no_upright | only_up) & (no_upright | only_down) >> stride | outside

            # 4. Rule 2 read backwards: a certain corner shuts the other two sides of its block.
            sure_right, sure_down = everything ^ off_right, everything ^ off_down
            sure_left, sure_up = sure_right << 1, sure_down << stride
            sure_dr, sure_dl = sure_down & sure_right & nests_dr, sure_down & sure_left & nests_dl
            sure_ur, sure_ul = sure_up & sure_right & nests_ur, sure_up & sure_left & nests_ul
            on_right &= ~(sure_dr << stride | sure_dl << rising | sure_ur >> stride | sure_ul >> falling)
            on_down &= ~(sure_dr << 1 | sure_dl >> 1 | sure_ur >> rising | sure_ul >> falling)
            if not under_corner:
                empty &= ~(sure_dr << falling | sure_dl << rising)

            edges_before, edges = edges, (on_right, on_down, off_right, off_down)
            planes_before, planes = planes, (down_right, down_left, up_right, up_left, empty)
            if edges == edges_before and planes == planes_before:
                return edges, planes
