r"""Boards with a stroke between every two neighbours, so that a missing stroke is a wall.

BRIDGES      A first line may name the kind: STANDARD, BRIDGES, WARPS or HEX.
  A-.-B      A missing cell is a hole, and * is a bridge.
  | | |      A stroke after the last column or row is a warp.
B-.-*-.-     Hexagons have / and \ as well.
    |
    A
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from textwrap import dedent

from pathpairs.errors import FormatError
from pathpairs.numberlink.formats.pairing import pair_up
from pathpairs.numberlink.formats.parsed import Entry, Parsed, attempt
from pathpairs.numberlink.geometry import Cell, Edge, Geometry, Tiling
from pathpairs.numberlink.puzzle import Puzzle, cell_name, check_limits

_CELLS = r" *+(?>(?:[\w.*](?:-| ++|$)){1,1000})"
_STROKES = r" *+[|/\\][ |/\\]*+"
_ROW = rf"{_CELLS}\n(?:{_STROKES}(?:\n|\Z)| *+\n(?={_CELLS}\n{_STROKES}$))"
_BOARD = re.compile(
    rf"^(?: *+(?P<kind>STANDARD|BRIDGES|WARPS|HEX) *+\n)?(?P<board>(?>(?:{_ROW})+)(?:{_CELLS}$)?)",
    re.MULTILINE,
)
_A_SOLUTION = "The strokes were read as the steps that a path may take, though they look like a solution."


def find(text: str) -> Iterator[tuple[re.Match[str], list[Entry]]]:
    for board in _BOARD.finditer(text) if re.search(r"(?m)^ *+\|[ |/\\]*+$", text) else ():
        if "-" in board["board"] and "|" in board["board"]:
            yield board, [attempt(_read, dedent(board["board"]).split("\n"), board["kind"])]


def _read(lines: list[str], kind: str | None) -> Parsed:
    check_limits(max(map(len, lines)) // 2 or 1, len(lines) // 2 or 1)
    signs = {(y, x): sign for y, line in enumerate(lines) for x, sign in enumerate(line) if sign != " "}
    marks = {(y // 2, x // 2): sign for (y, x), sign in signs.items() if y % 2 == x % 2 == 0}
    if not marks:
        raise FormatError("The cells and strokes of the board are not in line.")
    height, width = (max(cell[axis] for cell in marks) + 1 for axis in (0, 1))
    edges = {_edge(y, x, sign, width, height) for (y, x), sign in signs.items() if y % 2 or x % 2}
    if loose_tips := {cell for edge in edges for cell in edge} - marks.keys():
        raise FormatError(f"A stroke leads to {cell_name(min(loose_tips))}, where there is no cell.")
    is_hex = kind == "HEX" or any(a[0] != b[0] and a[1] != b[1] for a, b in edges)
    puzzle = (
        _puzzle(*_with_odd_columns_higher(marks, edges), "hex") if is_hex else _puzzle(marks, edges, "square")
    )
    is_a_drawing = not kind and all(len(puzzle.neighbours(cell)) <= 2 for cell in puzzle.cells())
    return Parsed(puzzle, notes=(_A_SOLUTION,) if is_a_drawing and puzzle.walls else ())


def _edge(y: int, x: int, sign: str, width: int, height: int) -> Edge:
    row, column = y // 2, x // 2
    if sign not in {(0, 1): "-", (1, 0): "|", (1, 1): "/\\"}[y % 2, x % 2]:
        raise FormatError(f"The {sign} beside {cell_name((row, column))} is out of line with the cells.")
    a = row, column + (sign == "/")
    b = (row + y % 2) % height, (column + (sign in "-\\")) % width
    return min(a, b), max(a, b)


def _with_odd_columns_higher(marks: dict[Cell, str], edges: set[Edge]) -> tuple[dict[Cell, str], set[Edge]]:
    """Where the odd columns are drawn as the lower ones, each is moved a whole row down."""
    drop = any(a[0] != b[0] and a[1] != b[1] and a[1] % 2 for a, b in edges)
    top = min(row + drop * (column % 2) for row, column in marks)
    moved = {(row, column): (row + drop * (column % 2) - top, column) for row, column in marks}
    return (
        dict(sorted((moved[cell], mark) for cell, mark in marks.items())),
        {(min(moved[a], moved[b]), max(moved[a], moved[b])) for a, b in edges},
    )


def _puzzle(marks: dict[Cell, str], edges: set[Edge], grid: Tiling) -> Puzzle:
    height, width = (max(cell[axis] for cell in marks) + 1 for axis in (0, 1))
    holes = [cell for cell in Geometry(width, height).cells() if cell not in marks]
    open_board = Geometry(width, height, holes, grid=grid)
    sides = {(cell, other) for cell in marks for other in open_board.neighbours(cell) if cell < other}
    return replace(
        pair_up(width, height, ((cell, mark) for cell, mark in marks.items() if mark not in ".*"), holes),
        grid=grid,
        walls=tuple(sides - edges),
        warps=tuple(edges - sides),
        bridges=tuple(cell for cell, mark in marks.items() if mark == "*"),
    )
