"""Lists of coordinates, which are told only to be refused. Some of them would pass for narrow grids."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain, groupby, islice

from pathpairs.errors import FormatError, PathPairsError
from pathpairs.numberlink.formats.parsed import Entry, Parsed

_ADVICE = (
    "could mean rows or columns first, counted from 0 or 1. Write the puzzle as a grid, or as JSON like "
    '{"width": 3, "height": 1, "pairs": [[[0, 0], [0, 2]]]}, where a cell is [row, column] from 0.'
)
_LONGEST_SAMPLE = 50_000
_MOST_TRIED = 20

_REMARK = re.compile(r"(?:^|\s)(?://|[#%]++ ).*")
_ROW_OF_A_GRID = re.compile(r"^(?:[\w#]{1,3}+[ ,;|\t]*+|[._·*-][ ,;|\t]*+|[ ,;|\t]){3,400}$", re.MULTILINE)
_EMPTY_CELL = re.compile(
    r"""[0-9] {3,}+\n|[,;\t] *+[,;\t] *+\w|[(,[] *+(?:[-._]|None|null|-1|["'][. ]?["']) *+[]),]"""
)
_NUMBER = re.compile(r"(?<![\w#.])[0-9]++(?![a-z]{2}|\.\.)|(?<=[0-9][x×])[0-9]++")
_SHORT_GROUP = re.compile(r"[({[][^][(){}]{0,200}+[])}]")
_BETWEEN_RECORDS = re.compile(r"[][(){}<\n]|(?<![-=])>")
_BETWEEN_LISTS = re.compile(r"[;|/]")

_POINT = r"[({<[]\s*+[0-9]{1,3}+\s*+[,; ]\s*+[0-9]{1,3}+\s*+[])}>]"
_GROUPED_POINTS = re.compile(rf"[({{[]\s*+{_POINT}[\s,]*+{_POINT}\s*+[])}}]")
_PLAIN_LIST = re.compile(
    rf"(?P<header>\s*+(?:\w++: *+)?[0-9])?[^{{[]*+[{{[](?:(?![(<]){_POINT}|[\s,]){{1,999}}[]}}];?\s*+"
)
_LABELLED_POINT = re.compile(
    r"^ *+(?:([^\W\d]++)\W++[0-9]++\W[0-9]++|[0-9]++\W[0-9]++\W++([^\W\d]++)) *+$", re.M
)
_NAMED_AXIS = re.compile(
    r"""(?:(?<![a-z])|(?<=start)|(?<=end)|(?<=\b[se]))(?:(x|r|rows?|i)|y|c|col(?:umn)?s?|j)"""
    r"""(?:s|[12]|_?(?:start|end|from|to))?["']?\s*+[=:]\s*+(["'[]?)\s*+[0-9]""",
    re.IGNORECASE,
)
_NAMED_LIST = re.compile(
    r"""(?:coord|point|terminal|start|source|ends\b|pairs\b)\w{0,20}+["']?\s*+[=:]\s*+(?:array[^[\n]{0,60}+)?\[""",
    re.IGNORECASE,
)
_NAMED_CELLS = re.compile(
    r"\b(r[0-9]++c[0-9]++|[a-z][0-9]{1,2}+)[-–>, \t]{1,4}+(?!\1\b)[a-z][0-9]", re.IGNORECASE
)


class _Likeness(Enum):
    NONE = auto()
    SLIGHT = auto()
    """It could as well be a grid with one slip in it."""
    STRONG = auto()
    """It is no grid, unless it makes a sound one."""
    CERTAIN = auto()


def lists_coordinates(text: str) -> bool:
    """For text in which no grid was found."""
    return _likeness(_sample(text)) is not _Likeness.NONE


def coordinates_error() -> FormatError:
    return FormatError(f"This looks like a list of coordinates, which {_ADVICE}")


def unless_coordinates(text: str, entries: Iterator[Entry]) -> Iterator[Entry]:
    """The entries that reading the text as grids gave, or else one error that says what the text is."""
    sample = _sample(text)
    likeness = _likeness(sample)
    if likeness is _Likeness.NONE:
        return entries
    first = list(islice(entries, _MOST_TRIED))
    if likeness is not _Likeness.CERTAIN and any(_is_sound(entry, sample) for entry in first):
        return chain(first, entries)
    if likeness is _Likeness.SLIGHT and first and isinstance(first[0], PathPairsError):
        first[0].args = (f"{first[0]} If these are coordinates, they {_ADVICE}",)
        return chain(first, entries)
    return iter([coordinates_error()])


def _sample(text: str) -> str:
    """The start of the text, without its comments."""
    start = text if len(text) <= _LONGEST_SAMPLE else text[:_LONGEST_SAMPLE].rstrip("0123456789, ")
    return _REMARK.sub("", start)


def _is_sound(entry: Entry, text: str) -> bool:
    """Coordinates make a legal grid only by chance, which shows in its header, its labels or its crowding."""
    from pathpairs.numberlink.formats.loose.headers import agree, is_header

    if not isinstance(entry, Parsed):
        return False
    puzzle = entry.puzzle
    above = [line for line in text.split("\n") if line.strip()][: -puzzle.height]
    headers = [line for line in above[:2] if is_header(line)]
    is_full = 2 * len(puzzle.pairs) + len(puzzle.holes) == puzzle.width * puzzle.height
    return (
        (not entry.notes or agree(headers, puzzle))
        and not any(re.search(r".[][(){}]|[][(){}].", label) for label in puzzle.labels)
        and not (is_full and any(second not in puzzle.neighbours(first) for first, second in puzzle.pairs))
    )


def _likeness(text: str) -> _Likeness:
    if not _NUMBER.search(text) and not _NAMED_CELLS.search(text):
        return _Likeness.NONE
    if _EMPTY_CELL.search(text) or any(map(_shows_empty_cells, _ROW_OF_A_GRID.findall(text))):
        return _Likeness.NONE
    records = _records(text)
    run = max((list(run) for _, run in groupby(records, len)), key=lambda run: sum(map(len, run)), default=[])
    is_all_there_is = all(len(record) <= max(3, len(run[0])) for record in records)
    # The first record may be a header as long as the rest.
    if is_all_there_is and (_are_ends(run) or (len(run) > 2 and len(run[0]) < 4 and _are_ends(run[1:]))):
        if len(run[0]) == 2:
            return _Likeness.CERTAIN if _are_marked_as_points(text) else _Likeness.STRONG
        return _Likeness.SLIGHT if _is_nearly_a_grid(run) else _Likeness.STRONG
    is_named = _names_both_axes(text) or _NAMED_LIST.search(text) or _names_cells(text)
    is_mostly_zeros = 2 * sum(record.count(0) for record in run) > sum(map(len, run)) > 8
    is_likely = (is_named and not is_mostly_zeros) or _GROUPED_POINTS.search(text)
    return _Likeness.STRONG if is_likely else _Likeness.NONE


def _shows_empty_cells(row: str) -> bool:
    """A dash or two may only join one cell's coordinates to the other's."""
    words = re.sub("[,;|]", " ", row).split()
    cells = "".join(words)
    if {".", "_", "·", "*"} & set(words[1:]):
        return True
    return (len(words) > 1 or any(map(str.isalnum, cells))) and 3 * sum(map(cells.count, "._·*-")) >= len(
        cells
    )


def _records(text: str) -> list[list[int]]:
    """The numbers in each innermost bracket, or on each line, where there are several."""
    text = _SHORT_GROUP.sub(lambda group: _on_one_line(group[0]), text)
    parts = _BETWEEN_RECORDS.split(text)
    parts = [each for part in parts for each in (_BETWEEN_LISTS.split(part) if _has_lists(part) else [part])]
    numbers = (_NUMBER.findall(part) for part in parts)
    return [[int(number[:9]) for number in found] for found in numbers if len(found) > 1]


def _on_one_line(group: str) -> str:
    return group.replace("\n", " ") if len(_NUMBER.findall(group)) <= 5 else group


def _has_lists(part: str) -> bool:
    """Otherwise semicolons and bars part single numbers."""
    return bool(re.search(r"[0-9](?:, ?| )[0-9]", part))


def _are_ends(records: list[list[int]]) -> bool:
    """Each record is one cell or two, perhaps with a label at either end, and no cell comes twice."""
    size = len(records[0]) if records else 0
    if not 2 <= size <= 5 or (len(records) < 2 and size < 4):
        return False
    for labelled in (records, [record[::-1] for record in records]):
        labels = Counter(record[0] for record in labelled if size % 2)
        numbers = [number for record in labelled for number in record[size % 2 :]]
        cells = set(zip(numbers[::2], numbers[1::2], strict=True))
        if 2 * len(cells) == len(numbers) and set(labels.values()) <= {2 if size == 3 else 1}:
            return max(numbers) < 1000
    return False


def _are_marked_as_points(text: str) -> bool:
    """A grid two cells wide is not written in tuples, nor with words down one side and numbers beside."""
    points = re.findall(_POINT, text)
    if (plain := _PLAIN_LIST.fullmatch(text)) and (plain["header"] or len(points) == 2):
        return False
    if points and len(points) % 2 == 0 and len(set(points)) == len(points):
        return True
    labels = Counter(before or after for before, after in _LABELLED_POINT.findall(text))
    return len(labels) > 1 and set(labels.values()) == {2}


def _is_nearly_a_grid(records: list[list[int]]) -> bool:
    counts = Counter(chain(*records))
    return counts.pop(0, 0) > 1 and sum(abs(count - 2) for count in counts.values()) <= 2


def _names_both_axes(text: str) -> bool:
    """Once each would only be the size, unless they are lists."""
    counts: Counter[bool] = Counter()
    for first_axis, opening in _NAMED_AXIS.findall(text):
        counts[bool(first_axis)] += 2 if opening == "[" else 1
    return min(counts[True], counts[False]) > 1


def _names_cells(text: str) -> bool:
    """Most lines name two cells, like a1 c3 or r1c1-r3c3."""
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith(("walls", "warps"))]
    return 2 * sum(bool(_NAMED_CELLS.search(line)) for line in lines) >= max(3, len(lines))
