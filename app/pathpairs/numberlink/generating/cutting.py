"""Candidates for the preset boards: one path that covers the board, cut into pieces."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from pathpairs.numberlink.generating.layout import neighbour_table
from pathpairs.seeded import Dice

_SHORTEST_PIECE = 3
_FIRST_BITES_A_CELL = 12


def cut_paths(side: int, pieces: int, dice: Dice) -> Iterator[list[list[int]]]:
    """Candidates without end."""
    path = [
        row * side + (side - 1 - step if row % 2 else step) for row in range(side) for step in range(side)
    ]
    _backbite(path, side, _FIRST_BITES_A_CELL * len(path), dice)
    while True:
        lengths = [_SHORTEST_PIECE] * pieces
        for _ in range(len(path) - sum(lengths)):
            lengths[dice.below(pieces)] += 1
        yield [path[start:stop] for start, stop in pairwise(accumulate(lengths, initial=0))]
        _backbite(path, side, 2 * side, dice)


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
