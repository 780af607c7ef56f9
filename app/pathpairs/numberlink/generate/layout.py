"""Paths as the generators hold them: lists of cell numbers, in reading order from 0."""

from collections.abc import Sequence
from functools import cache

from pathpairs.numberlink.puzzle import Puzzle, Solution


@cache
def neighbour_table(width: int, height: int) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(
            r * width + c
            for r, c in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
            if 0 <= r < height and 0 <= c < width
        )
        for row in range(height)
        for column in range(width)
    )


def as_puzzle(width: int, height: int, paths: Sequence[Sequence[int]]) -> tuple[Puzzle, Solution]:
    """Pairs come in reading order, so that their letters give nothing away."""
    ordered = sorted(path if path[0] < path[-1] else path[::-1] for path in map(tuple, paths))
    solution = tuple(tuple([divmod(cell, width) for cell in path]) for path in ordered)
    return Puzzle(width, height, tuple((path[0], path[-1]) for path in solution)), solution
