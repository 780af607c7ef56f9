"""Two searches for a solution that keeps a whole drawing, with its segments and marks.

Each gives a list of one solution, or an empty list once it has shown that there is none.
"""

from dataclasses import replace

from pathpairs.numberlink.bits import members, step_from
from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.graph.graph import Graph
from pathpairs.numberlink.hints.drawing import Drawing
from pathpairs.numberlink.hints.inference import DRAWN, OPEN, Clash, Inference
from pathpairs.numberlink.hints.proofs import TO_THE_END, suppose
from pathpairs.numberlink.puzzle import Rules, Solution
from pathpairs.numberlink.solve import search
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
            if not drawing.mistakes(solution) and not find_fault(puzzle, solution):
                return [solution]
        if len(found) < most:
            return []
    return None


def by_backtracking(drawing: Drawing, rules: Rules, guide: frozenset[int]) -> Steps[list[Solution]]:
    """Exact, but slow on an open board. It tries the guide's edges first."""
    graph, start = drawing.graph, Inference(drawing, rules)
    try:
        yield from start.take_in()
    except Clash:
        return []
    waiting: list[tuple[Inference, int, bool]] = []
    inference: Inference | None = start
    while inference or waiting:
        yield
        if inference is None:
            before, edge, is_drawn = waiting.pop()
            inference = before.copy()
            if suppose(inference, edge, is_drawn, TO_THE_END):
                inference = None
            continue
        if not inference.unjoined:
            drawn = frozenset(edge for edge, state in enumerate(inference.state) if state == DRAWN)
            if (whole := Drawing(drawing.puzzle.under(rules), graph, drawn)).is_solved():
                return [tuple(whole.paths())]
        else:
            edge = _next_try(graph, inference, guide)
            waiting += (inference, edge, False), (inference, edge, True)
        inference = None
    return []


def _next_try(graph: Graph, inference: Inference, guide: frozenset[int]) -> int:
    """From the head with the fewest ways out: along the guide, or else towards what is left to join."""

    def ways_out(head: int) -> list[int]:
        return [edge for edge in graph.ways[head] if inference.state[edge] == OPEN]

    heads = [head for strand in inference.unjoined.values() for head in strand.tips]
    head = min(heads, key=lambda head: len(ways_out(head)))
    ways = ways_out(head)
    if guided := guide.intersection(ways):
        return min(guided)
    tips = (node for node in members(inference.on_segments) if inference.lacking[node])
    near = sum(1 << tip for tip in tips) or 1 << inference.strands[head].other_tip(head)
    while not (nearest := [edge for edge in ways if near >> graph.ways[head][edge] & 1]):
        if not (further := step_from(near, inference.passable) & ~near & ~inference.on_paths):
            return ways[0]
        near |= further
    return nearest[0]
