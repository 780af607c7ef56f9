"""The difficulty that the generator would give a puzzle that came from anywhere."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.generate.difficulty import (
    DIFFICULTIES,
    Difficulty,
    band_of,
    clean_difficulty,
    long_path_cuts,
)
from pathpairs.numberlink.generate.ladder.proof import prove_unique
from pathpairs.numberlink.generate.presets import PRESETS
from pathpairs.numberlink.generate.spare_walls import (
    WallTrials,
    idle_walls,
    walls_give_it_away,
    without_margins,
)
from pathpairs.numberlink.puzzle import CLEAN, Puzzle, Rules, Solution
from pathpairs.support.steps import Steps

# Past this the ladder is too slow.
_MOST_CELLS_TIMES_PAIRS = 45_000


def difficulty_steps(puzzle: Puzzle, solution: Solution) -> Steps[Difficulty | None]:
    """A wall that is not needed would change the scale and blunt the deductions, so it is left out."""
    puzzle, solution = without_margins(puzzle, solution)
    if not puzzle.walls:
        return (yield from _as_it_stands(puzzle, solution))
    from pathpairs.numberlink.generate.features import generated_walls

    # The generator's labels are fixed, and count every wall that it placed.
    generated = []
    for walls in generated_walls(puzzle, solution):
        if walls == frozenset(puzzle.walls):
            return (yield from _as_it_stands(puzzle, solution))
        generated += [walls] if walls else []
        yield
    if walls_give_it_away(puzzle, solution):
        return "gentle"
    trials, useful = WallTrials(puzzle, solution), set(puzzle.walls) - idle_walls(puzzle)
    if same := [walls for walls in generated if walls >= useful]:
        simpler: Iterable[Puzzle | None] = [replace(puzzle, walls=tuple(walls)) for walls in same]
    else:
        simpler = chain(trials.with_each(generated), trials.least_walled())
    return (yield from _easiest(simpler, solution))


def _easiest(puzzles: Iterable[Puzzle | None], solution: Solution) -> Steps[Difficulty | None]:
    found = set()
    for puzzle in puzzles:
        if puzzle:
            found.add((yield from _as_it_stands(puzzle, solution)))
        if "gentle" in found:
            break
        yield
    return next(filter(found.__contains__, DIFFICULTIES), None)


def _as_it_stands(puzzle: Puzzle, solution: Solution) -> Steps[Difficulty | None]:
    if puzzle.walls or not puzzle.geometry.is_plain:
        from pathpairs.numberlink.generate.graph_proof import variant_band

        return (yield from variant_band(puzzle, solution))
    width, height, pairs = puzzle.width, puzzle.height, len(puzzle.pairs)
    if width * height * pairs > _MOST_CELLS_TIMES_PAIRS:
        return None
    preset = min(PRESETS.values(), key=lambda preset: abs(preset.side**2 - width * height))
    if (width, height, pairs) == (preset.side, preset.side, preset.pairs) or find_fault(
        puzzle.under(CLEAN), solution
    ):
        return band_of((yield from _work(puzzle, solution, puzzle.rules, preset.cuts[1])), preset.cuts)
    work = yield from _work(puzzle, solution, CLEAN, long_path_cuts(width * height)[1])
    return clean_difficulty(width, height, pairs, work)


def _work(puzzle: Puzzle, solution: Solution, rules: Rules, tricky: int) -> Steps[int]:
    """Work past the start of tricky changes nothing, so the proof stops there."""
    work = yield from prove_unique(puzzle, solution, rules, tricky)
    return tricky if work is None else work
