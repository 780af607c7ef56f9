"""A park from what a program has: a `Park`, its JSON, a networkx graph or a list of edges."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from pathpairs.errors import FormatError, PuzzleError
from pathpairs.trail.json_form import park_from_json
from pathpairs.trail.layout import on_a_circle
from pathpairs.trail.park import Park, Post
from pathpairs.trail.park_fields import MAX_NAME, MAX_PATHS, tidy_name

_LENGTH_KEYS = ("length", "weight")


@dataclass(frozen=True)
class Graph:
    park: Park
    nodes: Sequence[Any]
    """What the caller calls each post."""

    @property
    def is_placed(self) -> bool:
        """A park brings its own places, and its posts are called by number."""
        return isinstance(self.nodes, range)

    def nodes_of(self, posts: Iterable[Post]) -> tuple[Any, ...]:
        return tuple(map(self.nodes.__getitem__, posts))

    def post_of(self, node: object) -> Post:
        if self.is_placed:
            return self.park.post_called(node)
        if node not in self.nodes:
            raise PuzzleError(f"The graph has no node {repr(node)[:40]}.")
        return self.nodes.index(node)


def graph_of(value: Any) -> Graph:
    # Recognised by its methods, so that networkx need not be imported to ask.
    if hasattr(value, "is_directed") and hasattr(value, "nodes"):
        return _from_edges(value.edges(data=True), value.nodes, value.is_directed())
    if type(value).__module__.startswith("networkx"):
        if not type(value).__name__.startswith("Edge"):
            raise FormatError(
                "Pass the graph itself, since a view of its edges drops their directions and keys."
            )
    elif isinstance(value, Park | Mapping):
        park = value if isinstance(value, Park) else park_from_json(value)
        return Graph(park, range(len(park.posts)))
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise FormatError(
            f"Pass a Park, not {type(value).__name__}; or a networkx graph, or a list of edges. "
            'Text becomes a park with read_park("A-B, B-C").'
        )
    return _from_edges(value, (), is_directed=False)


def _from_edges(edges: Iterable[Any], nodes: Iterable[Hashable], is_directed: bool) -> Graph:
    post_of = {node: post for post, node in enumerate(nodes)}
    paths, extras = [], []
    for index, edge in enumerate(islice(edges, MAX_PATHS + 1)):
        try:
            a, b, *extra = [] if isinstance(edge, str) and len(edge) != 2 else list(edge)
            paths.append((post_of.setdefault(a, len(post_of)), post_of.setdefault(b, len(post_of))))
            (last,) = extra or [{}]
        except (TypeError, ValueError):
            raise FormatError(
                f"Edge {index} must be (a, b) or (a, b, length), with hashable nodes."
            ) from None
        extras.append(last if isinstance(last, Mapping) else {"length": last})
    if not paths:
        raise PuzzleError("The park has no paths.")
    key = next((key for key in _LENGTH_KEYS if any(key in extra for extra in extras)), None)
    lengths = tuple(extra.get(key, 1) for extra in extras) if key else ()
    one_way = tuple(range(len(paths))) if is_directed else ()
    return Graph(
        Park(on_a_circle(len(post_of)), tuple(paths), _names(post_of), one_way, lengths), tuple(post_of)
    )


def _names(nodes: Iterable[Hashable]) -> tuple[str, ...]:
    """For messages and pictures. Nodes that would read alike, such as 1 and "1", also get their numbers."""
    names = tuple(tidy_name(str(node))[: MAX_NAME - 10] for node in nodes)
    if all(names) and len(set(names)) == len(names):
        return names
    return tuple(f"{name} #{post}" for post, name in enumerate(names))
