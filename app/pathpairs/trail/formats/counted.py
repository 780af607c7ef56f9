"""Edges under their counts or their posts, as in programming contests, DIMACS, Matrix Market and TGF."""

import re

from pathpairs.trail.formats.edge_list import read_edge_list
from pathpairs.trail.formats.edges import Edges
from pathpairs.trail.formats.lines import Line
from pathpairs.trail.formats.matrix import read_matrix

_COUNTS = re.compile(r"\s*+(\d{1,9})(?:[\s,;]++(\d{1,9}))?[\s,;]*+")
_DIMACS = re.compile(r"^p +[a-z]{2,} +\d++ +\d++\s*?$", re.MULTILINE)
_TGF = re.compile(r"^#[ \t]*+$", re.MULTILINE)
_MATRIX_MARKET = re.compile(r"\s*+%%MatrixMarket matrix coordinate \w+ (\w+)", re.IGNORECASE)


def read_counted(lines: list[Line], text: str) -> Edges | None:
    if market := _MATRIX_MARKET.match(text):
        return _read_rows([(line, line.text.split(), market[1].lower() == "general") for line in lines[1:]])
    if lines[0].text[0] in "cp" and _DIMACS.search(text):
        rows = [(line, line.text.split()) for line in lines]
        return _read_rows([(line, rest, kind == "a") for line, (kind, *rest) in rows if kind not in "cpn"])
    if rule := _TGF.search(text):
        above = text.count("\n", 0, rule.start())
        posts = [line.text.split()[0] for line in lines if line.number <= above]
        ends = [(line, line.text.split()[:2], False) for line in lines[len(posts) :]]
        if (
            len(set(posts)) == len(posts)
            and ends
            and {end for _, two, _ in ends for end in two} <= set(posts)
        ):
            edges = _read_rows(ends)
            edges.notes.append(
                "The lines above # are read as a list of the posts, as in Trivial Graph Format."
            )
            return edges
    first = _COUNTS.fullmatch(lines[0].text)
    if not first or len(lines) < 2:
        return None
    if first[2] is None and len(lines) > 2 and all(line.text.strip().isdecimal() for line in lines[:3]):
        return read_matrix(lines[1:], text)
    if first[2] is None:
        return _under_own_lines(lines, text)
    return _under_one_line(lines, int(first[1]), int(first[2]))


def _read_rows(rows: list[tuple[Line, list[str], bool]]) -> Edges:
    edges = Edges()
    for line, fields, is_one_way in rows:
        if len(fields) not in (2, 3):
            raise line.refused("should hold two posts, and perhaps a length.")
        edges.add(fields[0], fields[1], is_one_way, edges.length("".join(fields[2:]), line))
    return edges


def _under_own_lines(lines: list[Line], text: str) -> Edges:
    """A number alone is never a path, so it must count the posts or the paths."""
    if matrix := read_matrix(lines[1:], text):
        return matrix
    counted = 2 if re.fullmatch(r"\s*+\d{1,9}[\s,;]*+", lines[1].text) else 1
    counts = [int(line.text.strip().strip(",; \t")) for line in lines[:counted]]
    edges = read_edge_list(lines[counted:])
    paths, posts = len(edges.found), len(edges.names())
    if not (paths in counts or (counted == 1 and counts[0] >= posts)):
        raise lines[counted - 1].refused(
            f"looks like a count, but {paths} paths follow, between {posts} posts."
        )
    return edges


def _under_one_line(lines: list[Line], posts: int, paths: int) -> Edges | None:
    """Two numbers are also a path, so they are counts only if they fit what follows."""
    first, rest = lines[0], lines[1:]
    is_set_apart = not any(_COUNTS.fullmatch(line.text) for line in rest)
    if is_set_apart and posts == paths == len(rest) and (matrix := read_matrix(rest, "")):
        return matrix
    if len(rest) != paths and not is_set_apart:
        return None
    edges = read_edge_list(rest)
    names, found = edges.names(), len(edges.found)
    has_room = all(name.isdecimal() and len(name) < 10 and int(name) <= posts for name in names)
    fits = found == paths and len(names) <= posts
    if fits and (len(names) == posts or is_set_apart):
        if not is_set_apart:
            edges.notes.append(f"{first} is read as the counts of posts and paths, which it matches.")
        return edges
    if (posts, paths) == (0, 1) and is_set_apart:
        # What pandas writes over columns that have no names.
        return None
    if (fits and has_room and found > 2) or (is_set_apart and {str(posts), str(paths)}.isdisjoint(names)):
        raise first.refused(
            f"may be a path, or counts of posts and paths: {found} paths follow, between {len(names)} posts. "
            "If it is counts, delete it. If it is a path, move it down."
        )
    return None
