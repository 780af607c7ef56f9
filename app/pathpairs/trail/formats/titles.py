"""What stands above a list of edges: a title, a heading, or a list of the posts.

Such a line often looks like a path. It is skipped where it clearly differs from the paths below, refused
where it may be either, and never made a path in silence.
"""

import re
from collections import Counter
from itertools import takewhile
from typing import TypeAlias

from pathpairs.trail.formats.edge_line import Row
from pathpairs.trail.formats.edges import is_amount
from pathpairs.trail.formats.headings import are_ends, are_twins, heading_doubts
from pathpairs.trail.formats.lines import Line

Parsed: TypeAlias = list[tuple[Line, list[Row]]]

MOST_TITLES = 4

_CAPTION = re.compile(
    r".*:|(?>(?:(?:nodes|vertices|posts|edges|paths|[nm]) ?[:=] ?\d++[ ,;]*+)+)", re.IGNORECASE
)
_SECTIONS = {"nodes", "vertices", "posts", "edges", "paths"}
_UNCLEAR = (
    "may be a path or a heading. If it is a title or a heading, put # before it. "
    'If it is a path, put "from,to" above the list or move it down.'
)


def without_titles(parsed: Parsed, notes: list[str]) -> Parsed:
    parsed = _without_posts(parsed, notes)
    uses = Counter(name for _, rows in parsed for row in rows for name in _names_in(row))
    for _ in range(MOST_TITLES):
        if len(parsed) < 2 or len(parsed[0][1]) > 1:
            break
        (line, (row,)), rest = parsed[0], parsed[1:]
        others = uses - Counter(_names_in(row))
        if len(row.fields) > 1 and are_ends(*row.fields[:2]) and not any(map(others.get, row.fields[:2])):
            notes += heading_doubts(line, row.fields[:2], others)
            return rest
        if not _is_title(line, row, rest, others, notes):
            break
        notes.append(f"{line} is skipped, as a title or a list of the posts.")
        parsed, uses = rest, others
    unlinked = [(line, row) for line, rows in parsed for row in rows if not row.link]
    if 2 * len(unlinked) < sum(len(rows) for _, rows in parsed):
        for line, row in unlinked:
            if all(uses[name] == 1 for name in row.fields):
                raise line.refused("may be a title, since it has no dash. If so, put # before it.")
    return parsed


def _without_posts(parsed: Parsed, notes: list[str]) -> Parsed:
    """Every post on a line of its own, and then the paths."""
    top = list(takewhile(lambda entry: len(entry[1]) == len(entry[1][0].fields) == 1, parsed))
    listed = {rows[0].fields[0] for _, rows in top}
    listed -= {name for name in listed if name.lower().removesuffix(":") in _SECTIONS}
    rest = parsed[len(top) :]
    if len(listed) < 2 or not rest or any(set(_names_in(row)) - listed for _, rows in rest for row in rows):
        return parsed
    notes.append(f"Lines {top[0][0].number} to {top[-1][0].number} are read as a list of the posts.")
    return rest


def _is_title(line: Line, row: Row, rest: Parsed, others: Counter[str], notes: list[str]) -> bool:
    """`others` counts the names in the rest."""
    rows = [each for _, rows in rest for each in rows]
    if _CAPTION.fullmatch(line.text.strip()) and not row.link:
        return True
    if len(row.fields) > 2 and len(rows) > 1 and others.keys() <= set(row.fields):
        if not row.is_a_path:
            return True
        if all(len(each.fields) < 3 for each in rows):
            raise line.refused(
                "may be a list of the posts, or the only path with a length. If a list, delete it."
            )
    if row.is_a_path and len(row.fields) == len(rows[0].fields) == 3:
        return False
    strangers = [name for name in _names_in(row) if name not in others]
    is_alone, shapes = len(strangers) == len(_names_in(row)), set(map(_shape, strangers))
    usual = {_shape(name) for name in others if others[name] > 1} or set(map(_shape, others))
    # Among letters or numbers, a word that is never seen again stands out.
    stands_out = "word" in shapes - usual
    is_set_apart = not row.link and (rows[-1].link != "" or _has_columns(rest[-1][0]) > _has_columns(line))
    if not row.is_a_path:
        return "word" in shapes and (stands_out or is_set_apart or (is_alone and len(row.fields) == 1))
    is_only_one_alone = is_alone and all(any(others[name] > 1 for name in _names_in(each)) for each in rows)
    is_unlike = is_alone and shapes.isdisjoint(usual) and "word" not in usual
    if not row.link and (is_unlike or (is_set_apart and (is_alone or stands_out))):
        return True
    if (
        not row.link
        and is_only_one_alone
        and are_twins(*row.fields[:2])
        and not any(row.fields[0][:-1] in name for name in others)
    ):
        return True
    if (stands_out and (is_alone or not row.link)) or (
        is_only_one_alone and "word" in shapes and not row.link
    ):
        raise line.refused(_UNCLEAR)
    if is_only_one_alone or (is_alone and "word" in shapes):
        notes.append(f"{line} is read as a path. If it is a title or a heading, put # before it.")
    return False


def _names_in(row: Row) -> list[str]:
    if len(row.fields) == 1 and re.fullmatch(r"[A-Z]{2}|[a-z]{2}", row.fields[0]):
        return list(row.fields[0])
    return [name.removesuffix(":") for name in (row.fields[:2] if row.is_a_path else row.fields)]


def _has_columns(line: Line) -> bool:
    return bool(re.search(r"\w.*[,;\t]\W*\w", line.text[:500]))


def _shape(name: str) -> str:
    if is_amount(name):
        return "number"
    if coded := re.fullmatch(r"([^\W\d]?)(\d*)", name):
        return f"{'capital' if coded[1].isupper() else 'letter'}{' and number' * bool(coded[2])}"
    return "word"
