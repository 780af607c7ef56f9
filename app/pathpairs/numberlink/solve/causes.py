"""Reasons, short enough to show, why a puzzle has no solution. Each one is a proof."""

from dataclasses import replace
from itertools import islice

from pathpairs.numberlink.puzzle import LOOSEST, Puzzle, cell_name
from pathpairs.numberlink.solve.choosing import engine_for
from pathpairs.numberlink.solve.collector import Collector
from pathpairs.numberlink.solve.engine import BitGrid, Engine
from pathpairs.numberlink.solve.result import Cause
from pathpairs.support.steps import Steps

_STEPS_FOR_TWO_PAIRS = 400


def find_cause(puzzle: Puzzle, engine: Engine) -> Steps[Cause | None]:
    """Causes that hold under every rule set come first."""
    grid = engine.grid
    if cause := _boxed_in(puzzle, grid):
        return cause
    routes = []
    for pair, ends in enumerate(grid.pairs):
        routes.append(_shortest_route(grid, *ends, grid.middles))
        if not routes[-1]:
            return _cut_off(puzzle, grid, pair)
        yield
    cause = yield from _crossing(puzzle, grid, routes)
    if puzzle.rules.fill:
        cause = cause or (yield from _unfillable(puzzle, engine)) or (yield from wrong_parity(engine))
    return cause


def wrong_parity(engine: Engine) -> Steps[Cause | None]:
    """A path alternates chequerboard colours, so its ends say how many more of one colour it covers."""
    grid = engine.grid
    for region, dark in engine.chequered_regions():
        ends = region & grid.ends
        surplus = 2 * (region & dark).bit_count() - region.bit_count()
        if 2 * surplus != 2 * (ends & dark).bit_count() - ends.bit_count():
            message = (
                "Colour the board like a chequerboard. Every path alternates between the two colours, "
                "and with the ends where they are, the paths cannot cover every cell of both."
            )
            return Cause("parity", message, grid.cells_in(ends or region))
        yield
    return None


def _boxed_in(puzzle: Puzzle, grid: BitGrid) -> Cause | None:
    for label, (first, last) in zip(puzzle.names, grid.pairs, strict=True):
        for end, twin in (first, last), (last, first):
            if not grid.beside(1 << end) & (grid.middles | 1 << twin):
                cell = grid.cell(end)
                return Cause(
                    "boxed-in", f"The {label} at {cell_name(cell)} is boxed in: it has no way out.", (cell,)
                )
    return None


def _cut_off(puzzle: Puzzle, grid: BitGrid, pair: int) -> Cause:
    message = (
        f"The two ends of {puzzle.names[pair]} are cut off from each other: no way between them is open."
    )
    return Cause("cut-off", message, puzzle.pairs[pair])


def _shortest_route(grid: BitGrid, first: int, last: int, within: int) -> int:
    """The cells of one shortest way between two ends, or 0 if there is none."""
    waves, unseen = [1 << first], within | 1 << last
    while not waves[-1] >> last & 1:
        waves.append(grid.beside(waves[-1]) & unseen)
        if not waves[-1]:
            return 0
        unseen ^= waves[-1]
    route = step = 1 << last
    for wave in reversed(waves[:-1]):
        step = grid.beside(step) & wave
        step &= -step
        route |= step
    return route


def _crossing(puzzle: Puzzle, grid: BitGrid, routes: list[int]) -> Steps[Cause | None]:
    """Two pairs that cannot both be joined, even with no other path on the board."""
    for one in range(len(routes)):
        yield
        for other in range(one):
            if not routes[one] & routes[other]:
                continue
            yield
            if _shortest_route(grid, *grid.pairs[one], grid.middles & ~routes[other]):
                continue
            if (yield from _cannot_both_join(puzzle, one, other)):
                message = (
                    f"{puzzle.names[other]} and {puzzle.names[one]} must cross: "
                    "however one of them is joined, it parts the ends of the other."
                )
                return Cause("crossing", message, puzzle.pairs[other] + puzzle.pairs[one])
    return None


def _cannot_both_join(puzzle: Puzzle, one: int, other: int) -> Steps[bool]:
    pairs = puzzle.pairs[one], puzzle.pairs[other]
    bystanders = tuple(end for pair in puzzle.pairs if pair not in pairs for end in pair)
    alone = replace(puzzle, pairs=pairs, labels=(), holes=puzzle.holes + bystanders, rules=LOOSEST)
    yield
    collector, engine = Collector(alone, most=1), (yield from engine_for(alone))
    steps = collector.follow(engine.every_strategy(LOOSEST), engine.grid.solution)
    for _ in islice(steps, _STEPS_FOR_TWO_PAIRS):
        yield
    return collector.verdict == "none"


def _unfillable(puzzle: Puzzle, engine: Engine) -> Steps[Cause | None]:
    """Cells that stay empty however the pairs are joined."""
    cells = engine.grid.cells_in((yield from engine.never_filled(puzzle.rules)))
    if not cells:
        return None
    others = {1: "", 2: ", or the other one marked"}.get(
        len(cells), f", or the {len(cells) - 1} others marked"
    )
    proviso = "" if puzzle.rules.touch else " without touching itself"
    what = "a lane of the bridge" if cells[0] in puzzle.bridges else "the cell"
    return Cause("unfillable", f"No path can fill {what} at {cell_name(cells[0])}{others}{proviso}.", cells)
