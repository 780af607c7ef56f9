"""Deductions from the shape that a line takes in each cell: ─ │ ┌ ┐ └ ┘, empty, or an end leaving."""

from typing import TypeAlias

from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solving.grid import Cells, Grid

Edges: TypeAlias = tuple[Cells, Cells, Cells, Cells]
"""The right and down edges that may be on, then the right and down edges that may be off."""
Planes: TypeAlias = tuple[Cells, Cells, Cells, Cells, Cells]
"""The cells that may be ┌, ┐, └, ┘ and empty."""


class Shapes:
    def __init__(self, grid: Grid, rules: Rules, taut: bool, anchors: Cells = 0) -> None:
        self.grid = grid
        stride, blocks = grid.stride, 0 if rules.touch else grid.blocks
        self.middles = grid.cells ^ grid.ends
        self.outside = grid.padded ^ grid.cells
        self.nesting = blocks, blocks << 1, blocks << stride, blocks << stride + 1
        self.exempt = tuple(grid.padded ^ corners for corners in self.nesting)
        self.may_lie_under = anchors if taut else grid.padded
        self.start: Planes = (*[self.middles] * 4, self.outside | (0 if rules.fill else self.middles))  # type: ignore[assignment]

    def settle(self, edges: Edges, planes: Planes) -> tuple[Edges, Planes] | None:
        on_right, on_down, off_right, off_down = edges
        down_right, down_left, up_right, up_left, empty = planes
        grid = self.grid
        stride, everything, ends, middles = grid.stride, grid.padded, grid.ends, self.middles
        falling, rising = stride + 1, stride - 1
        top_row, bottom_row = (1 << stride) - 1, everything ^ everything >> stride
        nest_dr, nest_dl, nest_ur, nest_ul = self.nesting
        free_dr, free_dl, free_ur, free_ul = self.exempt
        while True:
            on_left, on_up = on_right << 1, on_down << stride
            off_left, off_up = off_right << 1 | 1, off_down << stride | top_row
            right, left, no_across = on_right & off_left, on_left & off_right, off_left & off_right
            down, up, no_upright = on_down & off_up, on_up & off_down, off_up & off_down
            across = on_right & on_left & no_upright & middles
            upright = on_down & on_up & no_across & middles
            empty &= no_across & no_upright
            ends_across, ends_upright = ends & no_upright, ends & no_across
            end_right, end_left = ends_across & right, ends_across & left
            end_down, end_up = ends_upright & down, ends_upright & up
            down_right &= down & right
            down_left &= down & left
            up_right &= up & right
            up_left &= up & left
            slack = empty & self.may_lie_under
            down_right &= (down_right | end_down | end_right | slack) >> falling | free_dr
            down_left &= (down_left | end_down | end_left | slack) >> rising | free_dl
            up_right &= (up_right | end_up | end_right | empty) << rising | free_ur
            up_left &= (up_left | end_up | end_left | empty) << falling | free_ul
            right, left = down_right | up_right | end_right, down_left | up_left | end_left
            down, up = down_right | down_left | end_down, up_right | up_left | end_up
            no_across = upright | empty | end_down | end_up
            no_upright = across | empty | end_right | end_left
            if no_across | right | left | across != everything:
                return None
            on_right = (across | right) & (across | left) >> 1
            on_down = (upright | down) & (upright | up) >> stride
            off_right = (no_across | left) & ((no_across | right) >> 1 | self.outside)
            off_down = (no_upright | up) & ((no_upright | down) >> stride | bottom_row)
            sure_right, sure_down = everything ^ off_right, everything ^ off_down
            sure_left, sure_up = sure_right << 1, sure_down << stride
            dr, dl = sure_down & sure_right & nest_dr, sure_down & sure_left & nest_dl
            ur, ul = sure_up & sure_right & nest_ur, sure_up & sure_left & nest_ul
            on_right &= ~(dr << stride | dl << rising | ur >> stride | ul >> falling)
            on_down &= ~(dr << 1 | dl >> 1 | ur >> rising | ul >> falling)
            empty &= ~(dr << falling | dl << rising) | self.may_lie_under
            before = edges, planes
            edges = on_right, on_down, off_right, off_down
            planes = down_right, down_left, up_right, up_left, empty
            if before == (edges, planes):
                return before
