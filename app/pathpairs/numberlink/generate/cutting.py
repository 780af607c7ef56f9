"""Candidates for the preset boards: one path that covers the board, cut into pieces."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from pathpairs.numberlink.generate.cover import SHORTEST_PATH, neighbour_table
from pathpairs.support.dice import Dice

_FIRST_BITES_A_CELL = 8


class Cut(NamedTuple):
    path: list[int]
    lengths: list[int]

    def pieces(self) -> list[list[int]]:
        return [self.path[start:stop] for start, stop in pairwise(accumulate(self.lengths, initial=0))]

    def nudged(self, dice: Dice) -> "Cut":
        """One piece gives a cell to another nearby."""
        lengths = self.lengths.copy()
        giver = dice.pick([at for at, length in enumerate(lengths) if length > SHORTEST_PATH])
        taker = dice.pick([giver + gap for gap in (-2, -1, 1, 2) if 0 <= giver + gap < len(lengths)])
        lengths[giver] -= 1
        lengths[taker] += 1
        return Cut(self.path, lengths)


def cut_paths(side: int, count: int, dice: Dice) -> Iterator[Cut]:
    """Candidates without end. Those with many pieces that touch themselves are seldom unique: skip them."""
    path = [row * side + (side - 1 - at if row % 2 else at) for row in range(side) for at in range(side)]
    _backbite(path, side, _FIRST_BITES_A_CELL * len(path), dice)
    while True:
        _backbite(path, side, side, dice)
        lengths = [SHORTEST_PATH] * count
        for _ in range(len(path) - sum(lengths)):
            lengths[dice.below(count)] += 1
        cut = Cut(path.copy(), lengths)
        if sum(_touches_itself(piece, side) for piece in cut.pieces()) <= (1 if count < 10 else 2):
            yield cut


def _touches_itself(piece: list[int], side: int) -> bool:
    neighbours = neighbour_table(side, side)
    return any(later in neighbours[piece[at]] for at in range(len(piece) - 3) for later in piece[at + 3 :: 2])


def _backbite(path: list[int], side: int, times: int, dice: Dice) -> None:
    """Join an end to one of its neighbours, and open the loop that this makes.

    ╶─┐      ╷ ╷  ← the new end
    ╶─┘  →   └─┘
    """
    neighbours = neighbour_table(side, side)
    for _ in range(times):
        turn_round, choice = divmod(dice.below(24), 12)
        if turn_round:
            path.reverse()
        around = neighbours[path[-1]]
        bitten = path.index(around[choice % len(around)])
        path[bitten + 1 :] = path[:bitten:-1]
