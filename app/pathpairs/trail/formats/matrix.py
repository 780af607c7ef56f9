"""An adjacency matrix, with or without the posts' names along its top and side."""

import csv
import re
from itertools import product

from pathpairs.errors import LimitError
from pathpairs.trail.formats.edges import NUMBER, Edges
from pathpairs.trail.formats.lines import Line

_MOST_ROWS = 1000
_MOST_PARALLEL = 3
"""With a larger entry, the entries are lengths."""
_NO_PATH = {"", "-", "–", "—", ".", "x", "inf", "∞"}
_BRACKETS = re.compile(r"^\s*+\w++ ?= ?(?=\[)|[][(){}]")


def read_matrix(lines: list[Line], _text: str) -> Edges | None:
    if len(lines) == 1:
        lines = [
            Line(lines[0].number, row) for row in re.split(r"\], ?\[|;", lines[0].text, maxsplit=_MOST_ROWS)
        ]
    if len(lines) <= _MOST_ROWS + 3:
        lines = [
            line
            for line in lines
            if re.search(r"\w", _BRACKETS.sub("", line.text)) or not re.search(r"[][|]", line.text)
        ]
    if len(lines) < 3 or not -3 < len(_cells(lines[-1])) - len(lines) < 3:
        return None
    if len(lines) > _MOST_ROWS + 1:
        raise LimitError(f"The matrix has too many rows; the limit is {_MOST_ROWS:,}.")
    if all(re.match(r"\s*+\w++ - ", line.text) for line in lines):
        # The dashes of paths, not entries that are empty.
        return None
    rows = list(map(_cells, lines))
    for titles in 0, 1:
        if (titles == 0 or len(rows[0]) < len(rows[1]) - 1) and (square := _square(rows[titles:])):
            names, entries = square
            if (
                len(entries) == 3 == len(rows)
                and len(rows[0]) == 3
                and not _is_matrix_of_three(entries, lines[0])
            ):
                return None
            edges = _edges(names, entries, lines[-len(entries) :])
            edges.notes += [f"{line} is skipped, as a title." for line in lines[:titles]]
            return edges
    return None


def _cells(line: Line) -> list[str]:
    text = _BRACKETS.sub("", line.text).strip(" |")
    if delimiter := next((sign for sign in "\t;,|" if sign in text.rstrip(",;")), None):
        text = text.removesuffix(",") if "]" in line.text else text
        cells = next(csv.reader([text], delimiter=delimiter)) if len(text) < csv.field_size_limit() else []
        return [cell.strip() for cell in cells]
    return (
        list(text)
        if re.fullmatch("[01]{3,}", text)
        else [cell.removesuffix(":") for cell in text.rstrip(",;").split()]
    )


def _square(rows: list[list[str]]) -> tuple[list[str], list[list[str]]] | None:
    """The names and the entries, if the rows are a matrix in any of its dresses."""
    top, *under = rows
    side = [row[0] for row in under if row]
    has_corner = len(top) == len(under) + 1 and top[0] != "0"
    has_names = (
        top[has_corner:] == side and len(set(side)) == len(side) and (len(side) > 2 or not _are_numbers(side))
    )
    if has_names and _are_entries(entries := [row[1:] for row in under]):
        return side, entries
    if _are_entries(rows):
        return list(map(str, range(len(rows)))), rows
    if len(set(top)) == len(top) == len(under) and _are_entries(under):
        is_numbered = top in ([str(first + at) for at in range(len(top))] for first in (0, 1))
        if (len(top) > 3 and (is_numbered or not _are_numbers(top))) or (
            len(top) == 3 and all(len(name) == 1 for name in top) and _is_hollow(under)
        ):
            return top, under
    if (
        _are_entries(entries := [row[1:] for row in rows])
        and not _are_numbers(side)
        and len({top[0], *side}) == len(rows)
    ):
        return [top[0], *side], entries
    return None


def _are_numbers(cells: list[str]) -> bool:
    return all(cell.lower() in _NO_PATH or NUMBER.fullmatch(cell.replace(",", ".")) for cell in set(cells))


def _are_entries(rows: list[list[str]]) -> bool:
    return all(len(row) == len(rows) and _are_numbers(row) for row in rows)


def _is_hollow(rows: list[list[str]]) -> bool:
    return all(row[at].lower() in _NO_PATH or not row[at].strip("0.") for at, row in enumerate(rows))


def _is_matrix_of_three(rows: list[list[str]], first: Line) -> bool:
    """Three rows of three numbers are also three paths with their lengths."""
    cells = {cell for row in rows for cell in row}
    is_symmetric = rows == [list(column) for column in zip(*rows, strict=True)]
    if cells <= {"0", "1"} or cells & _NO_PATH or (is_symmetric and _is_hollow(rows)):
        return True
    if _is_hollow(rows) or (is_symmetric and cells <= {"0", "1", "2"}):
        raise first.refused(
            'may begin a matrix, or three paths with lengths. Put a heading above: "A B C" for a matrix, '
            'or "from to length".'
        )
    return False


def _edges(names: list[str], cells: list[list[str]], lines: list[Line]) -> Edges:
    edges = Edges()
    values: dict[str, float] = {}
    for row, line in zip(cells, lines, strict=True):
        values |= {
            cell: 0 if cell.lower() in _NO_PATH else edges.length(cell, line) or 0
            for cell in set(row) - values.keys()
        }
    rows = [[values[cell] for cell in row] for row in cells]
    is_one_way = rows != [list(column) for column in zip(*rows, strict=True)]
    are_counts = all(value in range(_MOST_PARALLEL + 1) for value in values.values())
    if is_one_way and not are_counts and not _is_hollow(cells):
        raise lines[0].refused(
            'may begin a matrix, or a table of paths. A table needs a heading, such as "from to".'
        )
    if is_one_way:
        edges.notes.append(
            "The matrix is not symmetric, so each path is one-way, from its row to its column."
        )
    if any(value not in (0, 1) for value in values.values()):
        edges.notes.append(
            f"The matrix's entries are read as {'counts of parallel paths' if are_counts else 'lengths'}."
        )
    for a, b in product(range(len(rows)), repeat=2):
        if (value := rows[a][b]) and (is_one_way or a <= b):
            # By custom a two-way loop puts 2 on the diagonal, though some write 1.
            count = (value + 1) // 2 if a == b and not is_one_way else value
            for _ in range(int(count) if are_counts else 1):
                edges.add(names[a], names[b], is_one_way, None if are_counts else value)
    return edges
