"""Proving that a known answer is the only one, by the ladder plus look-ahead."""

from pathpairs.numberlink.generate.ladder.grid import Grid
from pathpairs.numberlink.generate.ladder.rungs import Ladder
from pathpairs.numberlink.puzzle import Puzzle, Rules, Solution
from pathpairs.numberlink.style import TAUT, DeadEnd, style_of
from pathpairs.support.steps import Steps

GRADING_BUDGET = 1500
"""Every generated board is graded within this."""
TIGHT_BUDGET = 20_000
"""Every long-path board is proved within this."""

_LOOK_AHEAD_WORK = 20


def prove_unique(puzzle: Puzzle, answer: Solution, rules: Rules, budget: int) -> Steps[int | None]:
    """The work it takes to rule out every other answer. None if there is one, or the budget runs out."""
    return _prove(Ladder(Grid(puzzle), style_of(rules)), answer, budget)


def prove_tight(puzzle: Puzzle, answer: Solution, budget: int) -> Steps[int | None]:
    """The same for a clean answer, against every drawing, even with empty cells and paths that touch."""
    return _prove(Ladder(Grid(puzzle), TAUT), answer, budget)


def _prove(ladder: Ladder, answer: Solution, budget: int) -> Steps[int | None]:
    """Look ahead along the answer first: a second drawing is most often a small change to it."""
    answer_right, answer_down = ladder.grid.edges(answer)
    waiting = [ladder.start()]
    while waiting and ladder.work <= budget:
        yield
        known = waiting.pop()
        try:
            ladder.climb(known)
        except DeadEnd:
            continue
        open_right, open_down = known.right & known.no_right, known.down & known.no_down
        if not (undecided := open_right | open_down):
            if (known.right, known.down) != (answer_right, answer_down):
                return None
            continue
        ladder.work += _LOOK_AHEAD_WORK
        # Of the orders tried, plain reading order gives the shortest proofs.
        cell = undecided & -undecided
        right, down = (cell, 0) if cell & open_right else (0, cell)
        without = known.copy()
        without.rule_out(right, down)
        known.draw(right, down)
        waiting += (without, known) if right & answer_right | down & answer_down else (known, without)
    return None if waiting else ladder.work
