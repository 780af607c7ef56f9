"""What each line of a text is, and which lines belong to one puzzle."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from itertools import chain, groupby, islice
from typing import NamedTuple

from pathpairs.errors import LimitError
from pathpairs.numberlink.formats.loose.headers import is_header
from pathpairs.numberlink.formats.loose.marks import EMPTY_SIGNS, is_empty_mark, is_zero
from pathpairs.numberlink.formats.loose.tables import DELIMITERS, has_marks, shape
from pathpairs.numberlink.formats.settings import SETTING
from pathpairs.numberlink.puzzle import MAX_SIDE

ADDRESS = re.compile(
    r"(?:/p(?:\.html)?\?|^\s*+\??(?=(?:numlin|numberlink|arukone)\w*/))(?P<puzzlink>[^\s,;<>\"')\]`]*+)"
    r"|[#&]puzzle=(?P<ours>[^\s&<>\"`]*+)"
)

END_OF_FILE = ("0", "0 0")

_LONGEST_LINE = 50_000
_LONGEST_SECTION = 4 * MAX_SIDE
_MOST_OTHER_LINES, _MOST_OTHER_LENGTH = 2000, 200_000
_FENCE = re.compile(r"\s*+(?:```|~~~[a-z]*\s*$|\"\"\"\s*$|'''\s*$|</?(?:pre|code)>\s*$)")
_COMMENT = re.compile(r"\s*+(?://|/\*|[#%]\s*$|(?:#++|%++|;++|--) ++(?!.* \.(?: |$)).*?[^\W\d_]{2})")
_END_COMMENT = re.compile(r"(?<=\S)[ \t]++(?:#|//) ?[^\W\d_]{2}[^.]{0,200}+\.?$")
_BORDER = re.compile(
    r"(?:\+[-─]++)++\+|(?:\+=++)++\+|\|?(?: ?:?-{3,}+:? ?\|)++(?: ?:?-{3,}+:?)?|[┌-╏╒-╬|][─-╬|]{2,}+"
)
_PACKED_DASHES = re.compile(r"^[ \t]*+(?=\S*?--)(?=-*+\w)[-\w]++[ \t]*+$", re.MULTILINE)
_TOKEN = re.compile(rf"""[^\s{DELIMITERS}"']+""")
_SPARSE_FIELDS = re.compile(
    r"(?:[,;]++|\t++(?![A-Z][a-z]{2}))\w++(?:[,;\t]|$)"
    r"|(?:\w{1,2}|[a-z]++)[,;\t]{2}|(?:\w++[,;\t])++[,;\t]++\w"
)
_WORD = re.compile(r"[^\W\d_]{3}")
_LONG_WORD = re.compile(r"[^\W\d_]{4}")
_TITLE_WORD = re.compile("[A-Z][a-z]{3}")
_NUMBERING = re.compile(
    r"(?:#|No\.? ?)?[0-9]+[.):]|(?:#|No\.? ?)[0-9]+|0(?: 0)?|-+"
    r"|[0-9]{4}[-/][0-9]{2}[-/][0-9]{2}|(?:[0-9]{1,2}[-/.]){2}20[0-9]{2}|[0-9]++[x×][0-9]++ .*"
)


class Kind(Enum):
    ROW = auto()
    HEADER = auto()
    TEXT = auto()
    """A title, most likely. It and a header may yet turn out to be rows."""
    BLANK = auto()
    """Nothing but spaces and delimiters: a gap, or a row of empty cells."""
    COMMENT = auto()
    BORDER = auto()
    FENCE = auto()
    SETTING = auto()
    ADDRESS = auto()


class Line(NamedTuple):
    kind: Kind
    text: str


@dataclass
class Section:
    """A grid or an address, with the lines around it. Gaps may divide it into several puzzles."""

    lines: list[Line] = field(default_factory=list)
    settings: list[str] = field(default_factory=list)
    address: str = ""
    last_row: str | None = None
    marked: bool = False
    symbols: Counter[str] = field(default_factory=Counter)
    closed: bool = False

    def add(self, line: Line) -> None:
        self.lines.append(line)
        if line.kind is Kind.ROW or (self.last_row and line.kind in (Kind.HEADER, Kind.TEXT)):
            self.symbols.update("" if self.marked else line.text.replace(" ", ""))
        if line.kind is Kind.ROW:
            self.last_row = line.text
            self.marked = self.marked or has_marks([line.text])

    def ends_before(self, line: Line) -> bool:
        if line.kind is Kind.SETTING:
            return False
        if self.closed or self.last_row is None:
            return self.closed
        if line.kind in (Kind.HEADER, Kind.TEXT):
            return not self._could_continue_with(line) or len(self.lines) > 2 * _LONGEST_SECTION
        if line.kind in (Kind.BLANK, Kind.COMMENT):
            return len(self.lines) > _LONGEST_SECTION
        return line.kind in (Kind.FENCE, Kind.ADDRESS)

    def _could_continue_with(self, line: Line) -> bool:
        last_row = self.last_row or ""
        if self.marked:
            return shape(line.text) == shape(last_row)
        # Where spaces are the empty cells, a row can look like anything: go on while a label lacks its twin.
        if len(line.text) == len(last_row) or line.text.startswith(" "):
            return True
        if any(count % 2 for count in self.symbols.values()):
            return not _TITLE_WORD.search(line.text)
        if line.kind is Kind.TEXT:
            return not _LONG_WORD.search(line.text)
        return self.lines[-1].text != ""

    def take_closing_comments(self) -> list[Line]:
        """Comments after the last row are about the next puzzle."""
        start = len(self.lines)
        while start and self.lines[start - 1].kind in (Kind.BLANK, Kind.COMMENT):
            start -= 1
        return [line for line in self.lines[start:] if line.kind is Kind.COMMENT]


def sections(text: str) -> Iterator[Section]:
    """Only the last can be without rows or an address."""
    section = Section()
    for line in _lines(text):
        if line.text.strip() in END_OF_FILE and section.marked and section.ends_before(line):
            line = Line(Kind.FENCE, line.text)
        if section.ends_before(line):
            yield section
            section = Section(section.take_closing_comments())
        if line.kind is Kind.SETTING:
            section.settings.append(line.text)
            section.closed = section.last_row is not None
        elif line.kind is Kind.ADDRESS:
            section.address, section.closed = line.text, True
        elif line.kind is not Kind.FENCE:
            section.add(line)
    yield section


def _lines(text: str) -> Iterator[Line]:
    dashes_are_cells = "--" in text and bool(_PACKED_DASHES.search(text))
    above = Line(Kind.BLANK, "")
    rows_running = other_lines = other_length = 0
    # A spreadsheet may save a million blank rows. A long run of one line says no more than a shorter one.
    runs = (islice(run, _LONGEST_SECTION) for _, run in groupby(text.removesuffix("\n").split("\n")))
    for line in map(_classify, chain.from_iterable(runs)):
        dashes = dashes_are_cells and line.kind is Kind.TEXT and not line.text.strip(" \t-")
        if dashes or _is_a_row_of_spaces_too(line, above):
            line = Line(Kind.ROW, line.text)
        above = line
        rows_running = rows_running + 1 if line.kind is Kind.ROW else 0
        if rows_running > MAX_SIDE + 1:
            raise LimitError(
                f"The board has more than {MAX_SIDE} rows; the limit is {MAX_SIDE} cells a side."
            )
        if line.kind in (Kind.ROW, Kind.ADDRESS):
            other_lines = other_length = 0
        elif other_lines > _MOST_OTHER_LINES or other_length > _MOST_OTHER_LENGTH:
            raise LimitError(f"No puzzle was found: {other_lines:,} lines running have no row of a grid.")
        else:
            other_lines, other_length = other_lines + 1, other_length + len(line.text)
        if line.kind is not Kind.BORDER:
            yield line


def _is_a_row_of_spaces_too(line: Line, above: Line) -> bool:
    """Digits among spaces look like a header, but not when they line up under such a row."""
    lined_up = len(line.text) == len(above.text) and " " in (line.text[:1], line.text[-1:], above.text[-1:])
    under_a_row = above.kind in (Kind.ROW, Kind.BLANK) and "  " in above.text and not has_marks([above.text])
    return line.kind in (Kind.HEADER, Kind.TEXT) and lined_up and under_a_row and not _WORD.search(line.text)


@lru_cache(maxsize=64)
def _classify(text: str) -> Line:
    for kind, pattern in ((Kind.SETTING, SETTING), (Kind.FENCE, _FENCE), (Kind.COMMENT, _COMMENT)):
        if pattern.match(text):
            return Line(kind, text)
    if ADDRESS.search(text):
        return Line(Kind.ADDRESS, text)
    if len(text) > _LONGEST_LINE and text.strip():
        raise LimitError(f"A line has {len(text):,} characters; the limit is {MAX_SIDE} cells a side.")
    text = _END_COMMENT.sub("", text)
    if _BORDER.fullmatch(text.strip()):
        return Line(Kind.BORDER, text)
    tokens = _TOKEN.findall(text)
    if not tokens:
        return Line(Kind.BLANK, text)
    if is_header(text):
        return Line(Kind.HEADER, text)
    if _SPARSE_FIELDS.match("".join(part.strip(" \"'") for part in re.split("([,;\t])", text))):
        return Line(Kind.ROW, text)
    return Line(Kind.ROW if _is_surely_a_row(text.strip(), tokens) else Kind.TEXT, text)


def _is_surely_a_row(text: str, tokens: list[str]) -> bool:
    if _NUMBERING.fullmatch(text) or text.startswith(("# ", "% ")):
        return False
    packed = len(tokens) == 1
    cells = list(tokens[0]) if packed else tokens
    labels = Counter(cell for cell in cells if not (is_empty_mark(cell) or is_zero(cell)))
    empties = len(cells) - labels.total()
    if set(labels.values()) <= {2}:
        # Losing such a row would leave a legal puzzle, so it is never taken for a title.
        return True
    if packed and _TITLE_WORD.match(text):
        return False
    if _LONG_WORD.search(text) if packed else any(map(_WORD.search, labels)):
        return empties >= max(2, len(cells) / 3)
    if packed:
        return empties > 0 or len(cells) == 1
    return empties > 0 or "  " in text or all(len(cell) == 1 for cell in cells) or text[0] in EMPTY_SIGNS
