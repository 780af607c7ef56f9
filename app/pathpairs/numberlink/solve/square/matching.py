"""Deductions from counting, where every cell must be filled.

Each edge joins a dark cell of the chequerboard to a light one, so giving every cell its two edges, or an end
its one, is a bipartite matching. A corner with too many cells of one colour has none, however large it is.
"""

from typing import TypeAlias

from pathpairs.numberlink.solve.square.grid import Cells, Grid
from pathpairs.numberlink.solve.square.state import Edges
from pathpairs.numberlink.style import DeadEnd
from pathpairs.support.steps import Steps

_Swaps: TypeAlias = tuple[Cells, Cells, Cells, Cells]
"""The open edges that a swap may follow rightwards, leftwards, downwards and upwards.

A swap leaves a dark cell by an edge that it adds, and a light cell by an edge that it takes away.
"""

_BITS_BETWEEN_PAUSES = 10_000


class Matching:
    """Keeps one matching from node to node, as most of it still fits."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._right = self._down = 0
        self._rounds, self._rounds_between_pauses = 0, 1 + _BITS_BETWEEN_PAUSES // grid.size

    def settle(self, edges: Edges) -> Steps[Edges]:
        """An edge can change only in a swap that comes back to its start. Any other stays as it is matched.

        The shapes must be settled, so that no cell has too many certain edges.
        """
        on_right, on_down, off_right, off_down = edges
        open_right, open_down, stride = on_right & off_right, on_down & off_down, self._grid.stride
        self._keep_what_fits(on_right ^ open_right, on_down ^ open_down, open_right, open_down)
        while short := self._short_of_edges():
            self._add_edge(short, self._swaps(open_right, open_down))
            if self._is_pause_due():
                yield
        right, left, down, up = swaps = self._swaps(open_right, open_down)
        rest = open_right | open_right << 1 | open_down | open_down << stride
        while rest:
            start = rest & -rest
            circuit = self._flood(start, (left, right, up, down), self._flood(start, swaps, rest))
            rest ^= circuit
            open_right &= ~(circuit & circuit >> 1)
            open_down &= ~(circuit & circuit >> stride)
            if self._is_pause_due():
                yield
        used_right, used_down = open_right & self._right, open_down & self._down
        return (
            on_right ^ open_right ^ used_right,
            on_down ^ open_down ^ used_down,
            off_right ^ used_right,
            off_down ^ used_down,
        )

    def _is_pause_due(self) -> bool:
        self._rounds += 1
        return self._rounds % self._rounds_between_pauses == 0

    def _keep_what_fits(
        self, sure_right: Cells, sure_down: Cells, open_right: Cells, open_down: Cells
    ) -> None:
        stride = self._grid.stride
        new_right, new_down = sure_right & ~self._right, sure_down & ~self._down
        upset = new_right | new_right << 1 | new_down | new_down << stride
        self._right = sure_right | self._right & open_right & ~(upset | upset >> 1)
        self._down = sure_down | self._down & open_down & ~(upset | upset >> stride)

    def _short_of_edges(self) -> Cells:
        grid, right, down = self._grid, self._right, self._down
        left, up = right << 1, down << grid.stride
        across, upright = right | left, down | up
        return grid.cells ^ (right & left | down & up | across & upright | grid.ends & (across | upright))

    def _swaps(self, open_right: Cells, open_down: Cells) -> _Swaps:
        dark = self._grid.dark
        right, down = open_right & (dark ^ self._right), open_down & (dark ^ self._down)
        return right, open_right ^ right, down, open_down ^ down

    def _add_edge(self, short: Cells, swaps: _Swaps) -> None:
        """Swap along a shortest way from a dark cell that lacks an edge to a light one that does."""
        (right, left, down, up), stride = swaps, self._grid.stride
        wave = seen = short & self._grid.dark
        goals, waves = short ^ wave, []
        while not wave & goals:
            waves.append(wave)
            wave = (
                (wave & right) << 1 | wave >> 1 & left | (wave & down) << stride | wave >> stride & up
            ) & ~seen
            if not wave:
                other_side = self._flood(goals, (left, right, up, down), self._grid.cells)
                raise DeadEnd(min(seen, other_side, key=int.bit_count))
            seen |= wave
        cell = 1 << (wave & goals).bit_length() - 1
        for wave in reversed(waves):
            if wave & right & cell >> 1:
                cell >>= 1
                self._right ^= cell
            elif wave >> 1 & left & cell:
                self._right ^= cell
                cell <<= 1
            elif wave & down & cell >> stride:
                cell >>= stride
                self._down ^= cell
            else:
                self._down ^= cell
                cell <<= stride

    def _flood(self, cells: Cells, swaps: _Swaps, within: Cells) -> Cells:
        (right, left, down, up), stride, before = swaps, self._grid.stride, 0
        while cells != before:
            before = cells
            cells |= ((cells & right) << 1 | cells >> 1 & left) & within
            cells |= ((cells & down) << stride | cells >> stride & up) & within
        return cells
