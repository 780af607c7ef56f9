"""Telling when two puzzles are the same but for their labels, a turn or a mirror."""

from itertools import product

from pathpairs.numberlink.puzzle import Cell, Puzzle
from pathpairs.support.seen import digest


def fingerprint(puzzle: Puzzle) -> bytes:
    """The rules and the title play no part. A hex board is not turned on its side."""
    turns = product((False, True), (False, True), (False,) if puzzle.grid == "hex" else (False, True))
    return digest(min(_outline(puzzle, *turn) for turn in turns))


def _outline(puzzle: Puzzle, flips_rows: bool, flips_columns: bool, swaps: bool) -> str:
    # Rows are counted in halves, since the even columns of a hex board sit half a cell lower.
    drop = int(puzzle.grid == "hex")
    bottom, right = 2 * (puzzle.height - 1) + drop, 2 * (puzzle.width - 1)

    def place(cell: Cell) -> Cell:
        y, x = 2 * cell[0] + drop * (1 - cell[1] % 2), 2 * cell[1]
        y, x = bottom - y if flips_rows else y, right - x if flips_columns else x
        return (x, y) if swaps else (y, x)

    couples = [
        sorted(sorted(map(place, two)) for two in each) for each in (puzzle.pairs, puzzle.walls, puzzle.warps)
    ]
    cells = [sorted(map(place, each)) for each in (puzzle.holes, puzzle.bridges)]
    return repr((puzzle.grid, (right, bottom) if swaps else (bottom, right), couples, cells))
