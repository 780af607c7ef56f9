"""The Daily challenge: whole weeks of boards, which come round again turned or mirrored."""

import json
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from pathpairs.numberlink.generate.board import Board
from pathpairs.numberlink.levels.packing import unpack_board
from pathpairs.numberlink.levels.packs import Rated
from pathpairs.numberlink.levels.symmetry import SYMMETRIES, transformed
from pathpairs.numberlink.puzzle import Puzzle

CHALLENGE_FILE = Path(__file__).with_name("data") / "challenge.json"


@cache
def packed_challenge() -> dict[str, Any]:
    """`{first, ratings, boards}`: a Monday, and a digit and a board string for each day from then on."""
    data: dict[str, Any] = json.loads(CHALLENGE_FILE.read_bytes())
    return data


def challenge_board(day: date) -> Rated:
    data = packed_challenge()
    return Rated(**vars(board_for_day(data, day)), rating=int(data["ratings"][_place(data, day)[1]]))


def board_for_day(data: dict[str, Any], day: date) -> Board:
    """The pairs keep their order, and so their labels, in every lap."""
    lap, index = _place(data, day)
    board = unpack_board({"board": data["boards"][index], "difficulty": "expert"})
    side = board.puzzle.width
    solution = transformed(board.solution, side, lap % SYMMETRIES)
    puzzle = Puzzle(side, side, tuple((path[0], path[-1]) for path in solution))
    return Board(puzzle, solution, board.difficulty)


def _place(data: dict[str, Any], day: date) -> tuple[int, int]:
    return divmod(day.toordinal() - date.fromisoformat(data["first"]).toordinal(), len(data["boards"]))
