"""Candidates for long-path boards: a random walk over covers by lines that never touch themselves."""

from collections.abc import Iterator

from pathpairs.numberlink.generating.layout import neighbour_table
from pathpairs.seeded import Dice

_SHORTEST_LINE = 3
_MERGING_ROUNDS = 40
_PULL_A_ROUND = 5
_CANDIDATES = 10


def walk(width: int, height: int, count: int, pull: int, dice: Dice) -> Iterator[list[list[int]] | None]:
    """A short run of candidates, each a little changed from the last, and None while there is none to show.

    A candidate is `count` winding lines that fill the board, and is good until the walk goes on.
    `pull` is the chance, in percent, of refusing a move for each cell that it brings ends closer. Ends that
    lie far apart are what makes a large board unique, but too much pull combs the lines into stripes.
    """
    cover = _Cover(width, height, count, pull, dice)
    for _ in range(_MERGING_ROUNDS):
        if len(cover.lines) > count:
            cover.wander()
            yield None
    for _ in range(pull // _PULL_A_ROUND):
        cover.wander()
        yield None
    for _ in range(_CANDIDATES):
        cover.wander()
        lines = cover.lines
        yield (
            lines
            if len(lines) == count and min(map(len, lines)) >= _SHORTEST_LINE and _winds(lines)
            else None
        )


def _winds(lines: list[list[int]]) -> bool:
    """At least a quarter of the cells are turns, and at most a quarter of the lines are straight."""
    turns = [sum(a + c != 2 * b for a, b, c in zip(line, line[1:], line[2:], strict=False)) for line in lines]
    return 4 * sum(turns) >= sum(map(len, lines)) and 4 * turns.count(0) <= len(lines)


class _Cover:
    """Every cell starts as a line of its own, and lines merge until `count` are left."""

    def __init__(self, width: int, height: int, count: int, pull: int, dice: Dice) -> None:
        self.lines = [[cell] for cell in range(width * height)]
        self._line_at = list(self.lines)
        self._count = count
        self._pull = pull
        self._dice = dice
        self._neighbours = neighbour_table(width, height)
        self._places = [divmod(cell, width) for cell in range(width * height)]

    def wander(self) -> None:
        """Try one move for each cell: an end takes over the line beside it, from there on.

        A───A         A───┐
        B───────B  →  B─B └───A
        """
        lines, line_at, below = self.lines, self._line_at, self._dice.below
        for _ in line_at:
            index, roll = divmod(below(len(lines) * 48), 48)
            line = lines[index]
            if roll & 1:
                line.reverse()
            around = self._neighbours[line[-1]]
            cell = around[(roll >> 2) % len(around)]
            other = line_at[cell]
            if other is line:
                continue
            if roll & 2:
                other.reverse()
            start = other.index(cell)
            if self._is_welcome(line, other, start) and not self._would_touch(line, other[start:]):
                self._take_over(line, other, start)

    def _is_welcome(self, line: list[int], other: list[int], start: int) -> bool:
        if len(self.lines) > self._count:
            return True
        if start < _SHORTEST_LINE:
            return False
        span = self._span
        lost = span(line[0], line[-1]) + span(other[0], other[-1])
        lost -= span(line[0], other[-1]) + span(other[0], other[start - 1])
        return all(self._dice.below(100) >= self._pull for _ in range(lost))

    def _span(self, first: int, last: int) -> int:
        (row, column), (other_row, other_column) = self._places[first], self._places[last]
        return max(abs(row - other_row), abs(column - other_column))

    def _would_touch(self, line: list[int], piece: list[int]) -> bool:
        """The piece may meet the line only at the new link."""
        line_at, contacts = self._line_at, 0
        for cell in piece:
            for beside in self._neighbours[cell]:
                contacts += line_at[beside] is line
            if contacts > 1:
                return True
        return False

    def _take_over(self, line: list[int], other: list[int], start: int) -> None:
        for cell in other[start:]:
            self._line_at[cell] = line
            line.append(cell)
        del other[start:]
        if not other:
            self.lines.remove(other)
