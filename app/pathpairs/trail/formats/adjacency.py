"""Adjacency lists: a post on each line, then its neighbours, as in `A: B C` or `1 -> 2,3`."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from pathpairs.trail.formats.edge_line import LINK
from pathpairs.trail.formats.edges import NUMBER, Edges
from pathpairs.trail.formats.lines import Line, check_paths

_ENTRY = re.compile(r"([^:,;<>→]{1,200}?)\s*+(:|-?->|=>|→)(.*)")
_MEASURED = re.compile(r"(.+?)(?: ?\((\d[\d.]*+)\)| ?[:=] ?(\d[\d.]*+))")
_SHORT = re.compile(r"[^\W\d]?\d*+")
_NETWORKX = re.compile(r"#.*\n# GMT ")
_WRAPPING = " \t\"'[]{},;"


class _Entry(NamedTuple):
    line: Line
    post: str
    neighbours: list[str]


def read_adjacency(lines: list[Line], text: str) -> Edges | None:
    if _NETWORKX.match(text):
        rows = [(line, line.text.split()) for line in lines]
        return _edges([_Entry(line, post, rest) for line, (post, *rest) in rows], is_one_way=False)
    lines = [line for line in lines if not re.fullmatch(r"\s*+(?:\w++ ?= ?)?[{}];?\s*+", line.text)]
    has_title = len(lines) > 2 and not _ENTRY.match(lines[0].text) and not re.search(r"[-,]", lines[0].text)
    matches = []
    for line in lines[has_title:]:
        match = _ENTRY.fullmatch(line.text.strip())
        if (
            not match
            or "{" in match[1][1:]
            or LINK.search(match[3])
            or LINK.search(match[1])
            or re.fullmatch(r"\w-\w", match[1])
        ):
            return None
        matches.append(match)
    posts = {match[1].strip(_WRAPPING) for match in matches}
    entries = [
        _Entry(line, match[1].strip(_WRAPPING), _neighbours(match[3], posts))
        for line, match in zip(lines[has_title:], matches, strict=True)
    ]
    signs = {match[2] == ":" for match in matches}
    if len(signs) != 1 or _are_paths_with_lengths(entries, posts):
        return None
    is_one_way = signs == {False}
    strangers = (name for entry in entries for name in entry.neighbours if name not in posts)
    if any("-" in name[1:] for name in strangers if len(entries) == 1 or re.fullmatch(r"\w-\w", name)):
        return None
    if is_one_way and not any(entry.neighbours[1:] for entry in entries):
        return None
    edges = _edges(entries, is_one_way or None)
    edges.notes += [f"{line} is skipped, as a title." for line in lines[:has_title]]
    return edges


def read_neighbours(lists: Mapping[str, list[object]]) -> Edges:
    """The same from JSON, such as `{"A": ["B", "C"]}`."""
    return _edges([_Entry(Line(1, post), post, list(map(str, rest))) for post, rest in lists.items()], None)


def _neighbours(text: str, posts: set[str]) -> list[str]:
    text = text.partition(" #")[0].strip(_WRAPPING)
    words = text.split()
    are_posts = all(_SHORT.fullmatch(word.partition("(")[0].partition(":")[0]) for word in words)
    is_one_name = text in posts or not (re.search("[,;]", text) or are_posts or not posts.isdisjoint(words))
    parts = (
        [text]
        if is_one_name
        else re.split(r"[,;]" if re.search("[,;]", text) else r"(?<![:=])\s++(?![(:=])", text)
    )
    check_paths(len(parts))
    return [
        re.sub("[\"']", "", part).strip() if re.search("^ ?[\"']|[\"']$", part) else part.strip()
        for part in parts
        if part.strip(_WRAPPING)
    ]


def _are_paths_with_lengths(entries: list[_Entry], posts: set[str]) -> bool:
    """As in `A -> B, 3` or `AB: 3`. Where the numbers are all posts too, there is no telling."""
    are_paths = all(re.fullmatch(r"[A-Z]{2}|\w+-\w+", post) for post in posts)
    if are_paths and all(len(rest) == 1 and NUMBER.fullmatch(rest[0]) for _, _, rest in entries):
        return True
    if not all(rest and len(rest) <= 2 for _, _, rest in entries):
        return False
    seconds = [rest[1] for _, _, rest in entries if len(rest) == 2]
    if not seconds or not all(map(NUMBER.fullmatch, seconds)):
        return False
    if not all(map(NUMBER.fullmatch, posts)):
        return True
    if len(seconds) < len(entries) or ":" in entries[0].line.text:
        return False
    if len(posts) == len(entries) and set(seconds) <= posts | {rest[0] for _, _, rest in entries}:
        if "," not in entries[0].line.text:
            raise entries[0].line.refused(
                'may end in a length or a second post. Write "1 -> 2: 3" for a length, or "1 -> 2,3".'
            )
        return False
    return True


def _edges(entries: list[_Entry], is_one_way: bool | None) -> Edges:
    """Unless `is_one_way` says, lists that name each path from both ends, or from one, are two-way."""
    listed = Edges()
    posts = {entry.post for entry in entries}
    ways = []
    for line, post, neighbours in entries:
        for neighbour in neighbours:
            measured = None if neighbour in posts else _MEASURED.fullmatch(neighbour)
            length = listed.length(measured[2] or measured[3], line) if measured else None
            ways.append((post, measured[1] if measured else neighbour, length))
        check_paths(len(ways) // 2)
    counts = Counter(way for way in ways if way[0] != way[1])
    mutual = [counts[b, a, length] == count for (a, b, length), count in counts.items()]
    is_doubled = is_one_way is None and all(mutual)
    if is_one_way is None and not is_doubled:
        is_one_way = any(counts[b, a, length] for a, b, length in counts)
        if is_one_way:
            a, b, _ = list(counts)[mutual.index(False)]
            listed.notes.append(
                f"{a} lists {b}, but not the other way round, so every path is read as one-way."
            )
        elif any(len(entry.neighbours) > 1 for entry in entries):
            listed.notes.append(
                'Each path is listed once, and read as two-way. For one-way paths write "A -> B, C".'
            )
    seen: Counter[tuple[str, str, float | None]] = Counter()
    for a, b, length in ways:
        if is_doubled and a != b and seen[b, a, length]:
            seen[b, a, length] -= 1
        else:
            seen[a, b, length] += 1
            listed.add(a, b, bool(is_one_way), length)
    return listed
