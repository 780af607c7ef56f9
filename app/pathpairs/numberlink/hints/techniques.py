"""The techniques, and which one a deduction calls for."""

from collections.abc import Iterable
from itertools import combinations

from pathpairs.numberlink.hints.inference import DRAWN, GIVEN, OPEN, RULED_OUT, Inference

TECHNIQUES = {
    "only-way-out": "Only way out",
    "two-neighbours": "Two neighbours",
    "no-loops": "No loops",
    "own-bridge": "Over or under",
    "no-touching": "No touching",
    "corner": "Nested corners",
    "dead-end": "Dead end",
    "stranded": "Stranded cell",
    "cut-off": "Cut off",
    "crossing": "No crossing",
    "look-ahead": "Look ahead",
    "search": "Search",
}
"""Their codes and names, easiest first."""
RANK = {code: rank for rank, code in enumerate(TECHNIQUES)}

BY_CLASH = {
    "boxed-in": "dead-end",
    "stranded": "stranded",
    "unreachable": "stranded",
    "isolated": "cut-off",
    "cut-off": "cut-off",
    "crossing": "crossing",
}
_BY_OBJECTION = {
    "loop": "no-loops",
    "own-bridge": "own-bridge",
    "touch": "no-touching",
    "dead-end": "dead-end",
}


def hardest(techniques: Iterable[str]) -> str:
    return max(techniques, key=RANK.__getitem__)


def by_counting(inference: Inference, node: int) -> str | None:
    """The technique that forces the open edges of a node, if any does. It looks only at how things stand."""
    exits, state, lacking = inference.graph.ways[node], inference.state, inference.lacking[node]
    if sum(state[edge] == OPEN for edge in exits) != lacking or (lacking == 2 and not inference.rules.fill):
        return None
    closed = ((inference.known[edge][1], to) for edge, to in exits.items() if state[edge] == RULED_OUT)
    objections = (inference.objection(node, to) or first for first, to in closed if first is not GIVEN)
    plain = "two-neighbours" if lacking == 2 else "only-way-out"
    technique = hardest([plain, *(_BY_OBJECTION.get(reason.code, plain) for reason in objections)])
    is_nested = technique == "no-touching" and lacking == 2 and _is_inside_a_corner(inference, node)
    return "corner" if is_nested else technique


def _is_inside_a_corner(inference: Inference, node: int) -> bool:
    exits, state = inference.graph.ways, inference.state
    joined = [{to for edge, to in exits[arm].items() if state[edge] == DRAWN} for arm in exits[node].values()]
    return len(joined) == 4 and any(one & other for one, other in combinations(joined, 2))
