"""Matching and flow, from networkx. It is imported only when a park needs it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, pairwise
from typing import TypeAlias

from pathpairs.trail.libraries import require
from pathpairs.trail.park import Path, Post

Roads: TypeAlias = Mapping[Path, int]
"""A whole-number length for each two posts that are joined."""

_SOURCE, _SINK = -1, -2


def greatest_flow(
    paths: Iterable[Path], givers: Mapping[Post, int], takers: Mapping[Post, int]
) -> Counter[Path]:
    """How much runs from each post to the next, when every path carries one unit from its first post."""
    require("networkx", "A park with both one-way and two-way paths")
    import networkx

    capacities = Counter(paths)
    capacities.update({(_SOURCE, post): amount for post, amount in givers.items()})
    capacities.update({(post, _SINK): amount for post, amount in takers.items()})
    graph: networkx.DiGraph[int] = networkx.DiGraph()
    graph.add_weighted_edges_from(((a, b, amount) for (a, b), amount in capacities.items()), "capacity")
    _, flow = networkx.maximum_flow(graph, _SOURCE, _SINK, flow_func=networkx.flow.boykov_kolmogorov)
    return Counter({(a, b): flow[a][b] for a, b in capacities if flow[a][b]})


def cheapest_flow(roads: Roads, needs: Sequence[int]) -> Counter[Path]:
    """How often to take each one-way road so that each post is entered `needs[post]` more times than left."""
    require("networkx", "The shortest round")
    import networkx

    graph: networkx.DiGraph[int] = networkx.DiGraph()
    graph.add_nodes_from((post, {"demand": need}) for post, need in enumerate(needs))
    graph.add_weighted_edges_from((a, b, length) for (a, b), length in roads.items())
    _, flow = networkx.network_simplex(graph)
    return Counter({(a, b): flow[a][b] for a, b in roads if flow[a][b]})


def shortest_pairing(roads: Roads, posts: Sequence[Post]) -> list[Path]:
    """The two-way roads that join the posts in pairs, with the least length in all."""
    require("networkx", "The shortest round")
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((a, b, length) for (a, b), length in roads.items())
    distances = {}
    for post in posts[:-1]:
        to_all = networkx.single_source_dijkstra_path_length(graph, post)
        distances[post] = {other: to_all[other] for other in posts}
    choices: networkx.Graph[int] = networkx.Graph()
    choices.add_weighted_edges_from((a, b, distances[a][b]) for a, b in combinations(posts, 2))
    pairs = sorted(map(sorted, networkx.min_weight_matching(choices)))
    return [road for a, b in pairs for road in pairwise(networkx.bidirectional_dijkstra(graph, a, b)[1])]
