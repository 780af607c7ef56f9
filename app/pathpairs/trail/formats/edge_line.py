"""One typed line of a list of edges, taken apart: `A B`, `A-B, B-C`, `A -> B 3` or `(A, B), (B, C)`."""

import re
from itertools import pairwise
from typing import NamedTuple

from pathpairs.errors import FormatError
from pathpairs.trail.formats.edges import is_amount
from pathpairs.trail.formats.lines import check_paths

LINK = re.compile(r"(<?(?:-{2,}+|[–—])>?|<[-=]++>?|(?<![-=])[-=]++>|[→←↔⟶]|\s(?:[-−]|to)\s)")

_PLAIN = re.compile(r"(\w++)(?:([ \t,;])(\w++)(?:\2([\d.]++))?|(-| - | ?-> ?)(\w++))")
_QUOTED = re.compile(r""""([^"]*)"|“([^“”]*)”|(?<!\w)'([^']*)'(?!\w)""")
_FIRST_STAND_IN = 0xF0000
"""A quoted name is held as one private-use character while its line is taken apart."""
_STAND_IN = re.compile("[\U000f0000-\U0010ffff]")
_MOST_QUOTED = 0x20000
_COMMENT = re.compile(r"\s(?:#(?!\d)|//).*")
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+")
_WEIGHT = re.compile(r"""\s[{[][^][{}]{0,200}?\b(?:weight|length)['"]? ?[:=] ?([-+.\de]++)[^][{}]*+[]}]""")
_ATTRIBUTES = re.compile(r"\s(?:\[\w+ ?=[^][]*\]|\{\}|\{[^{}:]*:[^{}]*\})")
_SET_NAME = re.compile(r"^\w+ ?[=:] ?(?=[{[(])|^(?:edges|paths): ?", re.IGNORECASE)
_BRACKETED = re.compile(r"[([{]([^][(){}]*)[])}]")
_HYPHEN = re.compile("([-−])")
_COLUMNS = re.compile(r"[,;\t|，]")
_DECIMAL_COMMA = re.compile(r"[^;\t,]++([;\t])[^;\t,]++\1 ?\d++,\d++")
_AND = re.compile(r"(?<=\S),? (?:and|&) (?=[\w ]{1,200}?(?:[-–—→<]| to )|(?:[A-Z] ?[A-Z]|\d++ \d++)\.?$)")
_SHORT_EDGE = re.compile(r"(?:^|, ?)(?:[A-Z] ?[A-Z]|\d++ \d++)$")
_EMPTY_CELL = re.compile(r"\w ?([,;]) ?\1 ?\w")
_SPACED_EDGE = re.compile(r"(?:\w++(?:--++|<?->|<-|[–→])\w++|\w-\w|\d++-\d++)(?::[\d.]++)?")
_LAST_NUMBER = re.compile(r"(?:[:=,;\t]\s?| ?\(| )(-?\d[\d.]*+)\)?$")
_SPACED_PAIRS = re.compile(r"[A-Z]{2}(?: +[A-Z]{2}){2,}")


class Row(NamedTuple):
    """What may be one path: two names, and perhaps a length."""

    fields: list[str]
    link: str = ""
    """The dash or arrow between the names, if there is one."""

    @property
    def is_a_path(self) -> bool:
        return len(self.fields) == 2 or (len(self.fields) == 3 and is_amount(self.fields[2]))


def rows_of(line: str) -> list[Row]:
    """A FormatError's message goes on from the line's number."""
    if plain := _PLAIN.fullmatch(line):
        return [Row(list(filter(None, plain.group(1, 3, 6, 4))), (plain[5] or "").strip())]
    if decimal := _DECIMAL_COMMA.fullmatch(line):
        return [Row([field.strip(' "') for field in line.split(decimal[1])])]
    quoted: list[str] = []

    def hold(match: re.Match[str]) -> str:
        if len(quoted) == _MOST_QUOTED:
            raise FormatError("has too many names for one line.")
        quoted.append(match[match.lastindex or 0])
        return chr(_FIRST_STAND_IN + len(quoted) - 1)

    def restored(field: str) -> str:
        if quoted:
            field = _STAND_IN.sub(lambda held: quoted[ord(held[0]) - _FIRST_STAND_IN], field)
        return " ".join(field.split())

    weight = _WEIGHT.search(line)
    line = _QUOTED.sub(hold, _STAND_IN.sub("", line))
    for decoration in _COMMENT, _ATTRIBUTES, _SET_NAME, _BULLET:
        line = decoration.sub("", line)
    rows = [row for part in _parts(line.strip()) for row in _split(part)]
    if weight and len(rows) == 1:
        rows[0].fields.append(weight[1])
    return [Row(list(map(restored, fields)), link) for fields, link in rows]


def _parts(line: str) -> list[str]:
    if line.endswith(".") and line.count(".") == 1 and _HYPHEN.search(line):
        line = line[:-1]
    if last := _AND.search(line):
        before = line[: last.start()]
        if LINK.search(before) or "-" in before or _SHORT_EDGE.search(before[-40:]):
            line = _AND.sub(", ", line).removesuffix(".")
    if _EMPTY_CELL.search(line):
        raise FormatError("has an empty cell between two others.")
    bracketed = _BRACKETED.findall(line) if line.startswith(("(", "[", "{")) else []
    if bracketed and _BRACKETED.sub("", line).replace("and", "").strip("()[]{},;. \t"):
        raise FormatError("has names both inside and outside its brackets.")
    check_paths(len(bracketed))
    return bracketed or [line.strip("[]{}")]


def _split(text: str) -> list[Row]:
    """Commas part whole edges if each part is one, as in `A-B, B-C`. Otherwise they part the two names."""
    columns = [column.strip() for column in _COLUMNS.split(text) if column.strip()]
    if len(columns) == 1 and _SPACED_PAIRS.fullmatch(columns[0]):
        return [Row([pair]) for pair in columns[0].split()]
    if len(columns) == 1 and all(map(_SPACED_EDGE.fullmatch, columns[0].split())):
        columns = columns[0].split()
    if len(columns) == 2 and (measured := _measured(", ".join(columns))):
        return measured
    if len(columns) == 1:
        return _chain(columns[0]) or [Row(columns[0].split())]
    # One column that is a path makes every column one.
    are_paths = bool(columns and _chain(columns[0]))
    check_paths(len(columns) if are_paths else len(columns) // 2)
    chains = [_chain(column) for column in (columns if are_paths else columns[:1])]
    if all(chains) and not _are_two_hyphenated_names(text, chains):
        return [row for chain in chains for row in chain]
    if len(columns) > 1 and all(
        re.fullmatch(r"(?:[^\W\d] [^\W\d]|\d+ \d+)(?: [\d.]+)?", column) for column in columns
    ):
        return [Row(column.split()) for column in columns]
    if len(columns) > 2 and all(re.fullmatch(r"[^\W\d]{2}|\w+ \w+", column) for column in columns):
        return [Row(column.split()) for column in columns]
    if ";" in text and all(part.count(",") == 1 for part in text.rstrip("; ").split(";")):
        return [Row(columns[first : first + 2]) for first in range(0, len(columns), 2)]
    if any(LINK.search(column) for column in columns):
        raise FormatError("mixes paths with single names.")
    return [Row(columns)] if columns else []


def _are_two_hyphenated_names(text: str, chains: list[list[Row]]) -> bool:
    """As in `Saint-Denis, Aix-en-Provence`, but not `A-B, C-D` or `Rome-Paris, Paris-Bonn`."""
    if len(chains) != 2 or LINK.search(text) or not re.search(r"[^\W\d]{3}", text):
        return False
    one, other = chains
    if len(one) == len(other) == 1 and set(one[0].fields).isdisjoint(other[0].fields):
        raise FormatError(
            "could be two paths or two names. Put spaces round each path's dash, or quote the names."
        )
    return len(one) > 1 or len(other) > 1


def _measured(text: str) -> list[Row]:
    """`A-B 3`, `York - Leeds: 24` or `York - Leeds (24)`, but not `Hall - Room 2`."""
    number = _LAST_NUMBER.search(text)
    path = text[: number.start()].strip() if number else ""
    rows = (
        []
        if LINK.fullmatch(f" {path.rpartition(' ')[2]} ") or path.endswith(tuple("-–—>→←↔⟶"))
        else _linked(path)
    )
    if not number or len(rows) != 1:
        return []
    a, b = rows[0].fields
    if number[0] == f" {number[1]}" and len(b) > 1 and not b.isdecimal():
        return []
    return [Row([a, b, number[1]], rows[0].link)]


def _chain(text: str) -> list[Row]:
    return _measured(text) or _linked(text)


def _linked(text: str) -> list[Row]:
    """The edges of `A - B - C`. A bare hyphen parts names only where no space could."""
    link = LINK if LINK.search(text) or re.search(r"[^-−\s]\s+(?:[^-−\s]|-\d)", text) else _HYPHEN
    parts = [part.strip() for part in link.split(text)]
    if len(parts) > 1 and not all(parts):
        if link is _HYPHEN:
            return []
        raise FormatError("has a path with no post at one end.")
    if any(re.fullmatch(r"\w ?[/&+] ?\w", name) for name in parts[2:-1:2]):
        raise FormatError("may be several paths. Put commas between them.")
    return [Row(list(ends), link) for ends, link in zip(pairwise(parts[::2]), parts[1::2], strict=True)]
