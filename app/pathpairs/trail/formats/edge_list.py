"""A plain list of edges, such as `A B` on each line, perhaps under a title or a list of the posts."""

import re
from collections.abc import Iterator

from pathpairs.errors import FormatError
from pathpairs.trail.formats.edge_line import Row, rows_of
from pathpairs.trail.formats.edges import EXAMPLE, Edges, is_amount
from pathpairs.trail.formats.lines import Line, check_other_lines, check_paths
from pathpairs.trail.formats.titles import MOST_TITLES, Parsed, without_titles
from pathpairs.trail.park_fields import check_name

_NUMBERED = re.compile(r"(.+) (\d[\d.]*)")


def read_edge_list(lines: list[Line]) -> Edges:
    check_paths(sum(bool(line.text.strip("[]{}(), \t")) for line in lines) - MOST_TITLES)
    edges = Edges()
    parsed = without_titles(list(_parsed(lines)), edges.notes)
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
    for at, line in enumerate(lines):
        try:
            rows = rows_of(line.text.strip())
        except FormatError as error:
            raise line.refused(f"{error} {EXAMPLE}") from None
        check_paths((paths := paths + len(rows)) - MOST_TITLES * (len(lines) > 1))
        if at >= MOST_TITLES and rows and len(rows[0].fields) > 1 and not rows[0].is_a_path:
            # It is no title, so the rest need not be read.
            raise _miscounted(rows[0].fields, line)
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
    if not Row(fields).is_a_path or (len(fields) > 2 and fields[0].endswith(":")):
        raise _miscounted(fields, line)
    a, b = fields[0].removesuffix(":"), fields[1]
    if not (a and b) or {a, b} & {"-", "−"}:
        raise line.refused(f"has a path with no post at one end. {EXAMPLE}")
    if any(name.count("(") != name.count(")") for name in (a, b)) and '"' not in line.text:
        raise line.refused(f"has a bracket inside a name. {EXAMPLE}")
    if not link and "-" in a[1:] + b[1:] and f"{a} {b}" == line.text.strip():
        edges.notes.append(
            'A hyphen is read as part of a name. If it is a path, put spaces round it: "A - B".'
        )
    is_forward, is_back = link.endswith((">", "→", "⟶")), link.startswith(("<", "←"))
    a, b = (b, a) if is_back and not is_forward else (a, b)
    edges.add(a, b, is_forward != is_back, edges.length(fields[2], line) if len(fields) == 3 else None)


def _miscounted(fields: list[str], line: Line) -> FormatError:
    if len(fields) > 2 and fields[0].endswith(":"):
        return line.refused("lists a post's neighbours, and other lines do not. Write every line one way.")
    if len(fields) == 1:
        return line.refused(f"has one name. {EXAMPLE}")
    return line.refused(f"has {len(fields)} names. {EXAMPLE} A table with more columns needs a heading.")


def _part_lengths_from_names(parsed: Parsed) -> None:
    """In `York - Leeds 24`, 24 is a length if every path ends in a number and Leeds is a post."""
    rows = [row for _, each in parsed for row in each if len(row.fields) == 2]
    firsts = {row.fields[0] for row in rows}
    are_numbered = len(rows) > 1 and all(row.link and _NUMBERED.fullmatch(row.fields[1]) for row in rows)
    if are_numbered and not firsts.isdisjoint(row.fields[1].rpartition(" ")[0] for row in rows):
        for row in rows:
            row.fields[1:] = row.fields[1].rsplit(" ", 1)
