"""Graphs in JSON that is not a park: lists of neighbours, `{"edges": [[1, 2]]}`, or node-link data."""

from collections.abc import Mapping

from pathpairs.errors import FormatError
from pathpairs.trail.formats.adjacency import read_neighbours
from pathpairs.trail.formats.edges import Edges


def read_json_graph(data: object) -> Edges | None:
    if not isinstance(data, dict) or not data.keys().isdisjoint(("posts", "paths")):
        return None
    if isinstance(links := data.get("edges", data.get("links")), list):
        return _read_links(links, data.get("directed") is True)
    if not all(isinstance(each, list) for each in data.values()):
        return None
    names = [name for each in data.values() for name in each]
    are_neighbours = all(map(_is_name, names)) and any(str(name) in data for name in names)
    return read_neighbours(data) if are_neighbours else None


def _read_links(links: list[object], is_directed: bool) -> Edges:
    edges = Edges()
    for index, link in enumerate(links):
        if isinstance(link, Mapping):
            keys = ("source", "from"), ("target", "to"), ("length", "weight")
            link = [link.get(key, link.get(other, "")) for key, other in keys]
        if not isinstance(link, list) or len(link) not in (2, 3) or not all(map(_is_name, link[:2])):
            raise FormatError(
                f'Edge {index} must be [a, b], [a, b, length] or have a "source" and a "target".'
            )
        a, b, *length = map(str, link)
        edges.add(a, b, is_directed, edges.length("".join(length), f"Edge {index}"))
    return edges


def _is_name(value: object) -> bool:
    return type(value) in (str, int) and bool(str(value).strip())
