"""Which cells of a table are empty, which are holes, and which are ends."""

import re
from collections import Counter
from functools import lru_cache
from typing import TypeAlias

from pathpairs.numberlink.formats.canonical import HOLE
from pathpairs.numberlink.formats.pairing import pair_up
from pathpairs.numberlink.formats.parsed import Parsed, shorten
from pathpairs.numberlink.puzzle import check_limits

Rows: TypeAlias = list[list[str]]

EMPTY_SIGNS = ".-_·•∙⋅・･□◻⬜–—−‐"

_EMPTY_WORDS = {"None", "null", "nil", "NaN", "nan", "NA", "-1"}
_HOLES = {HOLE, "█", "■"}
_ZERO = re.compile("0+")
_FLOAT = re.compile(r"[0-9]{1,4}(?:\.0*+|(?:\.[0-9]++)?[eE]\+0?[0-3])")


def is_empty_mark(cell: str) -> bool:
    """True of a cell that is empty in any grid. Zero is not one: it may be a label."""
    return not cell.strip(EMPTY_SIGNS) or cell in _EMPTY_WORDS


def is_zero(cell: str) -> bool:
    return bool(_ZERO.fullmatch(whole(cell)))


@lru_cache(maxsize=1024)
def whole(cell: str) -> str:
    """Numeric libraries write 3 as 3.0 or 3.000e+00."""
    return str(int(float(cell))) if _FLOAT.fullmatch(cell) and float(cell).is_integer() else cell


def read_table(rows: Rows) -> Parsed:
    """The rows are all of one length."""
    check_limits(len(rows[0]), len(rows))
    cells = {(row, column): whole(cell) for row, line in enumerate(rows) for column, cell in enumerate(line)}
    counts = Counter(cells.values())
    empties = _empties(counts)
    holes = _holes(counts, empties)
    ends = ((place, cell) for place, cell in cells.items() if cell not in empties and cell not in holes)
    puzzle = pair_up(len(rows[0]), len(rows), ends, (place for place, cell in cells.items() if cell in holes))
    return Parsed(puzzle, notes=tuple(_doubts(counts, empties, holes)))


def _empties(counts: Counter[str]) -> list[str]:
    marks = [cell for cell in counts if is_empty_mark(cell)]
    # Beside another mark, a few zeros are a label, or a mistyped one.
    marks += [cell for cell in counts if is_zero(cell) and (not marks or counts[cell] > 4)]
    [(commonest, times)] = counts.most_common(1)
    sign = commonest in "xXoO" or not (commonest.isalnum() or commonest in (*_HOLES, ",", ";"))
    return [commonest] if not marks and times > 4 and sign else marks


def _holes(counts: Counter[str], empties: list[str]) -> list[str]:
    """A grid that has run out of letters, and uses signs as labels, uses # as one too."""
    signs = any(
        cell.isascii() and len(cell) == 1 and not cell.isalnum() for cell in counts.keys() - {*empties, HOLE}
    )
    return [cell for cell in counts if cell in _HOLES and not (signs and counts[cell] == 2)]


def _doubts(counts: Counter[str], empties: list[str], holes: list[str]) -> list[str]:
    doubts = []
    if len(empties) > 1 or any(not (is_empty_mark(cell) or is_zero(cell)) for cell in empties):
        names = " and ".join(f"“{shorten(cell)}”" if cell else "a blank" for cell in empties[:4])
        doubts.append(f"Empty cells were taken to be marked by {names}.")
    if len(empties) == 1 and is_zero(empties[0]) and counts[empties[0]] == 2:
        doubts.append("The two zeros were read as empty cells, not as a pair.")
    if holes and (not empties or counts[holes[0]] == 2):
        doubts.append(f"Each {holes[0]} was read as a hole, which no line may enter.")
    return doubts
