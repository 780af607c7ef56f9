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

END_OF_FILE = ("0", "0 0")
TOO_TALL = f"The board has more than {MAX_SIDE} rows; the limit is {MAX_SIDE} cells a side."

_LONGEST_LINE = 50_000
_LONGEST_SECTION = 4 * MAX_SIDE
_MOST_OTHER_LINES, _MOST_OTHER_LENGTH = 2000, 200_000
_FENCE = re.compile(r"\s*+(?:```|~~~[a-z]*\s*$|\"\"\"\s*$|'''\s*$|</?(?:pre|code)>\s*$)")
_COMMENT = re.compile(r"\s*+(?://|/\*|[#%]\s*$|(?:#++|%++|;++|--) ++(?!.* \.(?: |$)).*?[^\W\d_]{2})")
_END_COMMENT = re.compile(r"(?<=\S)[ \t]++(?:#|//) ?[^\W\d_]{2}[^.]{0,200}+\.?$")
_BORDER = re.compile(
    r"(?>(?:\+[-─]++)+)\+|(?>(?:\+=++)+)\+"
    r"|\|?(?>(?: ?:?-{3,}+:? ?\|)+)(?: ?:?-{3,}+:?)?|[┌-╏╒-╬|][─-╬|]{2,}+"
)
# Beside such a row, or two lines of dashes together, a line of dashes or stars is a row too, and not a rule.
_PACKED_ROWS = {
    "-": re.compile(r"^[ \t]*+(?=\S*?--)(?=-*+\w)[-\w]++[ \t]*+$|^--++\n--++$", re.MULTILINE),
    "*": re.compile(r"^[ \t]*+(?=\S*?\*\*)(?=\**+\w)(?!.*[a-z]{3})[*\w]++[ \t]*+$", re.MULTILINE),
}
_TOKEN = re.compile(rf"""[^\s{DELIMITERS}"']+""")
_SPARSE_FIELDS = re.compile(
    r"(?:[,;]++|\t++(?![A-Z][a-z]{2}))\w++(?:[,;\t]|$)"
    r"|(?:\w{1,2}|[a-z]++)[,;\t]{2}|(?>(?:\w++[,;\t])+)[,;\t]++\w"
)
_SIGN_AS_CELL = re.compile(r" *+(?:#|--)? *+[,;\t|]|(?!.*[,;\t|]).*(?<!\S)(?:#|--)(?!\S)")
_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")
_WORD = re.compile(r"[^\W\d_]{3}")
_LONG_WORD = re.compile(r"[^\W\d_]{4}")
_TITLE_WORD = re.compile("[A-Z][a-z]{3}")
_NUMBERING = re.compile(
    r"(?:#|No\.? ?)?[0-9]+[.):]|(?:#|No\.? ?)[0-9]+|0(?: 0)?|-+"
    r"|[0-9]{4}[-/][0-9]{2}[-/][0-9]{2}|(?:[0-9]{1,2}[-/.]){2}20[0-9]{2}|[0-9]++[x×][0-9]++ .*"
)
_TAB_DEPTH = re.compile(r"^(?=[^\t\n]*+\t)\t*+", re.MULTILINE)
_EMPTY_FIELD = re.compile(r"[^\t\n]\t(?:\t|$)", re.MULTILINE)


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


class Line(NamedTuple):
    kind: Kind
    text: str


@dataclass
class Section:
    """A grid, with the lines around it. Gaps may divide it into several puzzles."""

    lines: list[Line] = field(default_factory=list)
    settings: list[str] = field(default_factory=list)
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
        return line.kind is Kind.FENCE

    def _could_continue_with(self, line: Line) -> bool:
        last_row = self.last_row or ""
        if self.marked:
            (delimiter, cells), (usual, width) = shape(line.text), shape(last_row)
            may_lack_a_cell = line.kind is Kind.TEXT and not _TITLE_WORD.search(line.text)
            return delimiter == usual and abs(cells - width) <= may_lack_a_cell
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
    """Only the last can be without rows."""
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
        elif line.kind is not Kind.FENCE:
            section.add(line)
    yield section


def without_tab_indent(text: str) -> str:
    """Tabs that start a line are empty cells, unless every line has as many and no other field is empty."""
    if "\n\t" not in text or _EMPTY_FIELD.search(text) or not re.search(r"\t[^\t\n]{3}|\S\t", text):
        return text
    depths = set(_TAB_DEPTH.findall(text))
    return _TAB_DEPTH.sub("", text) if len(depths) == 1 else text


def _lines(text: str) -> Iterator[Line]:
    marks = "".join(mark for mark, row in _PACKED_ROWS.items() if mark * 2 in text and row.search(text))
    above = Line(Kind.BLANK, "")
    rows_running = other_lines = other_length = 0
    # A spreadsheet may save a million blank rows. A long run of one line says no more than a shorter one.
    runs = (islice(run, _LONGEST_SECTION) for _, run in groupby(text.removesuffix("\n").split("\n")))
    for line in _classify_all(chain.from_iterable(runs)):
        if (
            marks and line.kind is Kind.TEXT and not line.text.strip(f" \t{marks}")
        ) or _is_a_row_of_spaces_too(line, above):
            line = Line(Kind.ROW, line.text)
        above = line
        rows_running = rows_running + 1 if line.kind is Kind.ROW else 0
        if rows_running > _MOST_OTHER_LINES:
            raise LimitError(TOO_TALL)
        if line.kind is Kind.ROW:
            other_lines = other_length = 0
        elif other_lines > _MOST_OTHER_LINES or other_length > _MOST_OTHER_LENGTH:
            raise LimitError(f"No puzzle was found: {other_lines:,} lines running have no row of a grid.")
        else:
            other_lines, other_length = other_lines + 1, other_length + len(line.text)
        if line.kind is not Kind.BORDER:
            yield line


def _classify_all(texts: Iterator[str]) -> Iterator[Line]:
    for _, alike in groupby(texts, lambda text: _outline(text[:_LONGEST_LINE])):
        while run := list(islice(alike, _LONGEST_SECTION)):
            yield from _classify_run(run)


def _classify_run(run: list[str]) -> Iterator[Line]:
    """A row with a hole can look like a comment, or like a row that ends in one. Its labels show it up."""
    doubtful = set(filter(_may_have_lost_cells, run)) if len(run) > 1 else set()
    counts = Counter(chain(*map(_labels_in, run))) if doubtful else Counter()
    rows = {text for text in doubtful if {counts[word] for word in _labels_in(text)} <= {2}}
    sure = " ".join(text for text in run if text not in doubtful or (text in rows and _labels_in(text)))
    known = {word for word in _labels_in(sure) if _TWO_LETTERS.search(word)} if doubtful else set()
    for index, text in enumerate(run):
        is_doubtful = sure and text in doubtful
        if is_doubtful and (text in rows or sum(map(text.count, DELIMITERS)) > 1):
            yield Line(Kind.ROW, text)
        elif is_doubtful and known and (0 < index < len(run) - 1 or known.intersection(_labels_in(text))):
            yield Line(Kind.TEXT, text)
        else:
            yield _classify(text)


def _outline(text: str) -> tuple[str, int]:
    delimiter, cells = shape(text)
    return delimiter, cells or text.count(delimiter)


def _may_have_lost_cells(text: str) -> bool:
    kind, kept = _classify(text)
    is_cut = kind is Kind.COMMENT or (shape(text)[0] == " " and (kept != text or kind is Kind.TEXT))
    return is_cut and len(text) > 1 and bool(_SIGN_AS_CELL.match(text))


def _labels_in(text: str) -> list[str]:
    return [word for word in _TOKEN.findall(text) if word.strip("#*0") and not is_empty_mark(word)]


def _is_a_row_of_spaces_too(line: Line, above: Line) -> bool:
    """Among spaces, digits look like a header and a hole like a comment, unless they line up under a row."""
    lined_up = len(line.text) == len(above.text) and " " in (line.text[:1], line.text[-1:], above.text[-1:])
    if line.kind is Kind.COMMENT:
        return lined_up and line.text.strip() == "#" and above.kind is not Kind.COMMENT and len(line.text) > 2
    under_a_row = above.kind in (Kind.ROW, Kind.BLANK) and "  " in above.text and not has_marks([above.text])
    return line.kind in (Kind.HEADER, Kind.TEXT) and lined_up and under_a_row and not _WORD.search(line.text)


@lru_cache(maxsize=64)
def _classify(text: str) -> Line:
    for kind, pattern in ((Kind.SETTING, SETTING), (Kind.FENCE, _FENCE), (Kind.COMMENT, _COMMENT)):
        if pattern.match(text):
            return Line(kind, text)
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
    stars = "*" if text.strip("*") and not (packed and re.search("[a-z]{3}", text)) else ""
    labels = Counter(cell for cell in cells if not (is_empty_mark(cell) or is_zero(cell) or cell == stars))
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
