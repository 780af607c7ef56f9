"""`--grid`: solutions as rows of labels, in place of paths or box characters."""

import argparse

from pathpairs.errors import printable
from pathpairs.numberlink.formats.label_grid import to_grid
from pathpairs.numberlink.puzzle import Puzzle, Solution
from pathpairs.numberlink.render.terminal import picture


def add_grid_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--grid", action="store_true", help="write solutions as rows of labels")


def solution_json(puzzle: Puzzle, solution: Solution, options: argparse.Namespace) -> object:
    return to_grid(puzzle, solution) if options.grid else solution


def solution_text(puzzle: Puzzle, solution: Solution, options: argparse.Namespace) -> str:
    if not (options.grid and solution):
        return picture(puzzle, solution)
    room = max(map(len, puzzle.labels))
    rows = ((" " * (room > 1)).join(mark.rjust(room) for mark in row) for row in to_grid(puzzle, solution))
    return "\n".join(map(printable, rows))
