"""Generated boards as JSON data, for the command line and the site alike."""

from datetime import date
from typing import Any

from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.generate.board import Board
from pathpairs.numberlink.generate.daily import DAILY_VERSION


def board_to_json(board: Board) -> dict[str, Any]:
    solution = [[list(cell) for cell in path] for path in board.solution]
    return puzzle_to_json(board.puzzle) | {"solution": solution, "difficulty": board.difficulty}


def daily_to_json(board: Board, day: date) -> dict[str, Any]:
    return board_to_json(board) | {"date": day.isoformat(), "version": DAILY_VERSION}
