"""Showing a clash. The ladder says only that there is one, so the moves that lead to it are traced here."""

from dataclasses import replace
from functools import reduce
from operator import or_

from pathpairs.numberlink.generate.ladder.grid import Grid
from pathpairs.numberlink.hints.drawing import Drawing, read_drawing
from pathpairs.numberlink.hints.from_ends.forced_steps import Forced
from pathpairs.numberlink.hints.from_ends.halves import Halves
from pathpairs.numberlink.hints.graph import graph_of
from pathpairs.numberlink.hints.inference import DRAWN, Inference
from pathpairs.numberlink.hints.proofs import TO_THE_END, needed_for, suppose
from pathpairs.numberlink.puzzle import Rules
from pathpairs.support.steps import Steps

_CLASHES = ("clash", "clash or touch")


def with_moves_shown(forced: Forced, drawing: Halves, grid: Grid, rules: Rules) -> Steps[Forced]:
    """Highlight the forced moves too, and name a cell that they do reach."""
    if not any(fault.kind in _CLASHES for _, fault in forced.refuted):
        return forced
    graph = yield from graph_of(drawing.puzzle)
    given, start = read_drawing(graph, drawing.halves, ()), Inference(graph, rules)
    yield from start.take_in(given)
    head, because, refuted = drawing.halves[forced.half][-1], 0, []
    for way, fault in forced.refuted:
        yield
        (edge,), supposed = graph.steps_along([head, *grid.listed(way)]), start.copy()
        objection = start.known[edge][1] if edge in start.known else None
        if clash := objection or suppose(supposed, edge, True, TO_THE_END):
            facts = needed_for(supposed, clash)
            moves = {fact.edge for fact in facts if fact.is_drawn} - given.drawn
            touching = (fact.reason.nodes for fact in facts if fact.reason.code == "touch")
            shown = grid.mask(graph.listed(reduce(or_, touching, graph.nodes_of(moves) | clash.nodes)))
            if fault.kind in _CLASHES and not shown & fault.cells:
                fault = fault._replace(cells=grid.mask(graph.listed(clash.nodes)))
        else:
            # The ladder saw further. Show the forced moves that meet the step or the clash.
            drawn = frozenset(edge for edge, state in enumerate(supposed.state) if state == DRAWN)
            runs = Drawing(graph, drawn).runs(drawn - given.drawn)
            masks = [grid.mask(graph.listed(graph.nodes_of(run))) for run in runs]
            near = way | fault.cells | grid.beside(fault.cells)
            shown = reduce(or_, (cells for cells in masks if cells & near), 0)
        because |= way | shown | fault.cells
        refuted.append((way, fault))
    return replace(forced, because=because, refuted=tuple(refuted))
