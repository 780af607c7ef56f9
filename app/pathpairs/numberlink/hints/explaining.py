"""From a proof to an explanation: name the technique, and pick out what to show."""

from collections.abc import Callable, Iterable
from itertools import combinations, pairwise

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.geometry import Edge
from pathpairs.numberlink.graph.graph import Graph
from pathpairs.numberlink.hints import sentences
from pathpairs.numberlink.hints.drawing import Drawing, Stretch
from pathpairs.numberlink.hints.explanation import Case, Explanation, Premise, Sentences
from pathpairs.numberlink.hints.inference import Reason
from pathpairs.numberlink.hints.proofs import Fact, Proof, Refutation
from pathpairs.numberlink.puzzle import Rules

# Each table is in order of difficulty, and a hint is named for the hardest thing that it needs.
_BY_OBJECTION = {
    "dead-end": "dead-end",
    "loop": "no-loops",
    "own-bridge": "own-bridge",
    "touch": "no-touching",
}
_BY_CLASH = {
    "boxed-in": "dead-end",
    "stranded": "stranded",
    "unreachable": "stranded",
    "isolated": "cut-off",
    "cut-off": "cut-off",
    "crossing": "crossing",
}


def explain_proof(drawing: Drawing, proof: Proof) -> Explanation:
    graph, last = drawing.graph, proof.facts[-1]
    edge, pair = _from_a_head(drawing, last.edge)
    cases = tuple(_tried(drawing, case) for case in proof.cases)
    moves = _moves(drawing, proof.facts[:-1])
    node = min(members(last.reason.nodes), default=_first_node(drawing, last.edge))
    subject = _subject(drawing, node)
    if cases or moves:
        technique, why = _by_trying(cases, bool(moves))
    else:
        technique, why = _by_counting(drawing, proof, node, subject)
    premise = premise_of(proof.reasons(), drawing.puzzle.rules)
    look = sentences.look(subject or "the cell", graph.cells[node])
    move = sentences.draw(graph.geometry, edge, pair, is_forced=True)
    return Explanation(
        "edge" if pair is None else "step",
        technique,
        Sentences(look, sentences.PREMISES[premise], why, move),
        premise=premise,
        pair=pair,
        cells=edge,
        edges=(edge,),
        look=(graph.cells[node],),
        because=graph.cells_in(_pointed_at(proof.facts) | 1 << node | graph.around[node]),
        ruled_out=_ruled_out(graph, proof.facts),
        moves=moves,
        cases=cases,
    )


def explain_guess(drawing: Drawing, solution: frozenset[int]) -> Explanation:
    """The next edge of the solution, from the head that has the fewest empty cells beside it."""
    graph = drawing.graph
    used = graph.nodes_of(drawing.drawn) | sum(1 << head for head in drawing.heads)
    head = min(drawing.heads, key=lambda head: (graph.around[head] & ~used).bit_count())
    edge, pair = _from_a_head(drawing, min(solution.intersection(graph.ways[head]) - drawing.drawn))
    look = sentences.look(sentences.path(pair), edge[0])
    say = Sentences(look, "", sentences.NO_DEDUCTION, sentences.draw(graph.geometry, edge, pair, False))
    return Explanation("step", "search", say, "search", pair=pair, cells=edge, edges=(edge,), look=edge[:1])


def explain_mistake(drawing: Drawing, stretch: Stretch, why: Refutation | str, has_more: bool) -> Explanation:
    """The words name the stretch's path, and no other."""
    graph, pair, edges = drawing.graph, stretch.pair, tuple(pairwise(stretch.cells))
    if is_mark := stretch.edges[0] in drawing.marks:
        what, subject, move = "the ×", "this ×", sentences.unmark(edges[0], has_more)
    else:
        what = sentences.path(pair, "the segment")
        subject, move = f"drawing {what} this way", sentences.erase(what, len(edges), edges[0][0], has_more)
    facts, premise, cases = list[Fact](), None, tuple[Case, ...]()
    if isinstance(why, Refutation):
        name = sentences.without_blaming(pair)
        facts, premise = (
            why.facts,
            premise_of([why.clash, *(fact.reason for fact in why.facts)], drawing.puzzle.rules),
        )
        cases = (_case(drawing, why, None, name, lambda *ending: sentences.as_drawn(subject, *ending)),)
        why = cases[0].say
    return Explanation(
        "unmark" if is_mark else "retract",
        "take-back",
        Sentences(sentences.look(what, edges[0][0]), sentences.PREMISES[premise], why, move),
        "deduction" if cases else "search",
        premise,
        pair,
        stretch.freed,
        edges,
        look=edges[0][:1],
        because=graph.cells_in(_pointed_at(facts)),
        cases=cases,
    )


def premise_of(reasons: Iterable[Reason], rules: Rules) -> Premise | None:
    """What the reasons assume that the rules do not say."""
    codes = {reason.code for reason in reasons}
    is_untouching = rules.touch and "touch" in codes
    if not rules.fill and codes & {"two-neighbours", "stranded", "unreachable"}:
        return "clean" if is_untouching else "filled"
    return None if not is_untouching else "untouching" if rules.fill else "no-shortcut"


def _by_counting(drawing: Drawing, proof: Proof, node: int, subject: str | None) -> tuple[str, str]:
    codes = {fact.reason.code for fact in proof.facts}
    objection = next((code for code in reversed(_BY_OBJECTION) if code in codes), None)
    if objection == "touch" and subject is None and _is_inside_a_corner(drawing, node):
        return "corner", sentences.NESTED_CORNER
    technique = _BY_OBJECTION[objection] if objection else proof.facts[-1].reason.code
    return technique, sentences.counting_exits(subject, objection)


def _is_inside_a_corner(drawing: Drawing, node: int) -> bool:
    exits = drawing.graph.ways
    joined = [
        {to for edge, to in exits[arm].items() if edge in drawing.drawn} for arm in exits[node].values()
    ]
    return len(joined) == 4 and any(one & other for one, other in combinations(joined, 2))


def _by_trying(cases: tuple[Case, ...], has_lead_in: bool) -> tuple[str, str]:
    if not cases:
        return "look-ahead", sentences.AFTER_FORCED_MOVES
    clashes, has_moves = [case.clash for case in cases], has_lead_in or any(case.moves for case in cases)
    technique = "look-ahead" if has_moves else _BY_CLASH[max(clashes, key=list(_BY_CLASH).index)]
    return technique, cases[0].say if len(cases) == 1 else sentences.several_tries(clashes, has_moves)


def _tried(drawing: Drawing, refutation: Refutation) -> Case:
    supposed = next(fact for fact in refutation.facts if fact.reason.code == "supposed")
    edge, geometry = _from_a_head(drawing, supposed.edge)[0], drawing.graph.geometry

    def say(has_moves: bool, ending: str) -> str:
        return sentences.one_try(geometry, edge, supposed.is_drawn, has_moves, ending)

    return _case(drawing, refutation, (edge, supposed.is_drawn), sentences.path, say)


def _case(
    drawing: Drawing,
    refutation: Refutation,
    supposed: tuple[Edge, bool] | None,
    name: Callable[[int], str],
    say: Callable[[bool, str], str],
) -> Case:
    graph, clash = drawing.graph, refutation.clash
    facts = [fact for fact in refutation.facts if fact.reason.code != "supposed"]
    moves, cells = _moves(drawing, facts), graph.cells_in(clash.nodes)
    words = say(bool(moves), sentences.outcome(clash.code, cells, clash.pairs, name))
    edge, is_drawn = supposed or (None, True)
    return Case(edge, is_drawn, moves, _ruled_out(graph, facts), clash.code, cells, clash.pairs, words)


def _subject(drawing: Drawing, node: int) -> str | None:
    """What ends at a node, or None if it is empty."""
    if node in drawing.heads:
        return sentences.path(drawing.heads[node])
    return "the segment" if drawing.edges_at(node) else None


def _first_node(drawing: Drawing, edge: int) -> int:
    """An edge is told from a head if it has one, or else from the tip of a segment."""
    return max(drawing.graph.edges[edge], key=lambda node: (node in drawing.heads, drawing.edges_at(node)))


def _from_a_head(drawing: Drawing, edge: int) -> tuple[Edge, int | None]:
    graph, first = drawing.graph, _first_node(drawing, edge)
    return (graph.cells[first], graph.cells[graph.ways[first][edge]]), drawing.heads.get(first)


def _moves(drawing: Drawing, facts: Iterable[Fact]) -> tuple[Edge, ...]:
    """Each from the cell that forces it."""
    graph, moves = drawing.graph, []
    for edge, is_drawn, reason in facts:
        if is_drawn and edge not in drawing.drawn:
            is_from_second = reason.nodes >> graph.edges[edge][1] & 1
            here, there = graph.cells_of_edge(edge)
            moves.append((there, here) if is_from_second else (here, there))
    return tuple(moves)


def _ruled_out(graph: Graph, facts: Iterable[Fact]) -> tuple[Edge, ...]:
    """A cell that is already taken needs no × to show it."""
    closed = (fact.edge for fact in facts if not fact.is_drawn and fact.reason.code != "taken")
    return tuple(map(graph.cells_of_edge, closed))


def _pointed_at(facts: Iterable[Fact]) -> int:
    nodes = 0
    for fact in facts:
        nodes |= fact.reason.nodes
    return nodes
