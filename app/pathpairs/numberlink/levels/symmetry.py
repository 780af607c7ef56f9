"""The eight ways to turn or mirror a square board."""

from pathpairs.numberlink.puzzle import Cell, Solution

SYMMETRIES = 8


def transformed(solution: Solution, side: int, symmetry: int) -> Solution:
    """Bit 0 flips the rows, bit 1 the columns, and then bit 2 swaps rows with columns."""

    def move(row: int, column: int) -> Cell:
        row = side - 1 - row if symmetry & 1 else row
        column = side - 1 - column if symmetry & 2 else column
        return (column, row) if symmetry & 4 else (row, column)

    return tuple(tuple([move(*cell) for cell in path]) for path in solution)
