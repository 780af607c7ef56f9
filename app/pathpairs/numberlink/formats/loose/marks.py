"""Which cells of a table are empty, which are holes, and which are ends."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from pathpairs.errors import FormatError, PuzzleError
from pathpairs.numberlink.formats.canonical import HOLE
from pathpairs.numberlink.formats.filled import read_filled
from pathpairs.numberlink.formats.pairing import pair_up
from pathpairs.numberlink.formats.parsed import Parsed, shorten
from pathpairs.numberlink.puzzle import check_limits

Rows: TypeAlias = list[list[str]]

EMPTY_SIGNS = ".-_·•∙⋅・･□◻⬜–—−‐"

MINUS_ONE = "-1"

_EMPTY_WORDS = {"None", "null", "nil", "NaN", "nan", "NA", MINUS_ONE}
_HOLES = {HOLE, "█", "■"}
_STAR = "*"
_LETTERS = 52
_ZERO = re.compile("0+")
_NEGATIVE = re.compile("-[0-9]+")
_FLOAT = re.compile(r"-?[0-9]{1,4}(?:\.0*+|(?:\.[0-9]++)?[eE]\+0?[0-3])")


def is_empty_mark(cell: str) -> bool:
    """True of a cell that is empty in any grid, and of -1, which seldom is not. Zero is often a label."""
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
    ends = [(place, cell) for place, cell in cells.items() if cell not in empties and cell not in holes]
    hole_places = [place for place, cell in cells.items() if cell in holes]
    try:
        puzzle = pair_up(len(rows[0]), len(rows), ends, hole_places)
    except PuzzleError:
        if is_full(rows) and (reading := read_filled(len(rows[0]), len(rows), cells, hole_places)):
            return reading
        raise
    rim = {*rows[0], *rows[-1], *(row[side] for row in rows for side in (0, -1))}
    return Parsed(puzzle, notes=tuple(_doubts(counts, empties, holes, rim)))


def is_full(rows: Rows) -> bool:
    return not any(is_empty_mark(cell) or is_zero(cell) or cell == _STAR for row in rows for cell in row)


def _empties(counts: Counter[str]) -> list[str]:
    marks = [cell for cell in counts if is_empty_mark(cell)]
    if 0 < counts[MINUS_ONE] <= 4 and any(_NEGATIVE.fullmatch(cell) for cell in counts.keys() - {MINUS_ONE}):
        marks.remove(MINUS_ONE)
    elif counts[MINUS_ONE] == 2 and (len(marks) > 1 or counts["0"] > 2):
        raise FormatError(
            "The two -1 could be a pair, holes or empty cells. Write a letter for a pair, # for a hole, "
            "or the same mark as in the other empty cells."
        )
    if not marks and counts[_STAR] and sum(counts[cell] for cell in counts if is_zero(cell)) <= 2:
        return [_STAR]
    # Beside another mark, a few zeros are a label, or a mistyped one.
    marks += [cell for cell in counts if is_zero(cell) and (not marks or counts[cell] > 4)]
    [(commonest, times)] = counts.most_common(1)
    sign = commonest in "xXoO" or not (commonest.isalnum() or commonest in (*_HOLES, ",", ";"))
    return [commonest] if not marks and times > 4 and sign else marks


def _holes(counts: Counter[str], empties: list[str]) -> list[str]:
    """A grid that has run out of letters, and uses signs as labels, uses # as one too."""
    signs = any(_is_sign(cell) and counts[cell] == 2 for cell in counts.keys() - {*empties, HOLE})
    stars = [_STAR] if counts[_STAR] not in (0, 2) and _STAR not in empties else []
    return [cell for cell in counts if cell in _HOLES and not (signs and counts[cell] == 2)] + stars


def _is_sign(cell: str) -> bool:
    return cell.isascii() and len(cell) == 1 and not cell.isalnum()


def _doubts(counts: Counter[str], empties: list[str], holes: list[str], rim: set[str]) -> Iterator[str]:
    unusual = [cell for cell in empties if not (is_empty_mark(cell) or is_zero(cell))]
    if len(empties) > 1 or (unusual and not (unusual == [_STAR] and counts[_STAR] > 2)):
        names = " and ".join(f"“{shorten(cell)}”" if cell else "a blank" for cell in empties[:4])
        yield f"Empty cells were taken to be marked by {names}."
    if len(empties) == 1 and is_zero(empties[0]) and counts[empties[0]] == 2:
        yield "The two zeros were read as empty cells, not as a pair."
    # Stars that are all inside the board may be bridges.
    if holes and (not empties or counts[holes[0]] == 2 or (holes[-1] == _STAR and _STAR not in rim)):
        yield f"Each {holes[-1]} was read as a hole, which no path may enter."
    signs = [cell for cell in counts if _is_sign(cell) and cell not in (*empties, *holes)]
    if signs and len(counts) - len(signs) <= _LETTERS:
        yield f"The two {signs[0]} were read as a pair. If they are holes, write # for them."
