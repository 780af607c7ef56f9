"""A board as a short string: its size, then each path as a first cell and runs of moves.

    4x2 0R3 4R3

tests/cases/packed-boards.json holds this and the page's decoder together.
"""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any, TypeAlias

from pathpairs.numberlink.formats.json_form import puzzle_from_json, puzzle_to_json
from pathpairs.numberlink.generate.board import Board
from pathpairs.numberlink.puzzle import Path, Solution

Packed: TypeAlias = dict[str, Any]
"""`board` and `difficulty`, and `features` if it has any."""

_MOVES = {
    "U": (-1, 0),
    "D": (1, 0),
    "L": (0, -1),
    "R": (0, 1),
    "Q": (-1, -1),
    "E": (-1, 1),
    "Z": (1, -1),
    "C": (1, 1),
}
_LETTERS = {move: letter for letter, move in _MOVES.items()}
_FEATURES = ("grid", "holes", "walls", "warps", "bridges")


def pack_board(board: Board) -> Packed:
    puzzle, data = board.puzzle, puzzle_to_json(board.puzzle)
    paths = " ".join(_pack_path(path, puzzle.width) for path in board.solution)
    packed: Packed = {"board": f"{puzzle.width}x{puzzle.height} {paths}", "difficulty": board.difficulty}
    features = {key: data[key] for key in _FEATURES if key in data}
    return packed | {"features": features} if features else packed


def unpack_board(packed: Packed) -> Board:
    size, *paths = packed["board"].split()
    width, height = map(int, size.split("x"))
    solution: Solution = tuple(tuple(_unpack_path(path, width, height)) for path in paths)
    pairs = [[list(path[0]), list(path[-1])] for path in solution]
    puzzle = puzzle_from_json({"width": width, "height": height, "pairs": pairs} | packed.get("features", {}))
    return Board(puzzle, solution, packed["difficulty"])


def _pack_path(path: Path, width: int) -> str:
    letters = [_LETTERS[_step(a[0], b[0]), _step(a[1], b[1])] for a, b in pairwise(path)]
    runs = [(letter, len(list(run))) for letter, run in groupby(letters)]
    moves = "".join(f"{letter}{count if count > 1 else ''}" for letter, count in runs)
    return f"{path[0][0] * width + path[0][1]}{moves}"


def _step(start: int, stop: int) -> int:
    """A jump across the board is a warp: one step the other way."""
    return stop - start if abs(stop - start) <= 1 else -1 if stop > start else 1


def _unpack_path(text: str, width: int, height: int) -> Iterator[tuple[int, int]]:
    first, *runs = re.split(r"(?=[A-Z])", text)
    row, column = divmod(int(first), width)
    yield row, column
    for run in runs:
        down, right = _MOVES[run[0]]
        for _ in range(int(run[1:] or 1)):
            row, column = (row + down) % height, (column + right) % width
            yield row, column
