"""What the words of a heading say that a column holds."""

import re
from collections.abc import Iterable

from pathpairs.trail.formats.lines import Line

_ENDS = [
    ("from", "to"), ("source", "target"), ("source", "destination"), ("source", "dest"), ("source", "sink"),
    ("src", "dst"), ("src", "dest"), ("src", "tgt"), ("start", "end"), ("start", "finish"), ("start", "stop"),
    ("origin", "destination"), ("origin", "dest"), ("tail", "head"), ("first", "second"), ("parent", "child"),
    ("von", "nach"), ("de", "à"), ("van", "naar"), ("desde", "hasta"), ("origen", "destino"), ("u", "v"),
]  # fmt: skip
_NUMBERED_ENDS = [("1", "2"), ("a", "b"), ("0", "1"), ("i", "j")]
_POSTS = {"node", "vertex", "post", "point", "end", "id"}
_LENGTHS = [
    {"length", "len", "distance", "dist", "länge", "longueur"},
    {"km", "m", "metres", "meters", "kilometres", "kilometers", "miles", "mi", "feet", "ft"},
    {"weight", "w", "cost"},
    {"time", "minutes", "min", "mins", "seconds", "duration"},
]
_WORD = re.compile(r"[A-Z]?[^\W\d_A-Z]++|[A-Z]++|\d++")


def words_of(heading: str) -> list[str]:
    """Those of `from_node`, `FromNode` and `From node` are the same."""
    return [word.lower() for word in _WORD.findall(heading[:100])]


def are_ends(one: str, other: str) -> bool:
    """Whether these surely head a path's two posts, as `from` and `to` or `node1` and `node2` do."""
    difference, shared = _compared(one, other)
    return difference in _ENDS or (difference in _NUMBERED_ENDS and not _POSTS.isdisjoint(shared))


def are_twins(one: str, other: str) -> bool:
    """As `Town A` and `Town B` are. They could also be two posts."""
    difference, shared = _compared(one, other)
    return difference in _NUMBERED_ENDS and bool(shared)


def heading_doubts(line: Line, ends: list[str], posts: Iterable[str]) -> list[str]:
    """Among other small letters, `u v` could be a path."""
    could_be_a_path = len(ends[0]) == 1 and any(len(post) == 1 and post.islower() for post in posts)
    return [f"{line} is skipped, as a heading. If it is a path, move it down."] * could_be_a_path


def length_rank(heading: str) -> int | None:
    """0 for the surest name for a length, and None if it is not one."""
    words = words_of(heading)
    return next((rank for rank, names in enumerate(_LENGTHS) if not names.isdisjoint(words)), None)


def is_coordinate(heading: str) -> bool:
    return not {"x", "y", "lat", "lon", "lng", "latitude", "longitude"}.isdisjoint(words_of(heading))


def is_direction(heading: str) -> bool:
    return "".join(words_of(heading)).removeprefix("is") in ("oneway", "directed", "direction", "dir", "type")


def is_index(heading: str) -> bool:
    return set(words_of(heading)) <= {
        "id",
        "index",
        "idx",
        "no",
        "nr",
        "number",
        "row",
        "edge",
        "key",
        "unnamed",
        "0",
        "osmid",
    }


def _compared(one: str, other: str) -> tuple[tuple[str, ...], set[str]]:
    words = words_of(one), words_of(other)
    shared = set(words[0]) & set(words[1])
    return tuple(" ".join(word for word in each if word not in shared) for each in words), shared
