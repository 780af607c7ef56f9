"""Grow the lines of a drawing into its empty cells, by moves inside 2×2 blocks.

    · ·    ┌ ┐       · │    ┌ ┘
    ─ ─    ┘ └       ─ ┘    ┘ ·
      absorb            flip

Absorbing takes two empty cells. A flip moves one, so that lone empty cells wander until they meet.
"""

from pathpairs.numberlink.solving.engine.grid import Drawing, Grid, positions
from pathpairs.seeded import Dice
from pathpairs.steps import Steps

_MOVES_BETWEEN_PAUSES = 50
_OFF_LINE = -1


class Growth:
    def __init__(self, grid: Grid, dice: Dice) -> None:
        self._grid, self._dice = grid, dice
        self._blocks: list[list[tuple[int, int, int]]] = [[] for _ in range(grid.size)]
        """For each cell, the rest of each block round it: a neighbour, the diagonal, another neighbour."""
        for corner in positions(grid.blocks):
            a, b, c, d = corner, corner + 1, corner + grid.stride + 1, corner + grid.stride
            for cell, *rest in (a, b, c, d), (b, c, d, a), (c, d, a, b), (d, a, b, c):
                self._blocks[cell].append((rest[0], rest[1], rest[2]))
        self._next: list[int] = []
        self._previous: list[int] = []
        self._empty: list[int] = []

    def grow(self, drawing: Drawing, patience: int) -> Steps[Drawing]:
        """Stop when the board is full, or `patience` moves after the last gain."""
        self._load(drawing)
        empty, fewest, moves, last_gain = self._empty, len(self._empty), 0, 0
        while empty and moves < last_gain + patience:
            moves += 1
            if moves % _MOVES_BETWEEN_PAUSES == 0:
                yield
            index = self._dice.below(len(empty))
            empty[index], empty[-1] = empty[-1], empty[index]
            if not self._absorb(empty[-1]) and not self._flip(empty[-1]) and len(empty) <= fewest + 2:
                self._release_near(empty[-1])
            if len(empty) < fewest:
                fewest, last_gain = len(empty), moves
        for cell in empty[:]:
            if cell in empty:
                self._absorb(cell)
        return [self._line_from(first, last) for first, last in self._grid.pairs]

    def _load(self, drawing: Drawing) -> None:
        self._next, self._previous = [_OFF_LINE] * self._grid.size, [_OFF_LINE] * self._grid.size
        self._empty = list(positions(self._grid.left_empty(drawing)))
        for line in drawing:
            self._link(*line)

    def _link(self, *cells: int) -> None:
        for index in range(1, len(cells)):
            self._next[cells[index - 1]], self._previous[cells[index]] = cells[index], cells[index - 1]

    def _unlink(self, cell: int) -> None:
        self._next[cell] = self._previous[cell] = _OFF_LINE
        self._empty.append(cell)

    def _line_from(self, first: int, last: int) -> list[int]:
        line = [first]
        while line[-1] != last:
            line.append(self._next[line[-1]])
        return line

    def _absorb(self, cell: int) -> bool:
        following, preceding = self._next, self._previous
        for one, diagonal, other in self._blocks[cell]:
            for partner, side in (one, other), (other, one):
                if following[partner] != preceding[partner]:
                    continue
                if following[side] == diagonal:
                    self._link(side, cell, partner, diagonal)
                elif following[diagonal] == side:
                    self._link(diagonal, partner, cell, side)
                else:
                    continue
                self._empty.remove(partner)
                self._empty.remove(cell)
                return True
        return False

    def _flip(self, cell: int) -> bool:
        following, preceding = self._next, self._previous
        corners = [
            diagonal
            for one, diagonal, other in self._blocks[cell]
            if (preceding[diagonal], following[diagonal]) in ((one, other), (other, one))
        ]
        if not corners:
            return False
        corner = self._dice.pick(corners)
        self._link(preceding[corner], cell, following[corner])
        self._empty.pop()
        self._unlink(corner)
        return True

    def _release_near(self, cell: int) -> None:
        """Undo an absorb near a stuck cell, to stir the lines round it."""
        for _ in range(3):
            cell = self._dice.pick(self._grid.around[cell] or [cell])
        following = self._next
        before, second = self._previous[cell], following[cell]
        if _OFF_LINE not in (before, second) and following[second] in self._grid.around[before]:
            self._link(before, following[second])
            self._unlink(cell)
            self._unlink(second)
