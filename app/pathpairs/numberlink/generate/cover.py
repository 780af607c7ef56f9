"""Covers of the board by paths that never touch themselves, and the walk that makes long-path candidates."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from pathpairs.numberlink.generate.layout import neighbour_table
from pathpairs.numberlink.generate.shape import turn_count
from pathpairs.support.dice import Dice

Paths: TypeAlias = list[list[int]]
"""Each is a list of cell numbers."""

_SHORTEST_PATH = 3
_MERGING_ROUNDS = 40
_PULL_A_ROUND = 5
_CANDIDATES = 10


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


def walk(width: int, height: int, count: int, pull: int, dice: Dice) -> Iterator[Paths | None]:
    """A short run of candidates, each a little changed from the last, and None while there is none to show.

    A candidate is `count` winding paths that fill the board, and is good until the walk goes on.
    `pull` is the chance, in percent, of refusing a move for each cell that it brings ends closer. Ends that
    lie far apart are what makes a large board unique, but too much pull combs the paths into stripes.
    """
    cover = _Walk(width, height, count, pull, dice)
    for _ in range(_MERGING_ROUNDS):
        if len(cover.paths) > count:
            cover.wander()
            yield None
    for _ in range(pull // _PULL_A_ROUND):
        cover.wander()
        yield None
    for _ in range(_CANDIDATES):
        cover.wander()
        paths = cover.paths
        yield (
            paths
            if len(paths) == count and min(map(len, paths)) >= _SHORTEST_PATH and _winds(paths)
            else None
        )


def _winds(paths: Paths) -> bool:
    """At least a quarter of the cells are turns, and at most a quarter of the paths are straight."""
    turns = [turn_count(path) for path in paths]
    return 4 * sum(turns) >= sum(map(len, paths)) and 4 * turns.count(0) <= len(paths)


class _Walk(Cover):
    """Every cell starts as a path of its own, and paths merge until `count` are left."""

    def __init__(self, width: int, height: int, count: int, pull: int, dice: Dice) -> None:
        super().__init__(neighbour_table(width, height))
        self._count = count
        self._pull = pull
        self._dice = dice
        self._places = [divmod(cell, width) for cell in range(width * height)]

    def wander(self) -> None:
        """Try one move for each cell."""
        paths, path_at, below = self.paths, self.path_at, self._dice.below
        for _ in path_at:
            index, roll = divmod(below(len(paths) * 48), 48)
            path = paths[index]
            if roll & 1:
                path.reverse()
            around = self.neighbours[path[-1]]
            cell = around[(roll >> 2) % len(around)]
            other = path_at[cell]
            if other is path:
                continue
            if roll & 2:
                other.reverse()
            start = other.index(cell)
            if self._is_welcome(path, other, start) and not self.would_touch(path, other[start:]):
                self.take_over(path, other, start)

    def _is_welcome(self, path: list[int], other: list[int], start: int) -> bool:
        if len(self.paths) > self._count:
            return True
        if start < _SHORTEST_PATH:
            return False
        span = self._span
        lost = span(path[0], path[-1]) + span(other[0], other[-1])
        lost -= span(path[0], other[-1]) + span(other[0], other[start - 1])
        return all(self._dice.below(100) >= self._pull for _ in range(lost))

    def _span(self, first: int, last: int) -> int:
        (row, column), (other_row, other_column) = self._places[first], self._places[last]
        return max(abs(row - other_row), abs(column - other_column))
