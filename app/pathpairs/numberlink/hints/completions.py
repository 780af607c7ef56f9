"""Searches for a solution that keeps a whole drawing, with its segments and marks.

Each gives a list of one solution, or an empty list once it has shown that there is none.
"""

from dataclasses import replace

from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.hints.drawing import Drawing
from pathpairs.numberlink.puzzle import Rules, Solution
from pathpairs.numberlink.solve import search
from pathpairs.numberlink.solve.choosing import engine_for
from pathpairs.numberlink.solve.turns import Share, take_turns
from pathpairs.support.steps import Steps

_MOST_LISTED = 8


def by_the_solver(drawing: Drawing) -> Steps[list[Solution] | None]:
    """The solver knows only paths and walls, so it gets an easier puzzle. None if that settles nothing.

    Marks become walls, and so do the sides of segments. That loses no solution, but may add some: a segment
    need not be used, and a path may touch itself across a wall.
    """
    graph, puzzle = drawing.graph, drawing.puzzle
    inner = (node for piece in drawing.pieces if piece.pair is None for node in piece.nodes[1:-1])
    shut = drawing.marks | {edge for node in inner for edge in graph.ways[node]} - drawing.drawn
    walled = replace(puzzle, walls=(*puzzle.walls, *map(graph.cells_of_edge, shut)))
    for most in (1, _MOST_LISTED):
        found = yield from search(walled, drawing.paths(), most)
        for solution in found:
            if _keeps(drawing, solution):
                return [solution]
        if len(found) < most:
            return []
    return None


def edge_by_edge(drawing: Drawing, rules: Rules) -> Steps[list[Solution]]:
    """Exact. The engine is enough on a tight board, and an open one needs the SAT solver."""
    puzzle = drawing.puzzle.under(rules)
    engine = yield from engine_for(puzzle)
    drawn, shut = (
        engine.grid.drawing([drawing.graph.cells_of_edge(edge) for edge in sorted(edges)])
        for edges in (drawing.drawn, drawing.marks)
    )
    shares = [Share(engine.direct(rules, drawn, shut), 50, 4, 4)]
    if rules == drawing.puzzle.rules:
        shares.append(Share(engine.learn(rules, drawn, shut), 0, 64, 64))
    for found in take_turns(engine.grid, shares):
        if found and _keeps(drawing, solution := engine.grid.solution(found)):
            return [solution]
        yield
    return []


def _keeps(drawing: Drawing, solution: Solution) -> bool:
    return not drawing.mistakes(solution) and not find_fault(drawing.puzzle, solution)
