"""The baseline: a direct encoding of Numberlink, solved by Glucose 4."""

from itertools import combinations
from time import process_time

from pysat.formula import IDPool
from pysat.solvers import Glucose4

_CONFLICTS_BETWEEN_CLOCK_CHECKS = 5000


def sat_verdict(puzzle, rules, time_limit):
    """Find two solutions if there are two. A stray loop is forbidden when a model first has it."""
    deadline, pool, found = process_time() + time_limit, IDPool(), 0
    edges = {(a, b): pool.id((a, b)) for a in puzzle.cells() for b in puzzle.neighbours(a) if a < b}
    with Glucose4(bootstrap_with=_clauses(puzzle, rules, pool, edges)) as solver:
        while found < 2:
            if process_time() > deadline:
                return "undecided"
            solver.conf_budget(_CONFLICTS_BETWEEN_CLOCK_CHECKS)
            satisfiable = solver.solve_limited()
            if satisfiable is False:
                break
            if satisfiable:
                model = solver.get_model()
                used = [edge for edge, variable in edges.items() if model[variable - 1] > 0]
                loops = _loops(puzzle, used)
                found += not loops
                for forbidden in loops or [used]:
                    solver.add_clause([-edges[edge] for edge in forbidden])
    return ("none", "unique", "multiple")[found]


def _clauses(puzzle, rules, pool, edges):
    owner = {end: index for index, pair in enumerate(puzzle.pairs) for end in pair}
    colours = {
        cell: [pool.id((cell, index)) for index in range(len(puzzle.pairs))] for cell in puzzle.cells()
    }
    for cell, choices in colours.items():
        sides = [edges[min(cell, other), max(cell, other)] for other in puzzle.neighbours(cell)]
        yield from ([-a, -b] for a, b in combinations(choices, 2))
        yield from ([-side for side in many] for many in combinations(sides, 2 if cell in owner else 3))
        if cell in owner:
            yield from ([choices[owner[cell]]], sides)
            continue
        for side in sides:
            yield [-side, *(other for other in sides if other != side)]
        if rules.fill:
            yield from (choices, sides)
        else:
            yield from ([-choice, *sides] for choice in choices)
            yield from ([-side, *choices] for side in sides)
    for (a, b), edge in edges.items():
        for here, there in zip(colours[a], colours[b], strict=True):
            yield from ([-edge, -here, there], [-edge, here, -there])
            if not rules.touch:
                yield [edge, -here, -there]


def _loops(puzzle, used):
    piece = {cell: {cell} for cell in puzzle.cells()}
    for a, b in used:
        if piece[a] is not piece[b]:
            piece[a] |= piece[b]
            piece.update(dict.fromkeys(piece[b], piece[a]))
    lines, loops = {id(piece[first]) for first, _ in puzzle.pairs}, {}
    for edge in used:
        if id(piece[edge[0]]) not in lines:
            loops.setdefault(id(piece[edge[0]]), []).append(edge)
    return list(loops.values())
