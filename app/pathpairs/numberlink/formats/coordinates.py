"""Lists of coordinates, which are told by their signature only to be refused."""

import re

from pathpairs.errors import FormatError

_COORDINATES = re.compile(r"\( *\d+, *\d+ *\)[- ]{1,3}\( *\d+, *\d+ *\)")
_LIST_OF_PAIRS = re.compile(r"(?:\s*+\[){3}\s*+\d++,\s*+\d++\s*+\]")


def lists_coordinates(text: str) -> bool:
    return bool(_COORDINATES.search(text) or _LIST_OF_PAIRS.match(text))


def lists_triples(rows: list[list[str]]) -> bool:
    """Lines of row, column and label can pass for a narrow grid."""
    return len(rows) > 3 and all(
        len(row) == 3 and all(cell.isdigit() for cell in row) and row[2] != "0" for row in rows
    )


def coordinates_error() -> FormatError:
    return FormatError(
        "This looks like a list of coordinates, which could mean rows or columns first, counted from 0 or 1. "
        "Write the puzzle as a grid, or as JSON."
    )
