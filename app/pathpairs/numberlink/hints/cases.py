"""A try or a mistake as something to show: its moves in legs, the edges closed on the way, and its clash."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby, takewhile

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.geometry import Edge
from pathpairs.numberlink.graph.graph import Graph
from pathpairs.numberlink.hints import sentences
from pathpairs.numberlink.hints.chains import shortened
from pathpairs.numberlink.hints.drawing import Drawing
from pathpairs.numberlink.hints.explanation import Case, Leg
from pathpairs.numberlink.hints.inference import Inference
from pathpairs.numberlink.hints.proofs import Fact, Proof, Refutation
from pathpairs.support.steps import Steps

_MOST_MOVES_AT_ONCE = 6


def shortened_cases(start: Inference, proof: Proof) -> Steps[list[Refutation]]:
    """Each try is played again on just what the proof has shown by then."""
    inference, cases, shorter = start.copy(), iter(proof.cases), []
    for edge, is_drawn, reason in proof.facts:
        if reason.code == "refuted":
            case = next(cases)
            if any(fact.is_drawn and fact.reason.code != "supposed" for fact in case.facts):
                supposed, first = inference.copy(), next(fact for fact in case.facts if fact.edge == edge)
                supposed.decide(*first)
                facts, clash = yield from shortened(supposed, case)
                case = Refutation([first, *(fact for fact in facts if fact.edge != edge)], clash)
            shorter.append(case)
        inference.decide(edge, is_drawn, reason)
    return shorter


def tried_case(drawing: Drawing, refutation: Refutation, node: int, shown: list[Fact]) -> Case:
    supposed = next(fact for fact in refutation.facts if fact.reason.code == "supposed")
    edge, pair = from_a_head(drawing, supposed.edge, node)
    known = {
        supposed.edge,
        *(fact.edge for fact in takewhile(lambda fact: fact.edge != supposed.edge, shown)),
    }
    rest = Refutation([fact for fact in refutation.facts if fact.edge not in known], refutation.clash)
    subject = sentences.trying(drawing.graph.geometry, edge, supposed.is_drawn, pair)
    return replace(case_of(drawing, rest, subject), edge=edge, is_drawn=supposed.is_drawn)


def case_of(drawing: Drawing, refutation: Refutation, subject: str) -> Case:
    graph, (facts, clash) = drawing.graph, refutation
    moves, cells = moves_in(drawing, facts), graph.cells_in(clash.nodes)
    is_lane = all(node in graph.other_lane for node in members(clash.nodes)) and len(cells) == 1
    ending = sentences.outcome(clash.code, cells, clash.pairs, is_lane)
    say, legs = sentences.would(subject, bool(moves), ending), _legs(drawing, facts)
    ruled_out, last = ruled_out_in(graph, facts), sentences.would("that", False, ending)
    return Case(None, True, moves, ruled_out, clash.code, cells, clash.pairs, say, legs, last)


def _legs(drawing: Drawing, facts: list[Fact]) -> tuple[Leg, ...]:
    """The moves in stretches of one path, each with the edges closed to it for a reason that is not plain."""
    legs, moves = [], [fact for fact in facts if fact.is_drawn and fact.edge not in drawing.drawn]
    closed = [fact for fact in facts if fact.reason.code not in ("other-pair", "given")]
    for pair, group in groupby(moves, lambda fact: next(iter(fact.reason.pairs), None)):
        along = list(group)
        for start in range(0, len(along), _MOST_MOVES_AT_ONCE):
            some = along[start : start + _MOST_MOVES_AT_ONCE]
            beside = {edge for fact in some for edge in fact.reason.edges}
            ruled_out = ruled_out_in(drawing.graph, (fact for fact in closed if fact.edge in beside))
            legs.append(Leg(pair, moves_in(drawing, some), ruled_out, sentences.leg(pair, start > 0)))
    return tuple(legs)


def first_node(drawing: Drawing, edge: int, liked: int | None = None) -> int:
    """An edge is told from a head if it has one, or else from the tip of a segment."""
    ends = drawing.graph.edges[edge]
    return max(ends, key=lambda node: (node in drawing.heads, node == liked, drawing.edges_at(node)))


def from_a_head(drawing: Drawing, edge: int, liked: int) -> tuple[Edge, int | None]:
    graph, first = drawing.graph, first_node(drawing, edge, liked)
    return (graph.cells[first], graph.cells[graph.ways[first][edge]]), drawing.heads.get(first)


def moves_in(drawing: Drawing, facts: Iterable[Fact]) -> tuple[Edge, ...]:
    """Each from the cell that forces it."""
    graph, moves = drawing.graph, []
    for edge, is_drawn, reason in facts:
        if is_drawn and edge not in drawing.drawn:
            is_from_second = reason.nodes >> graph.edges[edge][1] & 1
            here, there = graph.cells_of_edge(edge)
            moves.append((there, here) if is_from_second else (here, there))
    return tuple(moves)


def ruled_out_in(graph: Graph, facts: Iterable[Fact]) -> tuple[Edge, ...]:
    """A cell that is already taken needs no × to show it."""
    closed = (fact.edge for fact in facts if not fact.is_drawn and fact.reason.code != "taken")
    return tuple(map(graph.cells_of_edge, closed))
