"""A plain list of edges, such as `A B` on each line, perhaps under a title or a list of the posts."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from pathpairs.errors import FormatError
from pathpairs.trail.formats.edge_line import Row, rows_of
from pathpairs.trail.formats.edges import EXAMPLE, Edges, is_amount
from pathpairs.trail.formats.headings import are_ends
from pathpairs.trail.formats.lines import Line, check_other_lines, check_paths
from pathpairs.trail.park_fields import check_name

Parsed: TypeAlias = list[tuple[Line, list[Row]]]

_MOST_TITLES = 4
_NUMBERED = re.compile(r"(.+) (\d[\d.]*)")
_ADVICE = (
    "If it is a title or a heading, put # before it. "
    'If it is a path, put "from,to" above the list or move it down.'
)


def read_edge_list(lines: list[Line]) -> Edges:
    edges = Edges()
    parsed = _without_titles(list(_parsed(lines)), edges.notes)
    _part_lengths_from_names(parsed)
    for line, rows in parsed:
        for row in rows:
            _add(row, line, edges)
    lone = next((row.fields[0] for _, rows in parsed for row in rows if len(row.fields) == 1), None)
    if lone and any(len(name) > 1 for name in edges.names()):
        raise FormatError(f'"{lone}" could be one post or a path between two. {EXAMPLE}')
    return edges


def _parsed(lines: list[Line]) -> Iterator[tuple[Line, list[Row]]]:
    paths = others = 0
    for line in lines:
        try:
            rows = rows_of(line.text.strip())
        except FormatError as error:
            raise line.refused(f"{error} {EXAMPLE}") from None
        check_paths((paths := paths + len(rows)) - _MOST_TITLES * (len(lines) > 1))
        if rows:
            yield line, rows
        else:
            check_other_lines(others := others + 1)


def _add(row: Row, line: Line, edges: Edges) -> None:
    fields, link = row
    check_name(max(fields, key=len))
    if len(fields) == 1 and len(fields[0]) == 2 and fields[0].isalpha():
        fields = list(fields[0])
    elif len(fields) == 2 and not link and re.fullmatch(r"[A-Z]{2}[:=]", fields[0]) and is_amount(fields[1]):
        fields = [*fields[0][:2], fields[1]]
    if len(fields) > 2 and fields[0].endswith(":"):
        raise line.refused("lists a post's neighbours, and other lines do not. Write every line one way.")
    if not _is_a_path(Row(fields)):
        count = "has one name." if len(fields) == 1 else f"has {len(fields)} names."
        raise line.refused(f"{count} {EXAMPLE} A table with more columns needs a heading.")
    a, b = fields[0].removesuffix(":"), fields[1]
    if not (a and b) or {a, b} & {"-", "−"}:
        raise line.refused(f"has a path with no post at one end. {EXAMPLE}")
    if not link and "-" in a[1:] + b[1:] and f"{a} {b}" == line.text.strip():
        edges.notes.append(
            'A hyphen is read as part of a name. If it is a path, put spaces round it: "A - B".'
        )
    is_forward, is_back = link.endswith((">", "→", "⟶")), link.startswith(("<", "←"))
    a, b = (b, a) if is_back and not is_forward else (a, b)
    edges.add(a, b, is_forward != is_back, edges.length(fields[2], line) if len(fields) == 3 else None)


def _is_a_path(row: Row) -> bool:
    return len(row.fields) == 2 or (len(row.fields) == 3 and is_amount(row.fields[2]))


def _part_lengths_from_names(parsed: Parsed) -> None:
    """In `York - Leeds 24`, the number is a length if every path ends in one and no first name does."""
    rows = [row for _, each in parsed for row in each if len(row.fields) == 2]
    firsts = {row.fields[0] for row in rows}
    are_numbered = len(rows) > 1 and all(row.link and _NUMBERED.fullmatch(row.fields[1]) for row in rows)
    if are_numbered and not any(map(_NUMBERED.fullmatch, firsts)):
        for row in rows:
            row.fields[1:] = row.fields[1].rsplit(" ", 1)


def _without_titles(parsed: Parsed, notes: list[str]) -> Parsed:
    """A line that may be a title is skipped, refused or noted, and never made a path in silence."""
    uses = Counter(name for _, rows in parsed for row in rows for name in _names_in(row))
    for _ in range(_MOST_TITLES):
        if len(parsed) < 2 or len(parsed[0][1]) > 1:
            break
        (line, (row,)), rest = parsed[0], parsed[1:]
        others = uses - Counter(_names_in(row))
        if _is_heading(row, others):
            pass
        elif _is_title(line, row, rest, others, notes):
            notes.append(f"{line} is skipped, as a title or a list of the posts.")
        else:
            break
        parsed, uses = rest, others
    unlinked = [(line, row) for line, rows in parsed for row in rows if not row.link]
    if 2 * len(unlinked) < sum(len(rows) for _, rows in parsed):
        for line, row in unlinked:
            if all(uses[name] == 1 for name in row.fields):
                raise line.refused("may be a title, since it has no dash. If so, put # before it.")
    return parsed


def _is_heading(row: Row, others: Counter[str]) -> bool:
    return len(row.fields) > 1 and are_ends(*row.fields[:2]) and not any(map(others.get, row.fields[:2]))


def _is_title(line: Line, row: Row, rest: Parsed, others: Counter[str], notes: list[str]) -> bool:
    rows = [each for _, rows in rest for each in rows]
    names_all = len(row.fields) > 2 and len(rows) > 1 and others.keys() <= set(row.fields)
    if names_all and (not _is_a_path(row) or all(len(each.fields) < 3 for each in rows)):
        return True
    strangers = [name for name in _names_in(row) if name not in others]
    # Among letters or numbers, a word that is never seen again stands out.
    shapes = {_shape(name) for name in others if others[name] > 1} or set(map(_shape, others))
    stands_out = any(_shape(name) == "word" for name in strangers) and "word" not in shapes
    is_set_apart = not row.link and (rows[-1].link != "" or _has_columns(rest[-1][0]) > _has_columns(line))
    is_alone = len(strangers) == len(_names_in(row))
    if not _is_a_path(row):
        is_words = any(_shape(name) == "word" for name in strangers)
        return is_words and (
            stands_out
            or is_set_apart
            or (is_alone and len(row.fields) == 1)
            or line.text.strip().endswith(":")
        )
    if is_set_apart and (is_alone or stands_out):
        return True
    is_only_one_alone = is_alone and all(any(others[name] > 1 for name in _names_in(each)) for each in rows)
    is_like_the_rest = all(_shape(name) in set(map(_shape, others)) - {"word"} for name in strangers)
    if not row.link and (stands_out or (is_only_one_alone and not is_like_the_rest)):
        raise line.refused(f"may be a path or a heading. {_ADVICE}")
    if is_alone and not is_like_the_rest:
        notes.append(f"{line} is read as a path. If it is a title or a heading, put # before it.")
    return False


def _names_in(row: Row) -> list[str]:
    if len(row.fields) == 1 and re.fullmatch(r"[A-Z]{2}|[a-z]{2}", row.fields[0]):
        return list(row.fields[0])
    return [name.removesuffix(":") for name in (row.fields[:2] if _is_a_path(row) else row.fields)]


def _has_columns(line: Line) -> bool:
    return bool(re.search(r"\w.*[,;\t]\s*\S", line.text[:500]))


def _shape(name: str) -> str:
    if is_amount(name):
        return "number"
    if coded := re.fullmatch(r"([^\W\d]?)(\d*)", name):
        return f"{'capital' if coded[1].isupper() else 'letter'}{' and number' * bool(coded[2])}"
    return "word"
