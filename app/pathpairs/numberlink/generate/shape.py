"""What makes a solution interesting, apart from how hard it is to find."""

from collections.abc import Sequence
from typing import NamedTuple


class Shape(NamedTuple):
    pairs: int
    shortest: int
    """The cells of the shortest path."""
    longest: int
    direct_share: float
    """Of the pairs, those joined by a shortest route."""
    turn_share: float
    """Of the cells, those where a path turns."""


def shape_of(width: int, paths: Sequence[Sequence[int]]) -> Shape:
    lengths = [len(path) for path in paths]
    direct = sum(
        abs(path[0] // width - path[-1] // width) + abs(path[0] % width - path[-1] % width) == len(path) - 1
        for path in paths
    )
    turns = sum(map(turn_count, paths))
    return Shape(len(paths), min(lengths), max(lengths), direct / len(paths), turns / sum(lengths))


def turn_count(path: Sequence[int]) -> int:
    return sum([a + c != 2 * b for a, b, c in zip(path, path[1:], path[2:], strict=False)])
