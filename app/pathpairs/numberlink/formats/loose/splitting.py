"""Is a gap inside one puzzle, or between two?"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pathpairs.numberlink.formats.loose.choosing import is_legal, read_grid
from pathpairs.numberlink.formats.loose.lines import Kind, Line
from pathpairs.numberlink.formats.parsed import Entry, Parsed, attempt

_FEWEST_ROWS = 2


def _is_gap(line: Line) -> bool:
    return line.kind is Kind.COMMENT or not line.text.strip(" ")


# Each asks whether a new puzzle could start at a line, given the one before. The strongest sign is first.
_STARTS: tuple[Callable[[Line, Line], bool], ...] = (
    lambda before, line: _is_gap(before) and _is_gap(line),
    lambda before, line: _is_gap(line),
    lambda before, line: line.kind is Kind.HEADER,
    lambda before, line: line.kind in (Kind.HEADER, Kind.TEXT),
    lambda before, line: line.kind is Kind.BLANK,
)


def read_section(lines: Sequence[Line], level: int = 0) -> Iterator[Entry]:
    whole = attempt(read_grid, lines)
    if isinstance(whole, Parsed):
        yield from _unless_several(whole, lines)
        return
    divisions = [(depth, _parts(lines, starts)) for depth, starts in enumerate(_STARTS) if depth >= level]
    # A division has to earn its place. If none does, this is one grid with a mistake in it.
    for is_good in (_all_legal, _any_legal, _all_tall, _mostly_legal):
        for depth, parts in divisions:
            tall = all(_height(part) >= _FEWEST_ROWS for part in parts)
            if len(parts) > 1 and (tall or (is_good is _mostly_legal and depth < 2)) and is_good(parts):
                for part in parts:
                    yield from read_section(part, depth + 1)
                return
    yield whole


def _unless_several(whole: Parsed, lines: Sequence[Line]) -> list[Parsed]:
    """Puzzles of one width that share no label are also legal as one tall grid."""
    parts = _parts(lines, _STARTS[1]) if whole.notes and whole.puzzle.height > whole.puzzle.width else []
    if len(parts) < 2 or min(map(_height, parts)) < _FEWEST_ROWS or not _all_legal(parts):
        return [whole]
    first, *rest = map(read_grid, parts)
    note = f"Blank lines were taken to divide {len(parts)} puzzles, though they could also be one tall grid."
    return [replace(first, notes=(*first.notes, note)), *rest]


def _parts(lines: Sequence[Line], starts: Callable[[Line, Line], bool]) -> list[list[Line]]:
    parts: list[list[Line]] = [[]]
    has_rows = False
    for line in lines:
        if has_rows and starts(parts[-1][-1], line):
            parts.append([])
            has_rows = False
        parts[-1].append(line)
        has_rows = has_rows or line.kind is Kind.ROW
    if len(parts) > 1 and not _height(parts[-1]):
        parts[-2:] = [parts[-2] + parts[-1]]
    return parts


def _height(lines: Sequence[Line]) -> int:
    """Rows, counting unsure ones only beside a sure one or when there are several."""
    written = [line for line in lines if line.kind in (Kind.ROW, Kind.TEXT, Kind.HEADER)]
    if any(line.kind is Kind.ROW for line in written):
        return sum(not _is_gap(line) for line in lines)
    return len(written) if len(written) > 2 else 0


def _all_legal(parts: list[list[Line]]) -> bool:
    return all(map(is_legal, parts))


def _all_tall(parts: list[list[Line]]) -> bool:
    return all(_height(part) > 3 and _is_gap(part[0]) for part in parts[1:]) and _height(parts[0]) > 3


def _any_legal(parts: list[list[Line]]) -> bool:
    is_clear = all(_is_gap(part[0]) or part[0].kind is parts[0][0].kind is Kind.HEADER for part in parts[1:])
    return is_clear and any(map(is_legal, parts))


def _mostly_legal(parts: list[list[Line]]) -> bool:
    return 2 * sum(map(is_legal, parts)) > len(parts)
