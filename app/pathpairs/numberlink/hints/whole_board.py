"""Clashes that take a look at the whole board: a pair cut off, cells out of reach, pairs that must cross."""

from pathpairs.numberlink.bits import members, step_from
from pathpairs.numberlink.graph.graph import Nodes
from pathpairs.numberlink.hints.inference import DRAWN, OPEN, Clash, Inference, Reason


def check_regions(inference: Inference) -> None:
    """Each pair needs a region that both its heads border, and each region to be used needs such a pair."""
    passable, free = inference.passable, inference.graph.nodes & ~inference.on_paths
    heads = {pair: 1 << strand.tips[0] | 1 << strand.tips[1] for pair, strand in inference.unjoined.items()}
    apart = {pair for pair, both in heads.items() if not step_from(both, passable) & both}
    unvisited, unreachable = free, []
    while unvisited:
        region, border = _flood(inference, unvisited & -unvisited, free)
        unvisited ^= region
        served = [pair for pair, both in heads.items() if border & both == both]
        apart.difference_update(served)
        if not served and (inference.rules.fill or region & inference.on_segments):
            unreachable.append((region, border))
    if apart:
        pair = min(apart)
        sides = (_flood(inference, 1 << head, free) for head in inference.unjoined[pair].tips)
        region, border = min(sides, key=lambda side: side[0].bit_count())
        edges, along = _enclosure(inference, region, border)
        raise Clash(Reason("cut-off", heads[pair], edges, along, (pair,)))
    if unreachable:
        region, border = min(unreachable, key=lambda each: bool(each[0] & inference.on_segments))
        edges, along = _enclosure(inference, region, border)
        if segments := region & inference.on_segments:
            raise Clash(Reason("isolated", segments, edges, along | segments))
        raise Clash(Reason("unreachable", region, edges, along))


def _flood(inference: Inference, region: Nodes, within: Nodes) -> tuple[Nodes, Nodes]:
    """The region grown as far as it goes, and the nodes at which it stopped."""
    while (reached := step_from(region, inference.passable)) & within & ~region:
        region |= reached & within
    return region, reached & ~region


def _enclosure(inference: Inference, region: Nodes, border: Nodes) -> tuple[list[int], Nodes]:
    """What shuts a region in: the edges that leave it, and the paths whose heads are in it or beside it."""
    graph, along = inference.graph, 0
    rim = region & step_from(graph.nodes & ~region, graph.shifts)
    edges = [edge for node in members(rim) for edge, to in graph.ways[node].items() if not region >> to & 1]
    for strand in inference.unjoined.values():
        if strand.nodes & (region | border):
            along |= strand.nodes
    return edges, along


def check_crossings(inference: Inference) -> None:
    """Two pairs whose heads alternate round one face of what is left of the board would have to cross.

    A . B
    . . .
    B . A
    """
    if inference.graph.geometry.warps or inference.graph.other_lane:
        return
    walked: set[tuple[int, int]] = set()
    for strand in inference.unjoined.values():
        head = strand.tips[0]
        for edge in inference.graph.ways[head]:
            if inference.state[edge] == OPEN and (head, edge) not in walked:
                _check_face(inference, head, edge, walked)


def _check_face(inference: Inference, node: int, edge: int, walked: set[tuple[int, int]]) -> None:
    exits, state, on_paths = inference.graph.ways, inference.state, inference.on_paths
    turns = inference.graph.turns
    heads: list[int] = []
    skipped: list[int] = []
    while (node, edge) not in walked:
        walked.add((node, edge))
        node = exits[node][edge]
        if is_head := on_paths >> node & 1:
            heads.append(node)
        for onward in turns[node][edge]:
            if state[onward] == OPEN or (state[onward] == DRAWN and not is_head):
                break
            skipped.append(onward)
        edge = onward
    if len(heads) < 4:
        return
    strands = inference.strands
    for start, head in enumerate(heads):
        one = strands[head]
        if (far := one.other_tip(head)) in heads[start:]:
            stop = heads.index(far, start)
            outside = heads[:start] + heads[stop:]
            for inner in heads[start:stop]:
                if (other := strands[inner]) is not one and other.other_tip(inner) in outside:
                    four = sum(1 << tip for tip in one.tips + other.tips)
                    pairs = tuple(sorted(one.pairs + other.pairs))
                    along = sum({strands[tip].nodes for tip in heads})
                    raise Clash(Reason("crossing", four, skipped, along, pairs))
