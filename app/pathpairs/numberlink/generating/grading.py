"""The band of a puzzle that came from elsewhere."""

from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.deducing.proof import affordable, is_only_answer, prove_unique
from pathpairs.numberlink.generating.bands import Band, band_of, long_path_cuts
from pathpairs.numberlink.generating.presets import PRESETS
from pathpairs.numberlink.puzzle import CLEAN, DEFAULT_RULES, Puzzle
from pathpairs.numberlink.solving import search
from pathpairs.steps import Steps

_BUDGET = 5000


def grade_steps(puzzle: Puzzle) -> Steps[Band | None]:
    """The band that the generator would give it. None unless it has exactly one answer.

    This waits for the solver's verdict, however long that takes.
    """
    if not (budget := affordable(puzzle, _BUDGET)):
        return None
    solutions = yield from search(puzzle, CLEAN)
    if not (len(solutions) == 1 and (yield from is_only_answer(puzzle, solutions[0], DEFAULT_RULES))):
        solutions = yield from search(puzzle, DEFAULT_RULES)
    if len(solutions) != 1:
        return None
    area, shape = puzzle.width * puzzle.height, (puzzle.width, puzzle.height, len(puzzle.pairs))
    preset = min(PRESETS.values(), key=lambda preset: abs(preset.side**2 - area))
    rules, cuts = DEFAULT_RULES, preset.cuts
    if shape != (preset.side, preset.side, preset.pairs) and not find_fault(puzzle, solutions[0], CLEAN):
        rules, cuts = CLEAN, long_path_cuts(area)
    work = yield from prove_unique(puzzle, solutions[0], rules, budget)
    if work is None:
        return "tricky" if budget >= cuts[1] else None
    return band_of(work, cuts)
