"""From a proof to an explanation: the whole deduction, its technique, and what to show."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.geometry import Edge
from pathpairs.numberlink.graph.graph import Graph
from pathpairs.numberlink.hints import sentences
from pathpairs.numberlink.hints.cases import (
    case_of,
    first_node,
    from_a_head,
    moves_in,
    ruled_out_in,
    shortened_cases,
    tried_case,
)
from pathpairs.numberlink.hints.drawing import Drawing, Stretch
from pathpairs.numberlink.hints.explanation import Case, Explanation, Premise, Sentences
from pathpairs.numberlink.hints.inference import Inference, Reason
from pathpairs.numberlink.hints.mistakes import Lesson
from pathpairs.numberlink.hints.proofs import Fact, Proof, Refutation
from pathpairs.numberlink.hints.runs import Run, Step
from pathpairs.numberlink.hints.techniques import BY_CLASH, by_counting, hardest
from pathpairs.numberlink.puzzle import Rules
from pathpairs.support.steps import Steps


def explain_proof(drawing: Drawing, proof: Proof, rules: Rules, strictest: Rules) -> Steps[Explanation]:
    """The proof holds under `rules`. The rest of the deduction may use `strictest`, which may be the same."""
    graph, last = drawing.graph, proof.facts[-1]
    node = min(members(last.reason.nodes), default=first_node(drawing, last.edge))
    start, run = Inference(drawing, rules), Run(drawing, strictest)
    yield from start.take_in()
    yield from run.inference.take_in()
    refutations = yield from shortened_cases(start, proof)
    cases = tuple(tried_case(drawing, each, node, proof.facts) for each in refutations)
    lead_in = moves_in(drawing, proof.facts[:-1])
    is_counted = not (cases or lead_in)
    technique = (is_counted and by_counting(start, node)) or _by_trying(cases, bool(lead_in))
    is_empty = start.lacking[node] == 2
    if drawing.from_ends is not None:
        run.steps.append(Step(first_node(drawing, last.edge, node), last.edge))
    elif last.reason.code == "two-neighbours" and not lead_in:
        for fact in proof.facts[:-1]:
            run.inference.decide(*fact)
        run.through_a_cell(node)
    else:
        yield from run.along_a_path(
            Step(first_node(drawing, last.edge, node) if is_empty else node, last.edge)
        )
    technique = hardest([technique, *run.techniques])

    why = _why_counted(drawing, node, technique, run) if is_counted else _why_tried(cases)
    ringed = graph.cells[node]
    if len(cases) == 1 and (tried := cases[0].edge):
        node, ringed = _node_at(graph, tried), tried[0]
    edges = [(graph.cells[at], graph.cells[graph.ways[at][edge]]) for at, edge in run.steps]
    move = _move(drawing, run, edges)
    # A step is told from its head, whichever end the reason is about.
    first = max(run.steps[: 2 if run.corners else 1], key=lambda step: _touches_a_head(drawing, step.edge))
    del edges[run.steps.index(first)]
    edge, pair = from_a_head(drawing, first.edge, first.node)
    reasons = [*Proof(proof.facts, refutations).reasons(), *run.reasons]
    premise = _premise_used(reasons, drawing.puzzle.rules, strictest)
    around = graph.around[node] | 1 << node | sum(1 << corner for corner in run.corners[1:])
    return Explanation(
        "edge" if pair is None else "step",
        technique,
        Sentences(sentences.look(_subject(drawing, node), ringed), sentences.PREMISES[premise], why, move),
        premise=premise,
        pair=pair,
        cells=edge,
        edges=(edge, *edges),
        look=(ringed,),
        mover=(graph.cells[run.steps[0].node],),
        because=graph.cells_in(_pointed_at(proof.facts) | around),
        ruled_out=ruled_out_in(graph, proof.facts),
        moves=lead_in,
        cases=cases,
    )


def explain_guess(drawing: Drawing, solution: frozenset[int]) -> Explanation:
    """The next edge of the solution, from the head that has the fewest empty cells beside it."""
    graph = drawing.graph
    used = graph.nodes_of(drawing.drawn) | sum(1 << head for head in drawing.heads)
    head = min(drawing.heads, key=lambda head: (graph.around[head] & ~used).bit_count())
    edge, pair = from_a_head(drawing, min(solution.intersection(graph.ways[head]) - drawing.drawn), head)
    move = sentences.draw(graph.geometry, sentences.path(pair), [edge], is_forced=False)
    say = Sentences(sentences.look(sentences.path(pair), edge[0]), "", sentences.NO_DEDUCTION, move)
    return Explanation("step", "search", say, "search", pair=pair, cells=edge, edges=(edge,), look=edge[:1])


def explain_mistake(
    drawing: Drawing, stretch: Stretch, has_more: bool, lesson: Lesson | None, only: Rules | None
) -> Explanation:
    """`only` is what the only solution obeys, if there is proved to be just one."""
    graph, pair, edges = drawing.graph, stretch.pair, tuple(pairwise(stretch.cells))
    start = edges[0][0]
    if is_mark := stretch.edges[0] in drawing.marks:
        what = subject = sentences.mark(edges[0])
        move, plainly = sentences.unmark(edges[0], has_more), sentences.mark_is_in_the_way(what)
    else:
        what, name = (
            sentences.path(pair, sentences.this("segment", start)),
            sentences.path(pair, "the segment"),
        )
        subject, move = f"drawing {name} this way", sentences.erase(name, len(edges), start, has_more)
        plainly = sentences.leaves_the_solution(name, start)
    say = Sentences(sentences.look(what, start), "", plainly if only else sentences.UNFINISHABLE, move)
    plain = Explanation(
        "unmark" if is_mark else "retract",
        "take-back",
        say,
        "search",
        None,
        pair,
        stretch.freed,
        edges,
        (start,),
    )
    if not lesson:
        return plain
    facts, clash = lesson.refutation
    rules = drawing.puzzle.rules
    premise = _premise_used([clash, *(fact.reason for fact in facts)], rules, only or rules)
    case = case_of(
        drawing, Refutation([fact for fact in facts if fact.edge not in lesson.anyway], clash), subject
    )
    return replace(
        plain,
        say=say._replace(premise=sentences.PREMISES[premise], why=case.say),
        source="deduction",
        premise=premise,
        because=graph.cells_in(_pointed_at(facts)),
        moves=tuple(map(graph.cells_of_edge, lesson.anyway)),
        cases=(case,),
    )


def premise_of(rules: Rules, strictest: Rules) -> Premise:
    """All that the only solution adds to the rules, so that it need be said only once."""
    if strictest.fill and not rules.fill:
        return "filled" if strictest.touch == rules.touch else "clean"
    return "untouching" if rules.fill else "no-shortcut"


def _premise_used(reasons: Iterable[Reason], rules: Rules, strictest: Rules) -> Premise | None:
    codes = {reason.code for reason in reasons}
    fills = not rules.fill and codes & {"two-neighbours", "stranded", "unreachable"}
    return premise_of(rules, strictest) if fills or (rules.touch and "touch" in codes) else None


def _why_counted(drawing: Drawing, node: int, technique: str, run: Run) -> str:
    subject, is_lane = _subject(drawing, node), node in drawing.graph.other_lane
    if node in drawing.heads or drawing.edges_at(node):
        name = sentences.path(drawing.heads.get(node), "the segment")
        return sentences.one_way_out(name, technique, len(run.steps) > 1, is_lane)
    if is_lane:
        return sentences.lane_must_be_used(subject)
    if len(run.corners) > 1:
        return sentences.corners_nest(subject)
    return (
        sentences.inside_a_corner(subject)
        if technique == "corner"
        else sentences.two_ways(subject, technique)
    )


def _by_trying(cases: tuple[Case, ...], has_lead_in: bool) -> str:
    if has_lead_in or any(case.moves for case in cases):
        return "look-ahead"
    return hardest(BY_CLASH[case.clash] for case in cases)


def _why_tried(cases: tuple[Case, ...]) -> str:
    if len(cases) < 2:
        return cases[0].say if cases else sentences.AFTER_FORCED_MOVES
    return sentences.several_tries([case.clash for case in cases], any(case.moves for case in cases))


def _move(drawing: Drawing, run: Run, edges: list[Edge]) -> str:
    node, geometry = run.steps[0].node, drawing.graph.geometry
    if run.corners:
        arms = sorted(there for _, there in edges[:2])
        return sentences.draw_through(_subject(drawing, node), arms, len(run.corners) - 1)
    subject = _subject(drawing, node)
    if node not in drawing.heads and not drawing.edges_at(node):
        subject = f"a path through {subject}"
    return sentences.draw(geometry, subject, edges, is_forced=True, has_neighbour=run.has_neighbour)


def _subject(drawing: Drawing, node: int) -> str:
    """What ends at a node or, if it is empty, the place itself."""
    graph, cell = drawing.graph, drawing.graph.cells[node]
    if node in drawing.heads or drawing.edges_at(node):
        return sentences.path(drawing.heads.get(node), sentences.this("segment", cell))
    if node in graph.other_lane:
        return sentences.lane(sentences.this("bridge", cell), node < graph.other_lane[node])
    sides = list(graph.steps[node])
    is_corner = graph.geometry.grid == "square" and len(sides) == 2 and sum(sides) % 2
    return sentences.this("corner" if is_corner else "cell", cell)


def _node_at(graph: Graph, edge: Edge) -> int:
    return graph.numbers[graph.geometry.node(*edge)]


def _touches_a_head(drawing: Drawing, edge: int) -> bool:
    return any(node in drawing.heads for node in drawing.graph.edges[edge])


def _pointed_at(facts: Iterable[Fact]) -> int:
    nodes = 0
    for fact in facts:
        nodes |= fact.reason.nodes
    return nodes
