"""Try each reading of a section, keep the legal ones, and choose among them openly."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice, product

from pathpairs.errors import FormatError, LimitError, PathPairsError
from pathpairs.numberlink.formats.canonical import SINGLE_ROW
from pathpairs.numberlink.formats.loose import headers
from pathpairs.numberlink.formats.loose.lines import END_OF_FILE, TOO_TALL, Kind, Line
from pathpairs.numberlink.formats.loose.marks import Rows, is_full, read_table
from pathpairs.numberlink.formats.loose.tables import Table, has_marks, indent_of, shape, tables
from pathpairs.numberlink.formats.parsed import NO_PUZZLE, Parsed, attempt, shorten, skipped_note
from pathpairs.numberlink.puzzle import MAX_SIDE, Puzzle, check_limits

_MOST_EDGES = 6
_GAPS = (Kind.BLANK, Kind.COMMENT)


@dataclass(frozen=True)
class _Window:
    """One guess at where the grid starts and stops."""

    above: Sequence[Line]
    inside: Sequence[Line]
    below: Sequence[Line]

    @property
    def headers(self) -> list[str]:
        return [line.text for line in self.above if line.kind is Kind.HEADER]

    def tables(self) -> Iterator[Table]:
        rows = [line.text for line in self.inside if line.kind is not Kind.COMMENT]
        # An indented header shows how much of the rows' white space is only margin.
        indent = min(map(indent_of, [*self.headers, *filter(str.strip, rows)])) if self.headers else 0
        return tables([row[indent:] for row in rows], headers.possible_sizes(self.headers))


@dataclass(frozen=True)
class _Candidate:
    reading: Parsed
    confirmed: bool
    swallows_header: bool

    @property
    def rank(self) -> tuple[bool, int, bool]:
        return not self.confirmed, len(self.reading.notes), self.swallows_header


def read_grid(lines: Sequence[Line]) -> Parsed:
    """The one puzzle that these lines hold."""
    found = list(_candidates(lines))
    if not found:
        raise _fault(list(_windows(lines)))
    best = min(found, key=lambda candidate: candidate.rank)
    puzzle, notes = best.reading.puzzle, best.reading.notes
    for rival in found:
        other = rival.reading.puzzle
        if other != puzzle and rival.rank[:2] == best.rank[:2]:
            choice = f"This was read as {_describe(puzzle)}, but it could also be {_rival(puzzle, other)}."
            return replace(best.reading, notes=(*notes, choice))
    return best.reading


def is_legal(lines: Sequence[Line]) -> bool:
    try:
        return any(_candidates(lines))
    except PathPairsError:
        return False


def _candidates(lines: Sequence[Line]) -> Iterator[_Candidate]:
    if sum(line.kind is Kind.ROW for line in lines) > MAX_SIDE + 1:
        raise LimitError(TOO_TALL)
    wide = [
        cells for line in lines if (cells := shape(line.text)[1]) > MAX_SIDE + 1 and not _is_sentence(line)
    ]
    if len(wide) > 1:
        raise LimitError(f"The board has {wide[0]} columns; the limit is {MAX_SIDE} cells a side.")
    for window in _windows(lines):
        if not headers.are_too_many(window.headers):
            yield from filter(None, (_candidate(window, table) for table in window.tables()))


def _windows(lines: Sequence[Line]) -> Iterator[_Window]:
    """The sure rows, with more or fewer of the lines beside them. The largest comes first."""
    written = [index for index, line in enumerate(lines) if line.kind not in _GAPS]
    sure = [index for index in written if lines[index].kind is Kind.ROW]
    if not written or len(written) > 3 * MAX_SIDE:
        return
    first, last = (sure[0], sure[-1]) if sure else (written[len(written) * 2 // 3],) * 2
    model = lines[first].text
    unmarked = not has_marks([line.text for line in lines[first : last + 1]])
    trimmed = not any(line.text.endswith(" ") for line in lines[first : last + 1])
    blanks_may_be_rows = trimmed and any(line.kind is Kind.HEADER for line in lines[:first])

    def edges(indexes: range) -> list[int]:
        found = []
        for index in indexes[:MAX_SIDE]:
            kind, text = lines[index]
            if kind is Kind.BLANK:
                fits = (unmarked and (blanks_may_be_rows or text != "")) or (
                    shape(text) == shape(model) and text != ""
                )
            else:
                fits = kind is not Kind.COMMENT and (unmarked or shape(text) == shape(model))
            if fits:
                found.append(index)
            elif kind not in _GAPS:
                break
        return found[::-1][:_MOST_EDGES] + found[:_MOST_EDGES][::-1]

    starts = dict.fromkeys([*edges(range(first - 1, -1, -1)), first])
    stops = dict.fromkeys([*edges(range(last + 1, len(lines))), last])
    for start, stop in product(starts, stops):
        yield _Window(lines[:start], lines[start : stop + 1], lines[stop + 1 :])


def _candidate(window: _Window, table: Table) -> _Candidate | None:
    try:
        reading = read_rows(table.rows)
    except PathPairsError:
        return None
    puzzle = reading.puzzle
    agreed = headers.agree(window.headers, puzzle)
    confirmed = agreed and (puzzle.width, puzzle.height) in headers.possible_sizes(window.headers)
    neighbours = [
        line for line in (*window.above[-1:], *window.below[:1]) if _is_like_a_row(line, window, table)
    ]
    header_fits_as_row = not table.guess and any(line.kind is Kind.HEADER for line in neighbours)
    if not agreed and header_fits_as_row:
        return None
    if not confirmed and _needs_a_header(window, neighbours, puzzle):
        return None
    if not confirmed and neighbours and is_full(table.rows):
        return None
    notes = [*table.doubts, *reading.notes]
    if not agreed:
        said = " / ".join(shorten(header.strip(" \t,;")) for header in window.headers)
        notes.append(f"The header says “{said}”, but the grid is {_describe(puzzle)}. The grid was trusted.")
    if not (confirmed and table.exact):
        notes += _guesses(window, table, puzzle)
    notes += _left_out(window, neighbours, confirmed)
    opening = window.inside[0]
    swallows_header = opening.kind is Kind.HEADER or (opening.kind is Kind.TEXT and bool(window.above))
    return _Candidate(
        replace(reading, notes=tuple(notes), title=_title_of(window.above)), confirmed, swallows_header
    )


def _needs_a_header(window: _Window, neighbours: list[Line], puzzle: Puzzle) -> bool:
    """To count a blank line as a row, or to drop a row of blank cells that is not under a title."""
    titled = puzzle.width == puzzle.height and any(line.kind is Kind.TEXT for line in window.above)
    dropped = [line for line in neighbours if not (titled and line is window.above[-1] and not window.below)]
    return "" in (window.inside[0].text, window.inside[-1].text) or any(
        line.kind is Kind.BLANK for line in dropped
    )


def read_rows(rows: Rows) -> Parsed:
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    check_limits(width, len(rows))
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            usual = next(number for number, row in enumerate(rows, 1) if len(row) == width)
            cells = f"{len(row)} cell{'s' * (len(row) != 1)}"
            raise FormatError(
                f"Row {number} has {cells}, but row {usual} has {width}. All rows must be the same length."
            )
    return read_table(rows)


def _is_like_a_row(line: Line, window: _Window, table: Table) -> bool:
    """A line beside the grid that has as many cells as a row."""
    model = next(line.text for line in window.inside if line.kind not in _GAPS)
    if line.kind is Kind.COMMENT or line.text == "" or shape(line.text) != shape(model):
        return False
    if line.kind is Kind.BLANK:
        return any("" in row for row in table.rows)
    delimiter, counted = shape(model)
    return counted > 0 or line.text.count(delimiter) == model.count(delimiter)


def _guesses(window: _Window, table: Table, puzzle: Puzzle) -> list[str]:
    """What a header would have settled."""
    size = f"{puzzle.width}×{puzzle.height}"
    guesses = [f"{table.guess}, which makes the board {size}."] if table.guess else []
    if guesses and window.inside[0].kind is Kind.HEADER and not window.headers:
        guesses.append("The first line was read as a row, not as a size.")
    if len(puzzle.pairs) * 2 + len(puzzle.holes) == puzzle.width * puzzle.height:
        guesses.append(f"The grid was read as {size}, with no empty cells.")
    elif puzzle.height == 1:
        guesses.append(SINGLE_ROW)
    gaps = sum(not line.text.strip() for line in window.inside) if len(window.inside) > puzzle.height else 0
    double_spaced = gaps >= puzzle.height - 1 and all(map(all, table.rows))
    if gaps and not double_spaced:
        guesses.append(f"Blank lines inside the grid were skipped, which makes the board {size}.")
    return guesses


def _left_out(window: _Window, neighbours: list[Line], confirmed: bool) -> list[str]:
    doubtful = [line for line in neighbours if not (confirmed and line.kind is not Kind.TEXT)]
    titles = [line for line in window.above if line.kind is Kind.TEXT and any(map(str.isalnum, line.text))]
    skipped = [*doubtful, *titles[1:], *(line for line in window.below if line.kind not in _GAPS)]
    return skipped_note([line.text for line in skipped if line.text.strip(" ") not in END_OF_FILE])


def _title_of(lines: Sequence[Line]) -> str:
    for kind in (Kind.TEXT, Kind.COMMENT):
        for line in lines:
            if line.kind is kind and any(map(str.isalnum, line.text)):
                return shorten(line.text.strip(' \t,;:#/%*="'))
    return ""


def _fault(windows: list[_Window]) -> PathPairsError:
    """The error of the reading that a person would try first."""
    for window in [*islice(filter(_is_plain, windows), 1), *windows[-1:], *windows[:1]]:
        for table in islice(window.tables(), 1):
            if isinstance(error := attempt(read_rows, table.rows), PathPairsError):
                beside = [line for line in (*window.above[-1:], *window.below[:1]) if line.kind is Kind.TEXT]
                error.args = (
                    " ".join(
                        [str(error), *skipped_note([line.text for line in beside if not _is_prose(line)])]
                    ),
                )
                return error
    return FormatError(NO_PUZZLE)


def _is_plain(window: _Window) -> bool:
    """It does not start with a header of the rows below, nor start or end with prose."""
    first, *rest = window.inside
    gives_the_height = (len(rest), len(rest)) in headers.possible_sizes([first.text])
    is_unlike_a_row = shape(first.text) not in [shape(row.text) for row in rest]
    is_header = first.kind is Kind.HEADER and (gives_the_height or is_unlike_a_row)
    return not (is_header or _is_prose(first) or _is_prose(window.inside[-1]))


def _is_sentence(line: Line) -> bool:
    return line.kind is not Kind.ROW and " " in line.text.strip()


def _is_prose(line: Line) -> bool:
    words = ("".join(letters) for alphabetic, letters in groupby(line.text, str.isalpha) if alphabetic)
    wordy = any(len(word) > 2 and word[1:].islower() for word in words)
    rule = len(set(line.text)) < 2 and line.text[:1] in "=~-+ "
    return line.kind is not Kind.ROW and (wordy or rule)


def _rival(chosen: Puzzle, other: Puzzle) -> str:
    alike = _describe(chosen) == _describe(other)
    return "that size with the ends in other places" if alike else _describe(other)


def _describe(puzzle: Puzzle) -> str:
    return f"{puzzle.width}×{puzzle.height} with {len(puzzle.pairs)} pair{'s' * (len(puzzle.pairs) != 1)}"
