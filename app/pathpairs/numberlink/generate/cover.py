"""Covers of the board by paths that never touch themselves, and the move that every random walk makes."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeAlias

Paths: TypeAlias = list[list[int]]
"""Each is a list of cell numbers."""
Move: TypeAlias = tuple[list[int], list[int], int]
"""A path, the other that it would take over, and from which place in that."""

SHORTEST_PATH = 3


class Cover:
    """An end takes over the path beside it, from there on. If that is the whole path, the two merge.

    A───A         A───┐
    B───────B  →  B─B └───A
    """

    def __init__(self, neighbours: Sequence[Sequence[int]], paths: Iterable[Sequence[int]] = ()) -> None:
        self.neighbours = neighbours
        self.reset(paths)

    def reset(self, paths: Iterable[Sequence[int]]) -> None:
        """Each cell that these paths leave out becomes a path of its own."""
        self.paths: Paths = [list(path) for path in paths]
        path_at = {cell: path for path in self.paths for cell in path}
        self.path_at = [path_at.get(cell) or [cell] for cell in range(len(self.neighbours))]
        self.paths += [path for cell, path in enumerate(self.path_at) if cell not in path_at]

    def copy_paths(self) -> Paths:
        return [path.copy() for path in self.paths]

    def propose(self, roll: int, rolls_a_path: int) -> Move | None:
        """The move that a roll stands for, unless it leads nowhere or back onto the same path."""
        index, roll = divmod(roll, rolls_a_path)
        path = self.paths[index]
        if roll & 1:
            path.reverse()
        if not (around := self.neighbours[path[-1]]):
            return None
        cell = around[(roll >> 2) % len(around)]
        if (other := self.path_at[cell]) is path:
            return None
        if roll & 2:
            other.reverse()
        return path, other, other.index(cell)

    def would_touch(self, path: list[int], piece: list[int]) -> bool:
        """The piece may meet the path only at the new edge."""
        path_at, neighbours, contacts = self.path_at, self.neighbours, 0
        for cell in piece:
            for beside in neighbours[cell]:
                contacts += path_at[beside] is path
            if contacts > 1:
                return True
        return False

    def take_over(self, path: list[int], other: list[int], start: int) -> None:
        for cell in other[start:]:
            self.path_at[cell] = path
            path.append(cell)
        del other[start:]
        if not other:
            self.paths.remove(other)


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
