"""Graphviz's DOT language. pydot parses it, at a few hundred statements a second.

A file that is only a list of nodes and single edges, as programs write, needs no grammar. It is read
directly, so that it can be of any size.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import redirect_stdout
from io import StringIO
from itertools import accumulate, product
from typing import Any, TypeAlias

from pathpairs.errors import FormatError, LimitError
from pathpairs.trail.formats.edges import Edges, is_amount
from pathpairs.trail.formats.lines import Line, check_paths
from pathpairs.trail.libraries import require

Link: TypeAlias = tuple[str, str, dict[str, str]]

_MOST_PARSED = 100_000
_DEEPEST = 5
_ID = r'(?:"(?>(?:[^"\\]|\\.)*)"|-?[\w.]++)'
_HEAD = re.compile(
    rf"\s*+(?>(?:/\*(?s:.*?)\*/\s*+)*)(strict\s++)?(di)?graph\b\s*+{_ID}?\s*+\{{", re.IGNORECASE
)
_PAIR = re.compile(rf"({_ID})\s*+=\s*+({_ID})")
_FLAT = re.compile(
    rf"\s*+({_ID})(?:\s*+-[->]\s*+({_ID}))?\s*+"
    rf"(?:\[((?>(?:\s*+{_ID}\s*+=\s*+{_ID}\s*+[,;]?)*))\s*+\])?\s*+;?"
)
_NAME = re.compile(r'"((?>(?:[^"\\]|\\.)*))"|<(.*)>|([^:]*)', re.DOTALL)
_DEFAULTS = ("node", "edge", "graph")


def read_graphviz(lines: list[Line], _text: str) -> Edges | None:
    source = "\n".join(line.text for line in lines)
    if not (head := _HEAD.match(source)):
        return None
    links = _flat_links(source, head.end())
    if links is None:
        # Blank lines stand for the comments, so that a fault keeps its line number.
        by_number = dict(lines)
        links = list(_parsed_links("\n".join(by_number.get(at, "") for at in range(1, lines[-1].number + 1))))
    edges, seen = Edges(), set()
    for first, second, attributes in links:
        a, b = _name(first), _name(second)
        way = _name(attributes.get("dir", "forward" if head[2] else "none"))
        if head[1] and (key := (a, b) if head[2] else frozenset((a, b))) in seen:
            continue
        seen.add(key if head[1] else ())
        amounts = (_name(attributes.get(name, "")) for name in ("length", "weight", "len", "label"))
        length = edges.length(next(filter(is_amount, amounts), ""), f"The path from {a} to {b}")
        edges.add(b if way == "back" else a, a if way == "back" else b, way in ("forward", "back"), length)
    return edges


def _name(written: str) -> str:
    """Without its quotes or its port."""
    match = _NAME.match(written)
    return match[match.lastindex or 0].replace('\\"', '"').replace("\\n", " ") if match else written


def _flat_links(source: str, at: int) -> list[Link] | None:
    links: list[Link] = []
    defaults: dict[str, str] = {}
    while statement := _FLAT.match(source, at):
        first, second, pairs = statement.groups()
        attributes = {_name(key): value for key, value in _PAIR.findall(pairs or "")}
        if second:
            links.append((first, second, defaults | attributes))
            check_paths(len(links))
        elif first.lower() == "edge":
            defaults |= attributes
        at = statement.end()
    return links if source[at:].strip() == "}" else None


def _parsed_links(source: str) -> Iterator[Link]:
    if len(source) > _MOST_PARSED:
        raise LimitError(
            f"A Graphviz file of over {_MOST_PARSED:,} characters may hold only nodes and single edges, "
            "with no groups, chains or graph attributes."
        )
    braces = re.findall(r"[{}]", re.sub(r'"(?>(?:[^"\\]|\\.)*)"', "", source))
    if max(accumulate(1 if brace == "{" else -1 for brace in braces)) > _DEEPEST:
        raise LimitError(f"The Graphviz file is nested too deeply; the limit is {_DEEPEST} levels.")
    require("pydot.dot_parser", "This Graphviz file")
    import pydot

    # It prints its complaint, and gives None.
    with redirect_stdout(StringIO()) as complaint:
        graphs = pydot.graph_from_dot_data(source)
    if not graphs:
        place = re.search(r"\(line:(\d+), col:(\d+)\)", complaint.getvalue())
        where = f" at line {place[1]}, column {place[2]}" if place else ""
        raise FormatError(f"The Graphviz file cannot be read{where}.")
    if len(graphs) > 1:
        raise FormatError(f"There are {len(graphs)} Graphviz graphs here. Give one at a time.")
    return _links_in(graphs[0].obj_dict, {})


def _statements(graph: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    groups = (group for kind in ("nodes", "edges", "subgraphs") for group in graph[kind].values())
    return sorted((statement for group in groups for statement in group), key=lambda each: each["sequence"])


def _links_in(graph: Mapping[str, Any], defaults: dict[str, str]) -> Iterator[Link]:
    last_end = None
    for statement in _statements(graph):
        if statement["type"] == "edge":
            first, second = statement["points"]
            # In a chain, a group ends one edge and begins the next, but its own edges count once.
            for group in [second] if first == last_end else [first, second]:
                yield from () if isinstance(group, str) else _links_in(group, defaults)
            attributes = defaults | {key: value or "" for key, value in statement["attributes"].items()}
            firsts, seconds = _nodes_in(first), _nodes_in(second)
            check_paths(len(firsts) * len(seconds))
            yield from ((a, b, attributes) for a, b in product(firsts, seconds))
            last_end = second
        elif statement["type"] != "node":
            yield from _links_in(statement, defaults)
        elif statement["name"] == "edge":
            defaults = defaults | dict(statement["attributes"])


def _nodes_in(end: str | Mapping[str, Any]) -> list[str]:
    if isinstance(end, str):
        return [end]
    if end["type"] == "node":
        return [] if end["name"] in _DEFAULTS else [end["name"]]
    parts = end["points"] if end["type"] == "edge" else _statements(end)
    return list({_name(node): node for part in parts for node in _nodes_in(part)}.values())
