"""A puzzle and its paths in box characters, for a terminal."""

from collections.abc import Sequence
from itertools import pairwise
from unicodedata import east_asian_width

from pathpairs.numberlink.puzzle import Cell, Puzzle

# One bit for each side of a square, clockwise from the top.
_RIGHT, _DOWN, _LEFT = 2, 4, 8
_GLYPHS = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"


def picture(puzzle: Puzzle, paths: Sequence[Sequence[Cell]] = ()) -> str:
    """Ends show their labels, holes are █, bridges ╬, walls ║ and ═, warps arrows, and empty cells dots."""
    marks = dict.fromkeys(puzzle.holes, "█") | dict.fromkeys(puzzle.bridges, "╬")
    for label, pair in zip(puzzle.names, puzzle.pairs, strict=True):
        marks |= dict.fromkeys(pair, label)
    lines = (_hexagons if puzzle.grid == "hex" else _squares)(puzzle, paths, marks)
    return "\n".join(line.rstrip() for line in lines).strip("\n")


def columns(text: str) -> int:
    """How wide the text is, in letters."""
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)


def _squares(puzzle: Puzzle, paths: Sequence[Sequence[Cell]], marks: dict[Cell, str]) -> list[str]:
    sides: dict[Cell, int] = {}
    for path in paths:
        for a, b in pairwise(path):
            for cell, other in (a, b), (b, a):
                sides[cell] = sides.get(cell, 0) | 1 << puzzle.geometry.around(cell)[other].side
    room = max(map(columns, marks.values()))
    walls = set(puzzle.walls)
    warps = [warp for warp in puzzle.warps if warp not in walls]
    warped_rows = {a[0] for a, b in warps if a[0] == b[0]}
    margin = "  " * bool(warped_rows)
    lines = []
    for row in range(puzzle.height):
        line = below = margin
        if row in warped_rows:
            line = "◂─" if sides.get((row, 0), 0) & _LEFT else "◂ "
        for column in range(puzzle.width):
            cell = row, column
            used = sides.get(cell, 0)
            mark, filler = marks.get(cell, _GLYPHS[used]), "─" if used & _RIGHT else " "
            line += mark + filler * (room - columns(mark))
            line += "║" if (cell, (row, column + 1)) in walls else filler
            under = "═" if (cell, (row + 1, column)) in walls else "│" if used & _DOWN else " "
            below += under.ljust(room + 1)
        line += "▸" * (row in warped_rows)
        lines += [line, below] if walls and (row + 1 < puzzle.height or below.strip()) else [line]
    warped_columns = {a[1] for a, b in warps if a[1] == b[1]}
    arrows = "".join(("▴" * (column in warped_columns)).ljust(room + 1) for column in range(puzzle.width))
    return [margin + arrows, *lines, margin + arrows.replace("▴", "▾")]


def _hexagons(puzzle: Puzzle, paths: Sequence[Sequence[Cell]], marks: dict[Cell, str]) -> list[str]:
    """A row takes four lines, so that odd columns can sit half a row up with a stroke between any two."""
    room = max(map(columns, marks.values()))

    def place(cell: Cell) -> Cell:
        return 4 * cell[0] + 2 * (1 - cell[1] % 2), 2 * cell[1]

    def between(a: Cell, b: Cell) -> Cell:
        (y, x), (other_y, other_x) = place(a), place(b)
        return (y + other_y) // 2, (x + other_x) // 2

    drawn = {place(cell): "·" for cell in puzzle.cells()}
    drawn |= {between(a, b): "═" if a[1] == b[1] else "║" for a, b in puzzle.walls}
    for path in paths:
        for a, b in pairwise(path):
            upper, lower = sorted((place(a), place(b)))
            if upper[1] == lower[1]:
                drawn |= {(y, upper[1]): "│" for y in range(upper[0] + 1, lower[0])}
            else:
                drawn[between(a, b)] = "╲" if upper[1] < lower[1] else "╱"
            drawn[upper] = drawn[lower] = "•"
    drawn |= {place(cell): mark for cell, mark in marks.items()}
    table = [[drawn.get((y, x), "") for x in range(2 * puzzle.width)] for y in range(4 * puzzle.height - 1)]
    lines = ["".join(mark + " " * (room + 1 - columns(mark)) for mark in row) for row in table]
    # With nothing between the cells, half the lines would be blank.
    return lines if paths or puzzle.walls else lines[::2]
