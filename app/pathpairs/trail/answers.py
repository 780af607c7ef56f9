"""The two questions that can be asked of a park, answered in the caller's own names for its posts."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pathpairs.trail.additions import fewest_additions
from pathpairs.trail.graphs import Graph, graph_of
from pathpairs.trail.inspection import Streets, obstacle_to_round
from pathpairs.trail.park import Park, Post, WalkSteps
from pathpairs.trail.solving import Obstacle, find_obstacle, right_starts, walk_from


@dataclass(frozen=True)
class Answer:
    """Either a walk that takes every path once, or an `obstacle` and the fewest paths to `add`.

    The walk is given as its posts, in `route`, and as its paths by index, in `steps`.
    """

    route: tuple[Any, ...] | None
    obstacle: Obstacle | None
    steps: tuple[int, ...] | None = None
    add: tuple[tuple[Any, Any], ...] = ()
    graph: Graph | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class Round:
    """Either the shortest walk that takes every path and ends where it began, or an `obstacle`."""

    route: tuple[Any, ...] | None
    obstacle: Obstacle | None
    steps: tuple[int, ...] | None = None
    length: float | None = None
    graph: Graph | None = field(default=None, repr=False, compare=False)


def solve_park(park: object, start: object = None) -> Answer:
    """Takes a park, its JSON as a dict, a networkx graph or a list of edges."""
    graph = graph_of(park)
    first = None if start is None else graph.post_of(start)
    if obstacle := find_obstacle(graph.park, first):
        add = tuple((graph.nodes[a], graph.nodes[b]) for a, b in fewest_additions(graph.park))
        return Answer(None, _in_nodes(obstacle, graph), add=add, graph=graph)
    first = right_starts(graph.park)[0] if first is None else first
    steps = walk_from(graph.park, first)
    return Answer(graph.nodes_of(_checked_route(graph.park, first, steps)), None, steps, graph=graph)


def inspect_park(park: object, start: object = None) -> Round:
    """Takes what `solve_park` takes. A park with both one-way and two-way paths is refused."""
    graph = graph_of(park)
    streets = Streets(graph.park)
    home = graph.park.pieces()[0] if start is None else graph.post_of(start)
    if obstacle := obstacle_to_round(graph.park, home):
        return Round(None, _in_nodes(obstacle, graph), graph=graph)
    paths = range(len(graph.park.paths))
    steps = streets.in_order([*paths, *streets.repeats(paths, home, home)], home)
    route = _checked_route(graph.park, home, steps, is_round=True)
    return Round(graph.nodes_of(route), None, tuple(steps), streets.length(steps), graph)


def _checked_route(park: Park, start: Post, steps: WalkSteps, *, is_round: bool = False) -> Sequence[Post]:
    route = park.route_of(start, steps, may_repeat=is_round)
    if len(set(steps)) != len(park.paths) or (is_round and route[-1] != start):
        raise AssertionError("The walk misses a path, or its way home.")
    return route


def _in_nodes(obstacle: Obstacle, graph: Graph) -> Obstacle:
    return replace(obstacle, posts=graph.nodes_of(obstacle.posts))
