"""Chains of forced moves that end in a clash, made short and put in an order that can be followed."""

from collections.abc import Iterable

from pathpairs.numberlink.hints.inference import Clash, Inference, Reason
from pathpairs.numberlink.hints.proofs import Refutation, needed_for
from pathpairs.numberlink.hints.whole_board import check_crossings, check_regions
from pathpairs.support.steps import Steps

# Each move left out costs a replay of the rest.
_LONGEST_TO_SHORTEN = 40
_MOST_ROUNDS = 8
_LONGEST_RUN = 14
_MOST_RUNS = 12
_MOST_SHORTENED = 4


def clash_as_drawn(fresh: Inference) -> Steps[Refutation | None]:
    """Takes the drawing in. The facts of any clash include the drawn edges that it rests on."""
    try:
        yield from fresh.take_in()
    except Clash as clash:
        return _refutation(fresh, clash)
    return clash_now(fresh)


def clash_now(inference: Inference) -> Refutation | None:
    try:
        check_regions(inference)
        check_crossings(inference)
    except Clash as clash:
        return _refutation(inference, clash)
    return None


def shortened(start: Inference, chain: Refutation) -> Steps[Refutation]:
    """Without each move that the clash can do without, and one path at a time as far as can be."""
    best = _replayed(start, moves_of(start, chain)) or chain
    if len(moves := moves_of(start, best)) <= _LONGEST_TO_SHORTEN:
        for spare in reversed(moves):
            yield
            if spare in (left := moves_of(start, best)):
                best = _replayed(start, (move for move in left if move != spare)) or best
    return best


def shortest_chains(start: Inference, near: int) -> Steps[list[Refutation]]:
    """A few of the shortest that follow from a position. It looks first near these nodes."""
    graph = start.graph
    near |= graph.beside(near)
    firsts = sorted(start.forced, key=lambda edge: not graph.nodes_of([edge]) & near)
    found = [(yield from _in_rounds(start))]
    for edge in firsts[:_MOST_RUNS]:
        yield
        found.append(_in_one_run(start, edge))
    unlike = {frozenset(moves_of(start, chain)): chain for chain in found if chain}
    chains = []
    for moves in sorted(unlike, key=len)[:_MOST_SHORTENED]:
        chains.append((yield from shortened(start, unlike[moves])))
    return chains


def moves_of(start: Inference, chain: Refutation) -> list[int]:
    return [fact.edge for fact in chain.facts if fact.is_drawn and fact.edge not in start.known]


def _in_rounds(start: Inference) -> Steps[Refutation | None]:
    """Every forced move at once, round after round."""
    inference = start.copy()
    for _ in range(_MOST_ROUNDS):
        yield
        try:
            inference.draw_forced()
        except Clash as clash:
            return _refutation(inference, clash)
        if found := clash_now(inference):
            return found
    return None


def _in_one_run(start: Inference, edge: int) -> Refutation | None:
    """One move, and then always the latest to be forced."""
    inference = start.copy()
    for _ in range(_LONGEST_RUN):
        try:
            inference.decide(edge, True, inference.forced[edge])
        except Clash as clash:
            return _refutation(inference, clash)
        if (found := clash_now(inference)) or not inference.forced:
            return found
        edge = next(reversed(inference.forced))
    return None


def _replayed(start: Inference, moves: Iterable[int]) -> Refutation | None:
    """Only these moves, each once it is forced. Its reason then names the path and tip that it extends."""
    inference, left, pairs = start.copy(), list(moves), tuple[int, ...]()

    def pairs_at(edge: int) -> tuple[int, ...]:
        return max(inference.strands[node].pairs for node in inference.graph.edges[edge])

    def tip_of(edge: int, reason: Reason) -> int:
        strands, lacking = inference.strands, inference.lacking
        ends = inference.graph.edges[edge]
        return max(ends, key=lambda node: (strands[node].pairs, -lacking[node], reason.nodes >> node & 1))

    try:
        while ready := [edge for edge in left if edge in inference.forced]:
            edge = min(ready, key=lambda edge: (not pairs_at(edge), pairs_at(edge) != pairs))
            left.remove(edge)
            pairs = pairs_at(edge)
            reason = inference.forced[edge]
            inference.decide(edge, True, reason._replace(nodes=1 << tip_of(edge, reason), pairs=pairs))
    except Clash as clash:
        return _refutation(inference, clash)
    return clash_now(inference)


def _refutation(inference: Inference, clash: Clash) -> Refutation:
    return Refutation(needed_for(inference, clash.reason), clash.reason)
