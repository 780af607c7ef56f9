"""Grow the paths of a drawing into its empty cells, by moves inside 2×2 blocks.

    · ·    ┌ ┐       · │    ┌ ┘
    ─ ─    ┘ └       ─ ┘    ┘ ·
      absorb            flip

Absorbing takes two empty cells. A flip moves one, so that lone empty cells can gather and meet.
"""

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.style import Drawing
from pathpairs.support.dice import Dice
from pathpairs.support.steps import Steps

_MOVES_BETWEEN_PAUSES = 50
_PATIENCE_A_CELL = 30
_ODDS_AGAINST_STRAYING = 4
_MOST_STIRRED_UP = 6
_OFF_PATH = -1


class Growth:
    """The paths are linked lists, so that a move never shifts a whole path."""

    def __init__(self, grid: Grid, dice: Dice) -> None:
        self._grid, self._dice = grid, dice
        self._cells = list(members(grid.cells))
        self._blocks: list[list[tuple[int, int, int]]] = [[] for _ in range(grid.size)]
        """For each cell, the rest of each block round it: a neighbour, the diagonal, another neighbour."""
        for corner in members(grid.blocks):
            a, b, c, d = corner, corner + 1, corner + grid.stride + 1, corner + grid.stride
            for cell, one, diagonal, other in (a, b, c, d), (b, c, d, a), (c, d, a, b), (d, a, b, c):
                self._blocks[cell].append((one, diagonal, other))
        self._next: list[int] = []
        self._previous: list[int] = []
        self._empty: list[int] = []

    def grow(self, drawing: Drawing) -> Steps[Drawing]:
        """Stop when the board is full, or when no cell has been gained for a while."""
        self._load(drawing)
        yield from self._absorb_all()
        empty = self._empty
        fewest, idle, meeting_place = len(empty), 0, self._dice.pick(empty or self._cells)
        while empty and idle < len(self._cells) + _PATIENCE_A_CELL * fewest:
            idle += 1
            if idle % _MOVES_BETWEEN_PAUSES == 0:
                yield
            cell = self._dice.pick(empty)
            if self._absorb(cell):
                if len(empty) < fewest:
                    fewest, idle = len(empty), 0
                    yield
            elif not self._flip(cell, meeting_place) and len(empty) <= fewest + _MOST_STIRRED_UP:
                self._release(self._near(cell))
        yield from self._absorb_all()
        return self._drawing()

    def nudge(self, drawing: Drawing) -> Drawing:
        """Make one move somewhere: an absorb or a flip, or on a full board a release."""
        self._load(drawing)
        cells = self._empty[:] or self._cells[:]
        start = self._dice.below(len(cells))
        for cell in cells[start:] + cells[:start]:
            if (
                self._release(cell)
                if not self._is_empty(cell)
                else self._flip(cell, cell) or self._absorb(cell)
            ):
                break
        return self._drawing()

    def _load(self, drawing: Drawing) -> None:
        self._next, self._previous = [_OFF_PATH] * self._grid.size, [_OFF_PATH] * self._grid.size
        for path in drawing:
            self._link(*path)
        self._empty = [cell for cell in self._cells if self._is_empty(cell)]

    def _drawing(self) -> Drawing:
        paths = [[first] for first, _ in self._grid.pairs]
        for path in paths:
            while self._next[path[-1]] != _OFF_PATH:
                path.append(self._next[path[-1]])
        return paths

    def _is_empty(self, cell: int) -> bool:
        return self._next[cell] == self._previous[cell]

    def _link(self, *cells: int) -> None:
        for index in range(1, len(cells)):
            self._next[cells[index - 1]], self._previous[cells[index]] = cells[index], cells[index - 1]

    def _unlink(self, cell: int) -> None:
        self._next[cell] = self._previous[cell] = _OFF_PATH
        self._empty.append(cell)

    def _absorb_all(self) -> Steps[None]:
        waiting, moves = self._empty[:], 0
        self._dice.shuffle(waiting)
        while waiting:
            cell = waiting.pop()
            if self._is_empty(cell) and self._absorb(cell):
                waiting += [other for block in self._blocks[cell] for other in block]
                moves += 1
                if moves % _MOVES_BETWEEN_PAUSES == 0:
                    yield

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

    def _flip(self, cell: int, towards: int) -> bool:
        following, preceding = self._next, self._previous
        corners = [
            diagonal
            for one, diagonal, other in self._blocks[cell]
            if (preceding[diagonal], following[diagonal]) in ((one, other), (other, one))
        ]
        if not corners:
            return False
        corner, distance = self._dice.pick(corners), self._grid.distance
        if distance(corner, towards) > distance(cell, towards) > 0 and self._dice.below(
            _ODDS_AGAINST_STRAYING
        ):
            return False
        self._link(preceding[corner], cell, following[corner])
        self._empty.remove(cell)
        self._unlink(corner)
        return True

    def _near(self, cell: int) -> int:
        for _ in range(1 + self._dice.below(3)):
            cell = self._dice.pick(self._grid.around[cell] or [cell])
        return cell

    def _release(self, cell: int) -> bool:
        """Undo an absorb. Near a stuck cell, that stirs the paths round it."""
        before, second = self._previous[cell], self._next[cell]
        if _OFF_PATH in (before, second) or self._next[second] not in self._grid.around[before]:
            return False
        self._link(before, self._next[second])
        self._unlink(cell)
        self._unlink(second)
        return True
