"""A park from a plain list of edges, such as `A B` on each line."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from pathpairs.errors import FormatError, LimitError, printable
from pathpairs.trail.layout import on_a_circle
from pathpairs.trail.park import Park
from pathpairs.trail.park_fields import MAX_PATHS, check_name

EXAMPLE = 'Put two names on each line, such as "A B" or "New York - Boston".'

_PLAIN = re.compile(r"(\w++)(?:[ \t]++|[,;-]| - )(\w++)")
_QUOTED = re.compile(r""""([^"]*)"|“([^“”]*)”|(?<!\w)'([^']*)'(?!\w)""")
_FIRST_STAND_IN = 0xF0000
"""A quoted name is held as one private-use character while its line is taken apart."""
_STAND_IN = re.compile("[\U000f0000-\U0010ffff]")
_MOST_QUOTED = 0x20000
_COMMENT = re.compile(r"(?:^|\s)(?:#(?!\d)|//).*|^(?:%|```).*")
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+")
_GRAPHVIZ_FRAME = re.compile(r"^(?:strict )?(?:di)?graph\b[^{]*\{")
_ATTRIBUTES = re.compile(r"\s(?:\[\w+ ?=[^][]*\]|\{\}|\{[^{}:]*:[^{}]*\})")
_SET_NAME = re.compile(r"^\w+ ?[=:] ?(?=[{[(])")
_BRACKETED = re.compile(r"[([{]([^][(){}]*)[])}]")
_ARROW = re.compile(r"[-=]>|<-|[→←]")
_LINK = re.compile(r"<?(?:-{2,}+|[–—])>?|<[-=]++>?|(?<![-=])[-=]++>|[→←↔]|\s(?:[-−]|to)\s")
_HYPHEN = re.compile("[-−]")
_COLUMNS = re.compile(r"[,;\t|，]")
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_WITH_LENGTH = re.compile(
    r"(\w|\d++) ?(?:[-–—→]++>?) ?(\w|\d++)[:,;\t ]++(\d[\d.]*+)"
    r"|(\w++) (?:[-–—→]++>?) (\w++)[:,;\t] ?(\d[\d.]*+)"
)
"""`A-B 3` or `York - Leeds: 24`, but not `Hall - Room 2`."""
_SPACED_EDGES = re.compile(r"\w-\w(?: +\w-\w)+|\d++-\d++(?: +\d++-\d++)+|[A-Z]{2}(?: +[A-Z]{2}){2,}")
_HEADINGS = re.compile(
    r"from to|source (?:target|destination)|src (?:dst|dest)|start (?:end|finish)|origin destination"
    r"|(node|vertex|post) ?_?[1a] \1 ?_?[2b]"
)
_WORD = re.compile(r"\w++")
_LONGEST_SHOWN = 40
_MOST_LINES = 2_000_000
"""A spreadsheet may save a million blank rows."""
_MOST_OTHER_LINES = 200_000
_LONGEST_LINE = 4_000_000
_MOST_WORDS = 3 * MAX_PATHS


@dataclass(frozen=True)
class ParkReading:
    park: Park
    notes: tuple[str, ...] = ()
    """Whatever was dropped or guessed."""
    is_placed: bool = True
    """False while the posts only stand on a circle, to be laid out if anybody is to see them."""


def read_edge_list(text: str) -> ParkReading:
    edges: list[tuple[str, str]] = []
    lone: list[str] = []
    notes: dict[str, None] = {}
    other_lines = 0
    for number, written in _written_lines(text):
        try:
            rows = _rows(written.strip(), notes)
            if not rows or (not edges and _HEADINGS.fullmatch(" ".join(rows[0][:2]).lower())):
                if (other_lines := other_lines + 1) > _MOST_OTHER_LINES:
                    raise LimitError(f"Too many lines hold no path; the limit is {_MOST_OTHER_LINES:,}.")
                continue
            _check_paths(len(edges) + len(rows))
            for row in rows:
                check_name(max(row, key=len, default=""))
                edges.append(_edge(row, notes))
                lone += row if len(row) == 1 else ()
        except FormatError as error:
            shown = written.strip()[:_LONGEST_SHOWN] + "…" * (len(written.strip()) > _LONGEST_SHOWN)
            raise FormatError(f"Line {number}, {shown!r}, {error} {EXAMPLE}") from None
    if not edges:
        raise FormatError(f"There is no park to read. {EXAMPLE}")
    names = _in_order(list(dict.fromkeys(name for edge in edges for name in edge)))
    if lone and any(len(name) > 1 for name in names):
        raise FormatError(f'"{lone[0]}" could be one post or a path between two. {EXAMPLE}')
    post_of = {name: post for post, name in enumerate(names)}
    park = Park(on_a_circle(len(names)), tuple((post_of[a], post_of[b]) for a, b in edges), tuple(names))
    return ParkReading(park, (*notes, *_doubts(edges, names)), is_placed=False)


def _written_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number. The limits are checked first, as that is quick."""
    if text.count("\n") > _MOST_LINES:
        raise LimitError(f"The list has too many lines; the limit is {_MOST_LINES:,}.")
    for number, line in enumerate(text.splitlines(), 1):
        if len(line) > _LONGEST_LINE:
            raise LimitError(f"Line {number} has {len(line):,} characters; the limit is {_LONGEST_LINE:,}.")
        if len(line) > _MOST_WORDS and next(islice(_WORD.finditer(line), _MOST_WORDS, None), None):
            raise LimitError(
                f"Line {number} has too many words; the limit is {_MOST_WORDS:,}, for {MAX_PATHS:,} paths."
            )
        if line.strip(" \t,;"):
            yield number, line


def _check_paths(count: int) -> None:
    if count > MAX_PATHS:
        raise LimitError(f"The park has too many paths; the limit is {MAX_PATHS:,}.")


def _rows(line: str, notes: dict[str, None]) -> list[list[str]]:
    """The fields of each edge on a line."""
    if plain := _PLAIN.fullmatch(line):
        return [list(plain.groups())]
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

    line = _COMMENT.sub("", _QUOTED.sub(hold, _STAND_IN.sub("", line)))
    for decoration in (_GRAPHVIZ_FRAME, _ATTRIBUTES, _SET_NAME, _BULLET):
        line = decoration.sub("", line)
    if _ARROW.search(re.sub("<[-=]++>", "", line)):
        notes["Arrows are read as plain paths, which can be walked either way."] = None
    line = line.strip()
    if line.endswith(".") and line.count(".") == 1 and _HYPHEN.search(line):
        line = line[:-1]
    if measured := _WITH_LENGTH.fullmatch(line):
        return [[field for field in measured.groups() if field]]
    bracketed = _BRACKETED.findall(line) if line.startswith(("(", "[", "{")) else []
    if bracketed and _BRACKETED.sub("", line).strip("()[]{},;. \t"):
        raise FormatError("has names both inside and outside its brackets.")
    _check_paths(len(bracketed))
    parts = bracketed or [line.strip("[]{}")]
    rows = [row for part in parts for row in _split(part)]
    if len(rows) == 1 and " ".join(rows[0]) == line and re.search(r"\w-\w", line):
        notes['A hyphen is read as part of a name. If it is a path, put spaces round it: "A - B".'] = None
    return [[restored(field) for field in row] for row in rows]


def _split(text: str) -> list[list[str]]:
    """Commas part whole edges if each part is one, as in `A-B, B-C`. Otherwise they part the two names."""
    columns = [column.strip() for column in _COLUMNS.split(text) if column.strip()]
    if len(columns) == 1 and _SPACED_EDGES.fullmatch(columns[0]):
        return [edge.split("-") for edge in columns[0].split()]
    if len(columns) == 1:
        return _chain(columns[0]) or [columns[0].split()]
    # One column that is a path makes every column one.
    are_paths = bool(columns and _chain(columns[0]))
    _check_paths(len(columns) if are_paths else len(columns) // 2)
    chains = [_chain(column) for column in (columns if are_paths else columns[:1])]
    if all(chains) and not _are_two_hyphenated_names(text, chains):
        return [row for chain in chains for row in chain]
    if len(columns) > 1 and all(re.fullmatch(r"[^\W\d] [^\W\d]|\d+ \d+", column) for column in columns):
        return [column.split() for column in columns]
    if len(columns) > 2 and all(re.fullmatch(r"[^\W\d]{2}|\w+ \w+", column) for column in columns):
        return [column.split() for column in columns]
    if ";" in text and all(part.count(",") == 1 for part in text.rstrip("; ").split(";")):
        return [columns[first : first + 2] for first in range(0, len(columns), 2)]
    if any(_LINK.search(column) for column in columns):
        raise FormatError("mixes paths with single names.")
    return [columns] if columns else []


def _are_two_hyphenated_names(text: str, chains: list[list[list[str]]]) -> bool:
    """As in `Saint-Denis, Aix-en-Provence`, but not `A-B, C-D` or `Rome-Paris, Paris-Bonn`."""
    if len(chains) != 2 or _LINK.search(text) or not re.search(r"[^\W\d]{3}", text):
        return False
    one, other = chains
    if len(one) == len(other) == 1 and set(one[0]).isdisjoint(other[0]):
        raise FormatError(
            "could be two paths or two names. Put spaces round each path's dash, or quote the names."
        )
    return len(one) > 1 or len(other) > 1


def _chain(text: str) -> list[list[str]]:
    """The edges of `A - B - C`. A bare hyphen parts names only where no space could."""
    link = _LINK if _LINK.search(text) or re.search(r"[^-−\s]\s+(?:[^-−\s]|-\d)", text) else _HYPHEN
    names = [name.strip() for name in link.split(text)]
    if len(names) > 1 and not all(names):
        if link is _HYPHEN:
            return []
        raise FormatError("has a path with no post at one end.")
    return [list(pair) for pair in pairwise(names)]


def _edge(row: list[str], notes: dict[str, None]) -> tuple[str, str]:
    if len(row) == 1 and len(row[0]) == 2 and row[0].isalpha():
        return row[0][0], row[0][1]
    if len(row) > 2 and row[0].endswith(":"):
        raise FormatError("lists a post's neighbours, which may name each path once or twice.")
    if len(row) == 3 and _NUMBER.fullmatch(row[2]):
        notes[
            "A number after two names is taken for a length and ignored. Repeat a line for a second path."
        ] = None
    elif len(row) != 2:
        raise FormatError("has one name." if len(row) == 1 else f"has {len(row)} names.")
    a, b = row[0].removesuffix(":"), row[1]
    if not (a and b) or {a, b} & {"-", "−"}:
        raise FormatError("has a path with no post at one end.")
    return a, b


def _in_order(names: list[str]) -> list[str]:
    """Numbers and single letters are sorted, so that post 0 is "0" or "A". Words stay as they came."""
    if all(name.isdecimal() or len(name) == 1 for name in names):
        return sorted(names, key=lambda name: (len(name), name))
    return names


def _doubts(edges: list[tuple[str, str]], names: list[str]) -> list[str]:
    doubts = []
    spellings: dict[str, str] = {}
    for name in names:
        if (first := spellings.setdefault(name.casefold(), name)) != name:
            doubts.append(printable(f'"{first}" and "{name}" are read as different posts.'))
            break
    counts = Counter(edge for edge in edges if edge[0] != edge[1])
    if len(counts) > 2 and all(counts[b, a] == count for (a, b), count in counts.items()):
        doubts.append("Every path is listed in both directions, and so is read as two. List each one once.")
    others = {name for edge in edges[1:] for name in edge}
    if edges[0] == (str(len(others)), str(len(edges) - 1)) and all(map(str.isdecimal, others)):
        doubts.append("The first line is read as a path. If it counts the posts and paths, delete it.")
    return doubts
