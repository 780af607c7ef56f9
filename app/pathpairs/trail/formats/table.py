"""CSV or a spreadsheet's cells, under a heading of any words and with any number of columns."""

import csv
import re
from collections.abc import Iterator
from itertools import combinations, islice, permutations
from typing import TypeAlias

from pathpairs.trail.formats.edges import Edges, is_amount
from pathpairs.trail.formats.headings import (
    are_ends,
    are_twins,
    heading_doubts,
    is_coordinate,
    is_direction,
    is_index,
    length_rank,
)
from pathpairs.trail.formats.lines import Line, check_paths

Rows: TypeAlias = list[tuple[Line, list[str]]]

_MOST_TITLES = 5
_MOST_COLUMNS = 100
_SAMPLE = 200
_TWO_POSTS = re.compile(r"[A-Z] ?[A-Z]|\d++ \d++")
_RULE = re.compile(r"[-=|:+ \t]++")
_DIRECTIONS = (
    dict.fromkeys(
        ("yes", "y", "true", "t", "1", "directed", "oneway", "one-way", "one way", "forward", "->"), 1
    )
    | dict.fromkeys(
        (
            "",
            "no",
            "n",
            "false",
            "f",
            "0",
            "undirected",
            "mutual",
            "twoway",
            "two-way",
            "two way",
            "both",
            "<->",
        ),
        0,
    )
    | dict.fromkeys(("-1", "reverse", "backward", "<-"), -1)
)


def read_table(lines: list[Line], _text: str) -> Edges | None:
    for top, line in enumerate(lines[: min(_MOST_TITLES + 1, len(lines) - 1)]):
        delimiter = max("\t;,|", key=line.text.count) if re.search(r"[\t;,|]", line.text) else " "
        (_, heading), *sample = list(islice(_rows(lines[top:], delimiter), _SAMPLE)) or [(line, [])]
        if _is_heading(heading, sample, delimiter):
            check_paths(len(lines) - _MOST_TITLES - 2)
            (_, heading), *body = _rows(lines[top:], delimiter)
            ends = _ends(heading, body)
            posts = {cell for _, cells in body for column, cell in enumerate(cells) if column in ends}
            if not posts.isdisjoint(heading[column] for column in ends):
                return None
            if len(heading) > 3 and all(
                is_coordinate(heading[column]) and len(heading[column]) > 1 for column in ends
            ):
                raise line.refused('heads coordinates. Name the posts, in columns headed "from" and "to".')
            edges = _edges(heading, body, ends, lines[:top])
            edges.notes += heading_doubts(line, [heading[column] for column in ends], posts)
            return edges
        if len(heading) > 1 and all(heading) and delimiter != " ":
            break
    return None


def _rows(lines: list[Line], delimiter: str) -> Iterator[tuple[Line, list[str]]]:
    lines = [line for line in lines if not _RULE.fullmatch(line.text)]
    texts = (f"{line.text.strip(' |' if delimiter == '|' else ' ')}\n" for line in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            yield lines[reader.line_num - 1], [cell.strip() for cell in cells]
    except csv.Error:
        if reader.line_num > _SAMPLE:
            raise lines[reader.line_num - 1].refused(
                "has a cell that is too long, or a quote left open."
            ) from None


def _is_heading(heading: list[str], sample: Rows, delimiter: str) -> bool:
    """By its words, by words over a column of numbers, or by having more names than a path has."""
    words = [cell for cell in heading if cell]
    if len(heading) > 2 and not heading[0] and all(heading[1:]) and _is_count(_cells(sample, 0)):
        return True
    if not sample or not 1 < len(words) <= _MOST_COLUMNS or any(map(is_amount, words)):
        return False
    if delimiter == " " and (len(words) != len(sample[0][1]) or not all(map(str.isidentifier, words))):
        return False
    if any(are_ends(*two) for two in permutations(words, 2)):
        return True
    is_full = all(heading[1:]) or not any(heading[len(words) :])
    if (
        not is_full
        or (delimiter == " " and len(words) < 3)
        or max(len(cells) for _, cells in sample) < len(words)
    ):
        return False
    if any(re.search(r"\w ?(?:->|--|–|→) ?\w|^\w-\w$|^[([{]", word) for word in words):
        return False
    has_numbers = any(word and _are_amounts(sample, column) for column, word in enumerate(heading))
    is_wide = len(words) > 2 and delimiter != " " and all(len(cells) == len(heading) for _, cells in sample)
    cells = {cell for _, cells in sample for cell in cells}
    return has_numbers or (is_wide and cells.isdisjoint(words) and not any(map(_TWO_POSTS.fullmatch, cells)))


def _is_count(cells: list[str]) -> bool:
    """As a column of row numbers is."""
    return any(cells == [str(first + at) for at in range(len(cells))] for first in (0, 1)) and bool(cells)


def _cells(body: Rows, column: int) -> list[str]:
    return [cells[column] if column < len(cells) else "" for _, cells in body]


def _are_amounts(body: Rows, column: int) -> bool:
    filled = list(filter(None, _cells(body[:_SAMPLE], column)))
    return bool(filled) and all(map(is_amount, filled))


def _ends(heading: list[str], body: Rows) -> tuple[int, int]:
    """The columns of the two posts: by their headings, or else the first two that share a name."""
    named = [column for column, word in enumerate(heading) if word]
    others = [
        column for column in named if not is_index(heading[column]) and length_rank(heading[column]) is None
    ]
    values = {column: set(_cells(body, column)) for column in named}
    pairs = list(combinations(others, 2)) or list(combinations(named, 2))
    sure = [(a, b) for a, b in permutations(named, 2) if are_ends(heading[a], heading[b])]
    likely = sure or [(a, b) for a, b in pairs if are_twins(heading[a], heading[b])] or pairs
    return next(((a, b) for a, b in likely if values[a] & values[b]), likely[0])


def _edges(heading: list[str], body: Rows, ends: tuple[int, int], titles: list[Line]) -> Edges:
    edges = Edges(
        notes=[f"{line} is skipped, as a title." for line in titles if not line.text.startswith("sep=")]
    )
    others = [column for column, word in enumerate(heading) if word and column not in ends]
    measure = _length_column(heading, body, others, edges.notes)
    arrows = next(
        (column for column in others if _are_directions(heading[column], _cells(body, column))), None
    )
    for line, cells in body:
        if cells == heading:
            continue
        if any(cells[len(heading) :]):
            raise line.refused(
                f"has {len(cells)} cells under a heading of {len(heading)}. Quote any that holds a comma."
            )
        cells += [""] * (len(heading) - len(cells))
        a, b = cells[ends[0]], cells[ends[1]]
        if not (a and b):
            raise line.refused(f'has no post under "{heading[ends[bool(a)]]}".')
        way = 0 if arrows is None else _DIRECTIONS.get(cells[arrows].lower())
        if way is None:
            raise line.refused("does not say yes or no to being one-way.")
        length = None if measure is None else edges.length(cells[measure], line)
        if measure is not None and length is None:
            raise line.refused(f'has no length under "{heading[measure]}".')
        edges.add(b if way < 0 else a, a if way < 0 else b, way != 0, length)
    return edges


def _are_directions(heading: str, cells: list[str]) -> bool:
    """A `type` or a `direction` may be about something else."""
    if heading.lower() == "type":
        return "directed" in map(str.lower, cells)
    return is_direction(heading) and any(_DIRECTIONS.get(cell.lower()) for cell in cells)


def _length_column(heading: list[str], body: Rows, others: list[int], notes: list[str]) -> int | None:
    named = sorted((rank, column) for column in others if (rank := length_rank(heading[column])) is not None)
    choices = [column for _, column in named if any(map(is_amount, _cells(body[:_SAMPLE], column)))]
    unnamed = [
        column for column in others if not is_index(heading[column]) and not is_direction(heading[column])
    ]
    numbers = [
        column
        for column in unnamed
        if _are_amounts(body, column) and (column or not _is_count(_cells(body, 0)))
    ]
    if not choices and len(numbers) > 1:
        notes.append('No column is read as the lengths. To choose one, head it "length".')
        return None
    chosen = next(iter(choices or numbers), None)
    if chosen is not None and len(choices) != 1:
        notes.append(f'The column "{heading[chosen]}" is read as the lengths.')
    return chosen
