"""A board and its lines in box characters, for a terminal."""

from collections.abc import Sequence
from itertools import pairwise
from unicodedata import east_asian_width

from pathpairs.numberlink.puzzle import Cell, Path, Puzzle

_UP, _RIGHT, _DOWN, _LEFT = 1, 2, 4, 8
_SIDE = {(-1, 0): _UP, (0, 1): _RIGHT, (1, 0): _DOWN, (0, -1): _LEFT}
_GLYPHS = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"


def picture(puzzle: Puzzle, paths: Sequence[Path] = ()) -> str:
    """Ends show their labels, holes are █, walls are ║ and ═, and empty cells are dots."""
    sides = _sides_used(paths)
    marks = {cell: _GLYPHS[used] for cell, used in sides.items()} | dict.fromkeys(puzzle.holes, "█")
    for label, pair in zip(puzzle.labels, puzzle.pairs, strict=True):
        marks |= dict.fromkeys(pair, "".join(char if char.isprintable() else "?" for char in label))
    room = max(map(_columns, marks.values()))
    walls = set(puzzle.walls)
    lines = []
    for row in range(puzzle.height):
        line = below = ""
        for column in range(puzzle.width):
            cell = row, column
            used, mark = sides.get(cell, 0), marks.get(cell, "·")
            filler = "─" if used & _RIGHT else " "
            line += mark + filler * (room - _columns(mark))
            line += "║" if (cell, (row, column + 1)) in walls else filler
            under = "═" if (cell, (row + 1, column)) in walls else "│" if used & _DOWN else " "
            below += under.ljust(room + 1)
        lines += [line, below] if walls else [line]
    return "\n".join(line.rstrip() for line in lines).rstrip("\n")


def _sides_used(paths: Sequence[Path]) -> dict[Cell, int]:
    sides: dict[Cell, int] = {}
    for path in paths:
        for a, b in pairwise(path):
            sides[a] = sides.get(a, 0) | _SIDE[b[0] - a[0], b[1] - a[1]]
            sides[b] = sides.get(b, 0) | _SIDE[a[0] - b[0], a[1] - b[1]]
    return sides


def _columns(text: str) -> int:
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)
