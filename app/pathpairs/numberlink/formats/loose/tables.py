"""Every way to cut some lines into cells, the likeliest first."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from pathpairs.errors import FormatError
from pathpairs.numberlink.formats.loose.marks import EMPTY_SIGNS, MINUS_ONE, Rows, is_empty_mark, is_zero
from pathpairs.numberlink.puzzle import MAX_SIDE

DELIMITERS = "\t;,|"
Sizes: TypeAlias = set[tuple[int, int]]

_MARK = re.compile(f"[{re.escape(EMPTY_SIGNS + DELIMITERS)}]")
_WORD = re.compile(r"\S+")
_SIZE_PREFIX = re.compile(r"\s*([0-9]{1,3})[x×]([0-9]{1,3})[: ]\s*")
_JOINER = "\u200d"
_LONGEST_SYMBOL = 32
_WIDEST_GAP = 3


class Table(NamedTuple):
    """Its rows may differ in length. A `guess` is worth a note, unless it is `exact` and a header agrees."""

    rows: Rows
    doubts: tuple[str, ...] = ()
    guess: str = ""
    exact: bool = True


def shape(text: str) -> tuple[str, int]:
    """Equal for lines that could be rows of one grid."""
    bare = text.strip(" ")
    for delimiter in DELIMITERS:
        if delimiter in bare:
            return delimiter, 0
    words = bare.split()
    return (" ", len(words)) if len(words) > 1 else ("", len(_symbols(bare.strip())))


def has_marks(lines: Sequence[str]) -> bool:
    """False when only spaces could be the empty cells."""
    return any(map(_MARK.search, lines)) or any("".join(lines).count(mark) > 2 for mark in "0*")


def tables(lines: Sequence[str], sizes: Sizes) -> Iterator[Table]:
    for table in _cuts(_unframed(lines), sizes):
        rows = _without_padding(table.rows)
        if not rows:
            continue
        top = _counts_up(rows[0])
        side = _counts_up([row[0] for row in rows[top:] if row])
        headings = ("Row or column headings were left out.",)
        bare = table._replace(rows=[row[side:] for row in rows[top:]], doubts=table.doubts + headings)
        if top and side:
            yield bare
        numbered = ("The first row and column were read as cells, not as headings.",) if top and side else ()
        yield table._replace(rows=rows, doubts=table.doubts + numbered)
        if top != side and bare.rows:
            yield bare


def _cuts(lines: Sequence[str], sizes: Sizes) -> Iterator[Table]:
    filled = [line for line in lines if line.strip()]
    if len(filled) == 1 and has_marks(filled):
        yield from _unfolded(filled[0], sizes)
    yield from _cuts_of_rows(lines, sizes)


def _cuts_of_rows(lines: Sequence[str], sizes: Sizes) -> Iterator[Table]:
    filled = [line for line in lines if line.strip()]
    if not filled:
        return
    for delimiter in DELIMITERS:
        if 2 * sum(shape(line)[0] == delimiter for line in filled) >= len(filled):
            yield _by_delimiter(lines, delimiter)
    unmarked = not has_marks(lines)
    uneven = len(filled) < len(lines) or len({indent_of(line) for line in filled}) > 1
    gappy = unmarked and (uneven or any("  " in line.strip() or line.endswith(" ") for line in filled))
    if gappy and (sizes or any(" " in line for line in lines)):
        yield from _by_position(lines, sizes)
    if any(" " in line.strip().expandtabs() for line in filled):
        yield _by_words(filled)
    else:
        yield Table([_symbols(line.strip()) for line in filled])
        if any("—" in line for line in filled):
            # Phones turn two hyphens into a dash.
            yield Table([_symbols(line.strip().replace("—", "--")) for line in filled])
    if unmarked and not gappy and any(" " in line for line in lines):
        yield from _by_position(lines, sizes)


def _unframed(lines: Sequence[str]) -> Sequence[str]:
    """Take off quotes or bars that stand round whole rows, and the commas after them."""
    bare = [line.strip().rstrip(",;") for line in lines if line.strip(f" {DELIMITERS[:-1]}")]
    if bare and all(
        len(line) > 3 and line[0] == line[-1] in "\"'|`" and line[0] not in line[1:-1] for line in bare
    ):
        return [line[1:-1] for line in bare]
    whole_rows = any(len(line) > 2 and _MARK.search(line) for line in bare)
    return bare if whole_rows and not any(set(line) & set(DELIMITERS) for line in bare) else lines


def _by_delimiter(lines: Sequence[str], delimiter: str) -> Table:
    rows = [_fields(line, delimiter) for line in lines]
    written = [row for row in rows if row]
    if delimiter == "|" and all(row[0] == row[-1] == "" for row in written):
        written = [row[1:-1] for row in written]
    width = max(map(len, written))
    cells = [cell for row in written for cell in row]
    if "" not in cells or _shows_empties(cells):
        return Table(written)
    if any(len(row) < width for row in written) and all(row[-1] for row in written):
        padded = [row + [""] * (width - len(row)) for row in rows]
        return Table(padded, guess="Short rows were filled out with empty cells")
    blank_edge = not (any(written[0]) and any(written[-1]) and any(row[-1] for row in written))
    blank_edge = blank_edge or not any(row[0] for row in written)
    return Table(written, guess="Blank cells at the edge were counted" if blank_edge else "")


def _fields(line: str, delimiter: str) -> list[str]:
    if not line.strip(" "):
        return []
    [fields] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [_cell(field.strip()) for field in fields]


def _cell(text: str) -> str:
    if len(text) > 1 and text[0] == text[-1] in "\"'":
        text = text[1:-1].strip()
    return text if text.isascii() or len(text) > _LONGEST_SYMBOL else unicodedata.normalize("NFC", text)


def _by_words(lines: Sequence[str]) -> Table:
    rows = [[_cell(word) for word in line.split()] for line in lines]
    if any("." in row for row in rows):
        rows = [[cell for word in row for cell in (word if word == "..." else [word])] for row in rows]
    return Table(rows)


def _by_position(lines: Sequence[str], sizes: Sizes) -> Iterator[Table]:
    """Spaces are the empty cells, so only its column tells where a label is."""
    margin = min(indent_of(line) for line in lines if line.strip())
    for indent in dict.fromkeys((0, margin) if margin < 2 or sizes else (margin, 0)):
        for rows in _in_columns([line[indent:] for line in lines]):
            lengths = set(map(len, rows))
            needed = max(column + 1 for row in rows for column, cell in enumerate(row) if cell)
            # Rows that have kept their closing spaces are no wider than they look.
            most = max(lengths) if len(lengths) == 1 and lines[0].endswith(" ") else MAX_SIDE
            stated = [width for width, height in sizes if height == len(rows) and needed <= width <= most]
            for width in dict.fromkeys([max(lengths), *sorted(stated)]):
                padded = [(row + [""] * width)[:width] for row in rows]
                exact = lengths == {width} and not indent
                yield Table(padded, guess="Spaces were read as empty cells", exact=exact)


def _in_columns(lines: Sequence[str]) -> Iterator[Rows]:
    """Labels that all end, or all start, on a regular beat may have gaps between their columns."""
    words = [word for line in lines for word in _WORD.finditer(line)]
    longest = max(len(word[0]) for word in words)
    packed = [[cell.strip() for cell in _symbols(line)] for line in lines]
    # Two places are on any beat, so they prove nothing.
    if len({word.start() for word in words}) <= 2:
        yield packed
    for edges in ({word.end() for word in words}, {word.start() + longest for word in words}):
        for pitch in range(longest + _WIDEST_GAP, longest, -1):
            if len({edge % pitch for edge in edges}) == 1:
                shifted = [line and " " * (-min(edges) % pitch) + line for line in lines]
                yield [[row[at : at + pitch].strip() for at in range(0, len(row), pitch)] for row in shifted]
    yield packed


def _unfolded(line: str, sizes: Sizes) -> Iterator[Table]:
    """A whole grid on one line: its rows are separated, or its size is given."""
    if prefix := _SIZE_PREFIX.match(line):
        line, sizes = line[prefix.end() :], {(int(prefix[1]), int(prefix[2]))}
    for separator in ("\\n", "/", ";", "|", ",", " "):
        rows = line.strip().strip("[]").strip(separator).split(separator)
        if len(rows) > 1 and all(len(row.strip()) > 2 for row in rows) and has_marks(rows):
            yield from _cuts_of_rows(rows, sizes)
    cells = next(_cuts_of_rows([line], set()), Table([[]])).rows[0]
    if "" in cells:
        return
    widths = [width for width, height in sizes if width * height == len(cells) and min(width, height) > 1]
    if len(widths) > 1:
        raise FormatError(
            f"The rows on this line could be {min(widths)} or {max(widths)} long: put each on its own."
        )
    if prefix and not widths and "/" not in line:
        raise FormatError(f"The line has {len(cells)} cells, which does not make {prefix[1]}×{prefix[2]}.")
    for width in widths:
        yield Table([cells[start : start + width] for start in range(0, len(cells), width)])


def _symbols(text: str) -> list[str]:
    """Characters as people see them: an accent, a skin tone or half a flag stays with what it follows."""
    if text.isascii():
        return list(text)
    symbols: list[str] = []
    for char in text:
        if symbols and len(symbols[-1]) < _LONGEST_SYMBOL and _continues(symbols[-1], char):
            symbols[-1] += char
        else:
            symbols.append(char)
    return [
        _cell(symbol).removesuffix("\ufe0f") if symbol[0] in EMPTY_SIGNS else _cell(symbol)
        for symbol in symbols
    ]


def _continues(symbol: str, char: str) -> bool:
    flag = len(symbol) == 1 and all("🇦" <= half <= "🇿" for half in (symbol, char))
    jamo = "\u1160" <= char <= "\u11ff"
    return (
        flag
        or jamo
        or _JOINER in (char, symbol[-1])
        or "🏻" <= char <= "🏿"
        or unicodedata.category(char)[0] == "M"
    )


def _without_padding(rows: Rows) -> Rows:
    """Where a mark shows the empty cells, blank fields round the grid are only a spreadsheet's margin."""
    cells = [cell for row in rows for cell in row]
    if "" not in cells or not _shows_empties(cells):
        return rows
    rows = [row for row in rows if any(row)]
    used = [column for row in rows for column, cell in enumerate(row) if cell]
    first, last = min(used), max(used)
    return [row[first : last + 1] for row in rows]


def _shows_empties(cells: list[str]) -> bool:
    kinds = set(cells) - {"", MINUS_ONE if cells.count(MINUS_ONE) <= 2 else ""}
    return any(map(is_empty_mark, kinds)) or sum(cells.count(cell) for cell in kinds if is_zero(cell)) > 2


def _counts_up(cells: list[str]) -> bool:
    """True of 0 1 2 …, 1 2 3 … or A B C …, after an optional corner."""
    count = len(cells)
    runs = [str(number) for number in range(count + 1)], [chr(ord("A") + number) for number in range(count)]
    body = [cell.upper() for cell in (cells[1:] if cells and is_empty_mark(cells[0]) else cells)]
    return len(body) > 2 and any(body == run[: len(body)] for run in (*runs, runs[0][1:]))


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
