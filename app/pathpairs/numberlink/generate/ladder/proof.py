"""Proving that a known answer is the only one, by the ladder plus look-ahead."""

from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.generate.ladder.grid import Grid
from pathpairs.numberlink.generate.ladder.knowledge import Contradiction
from pathpairs.numberlink.generate.ladder.rungs import Ladder
from pathpairs.numberlink.puzzle import CLEAN, Puzzle, Rules, Solution
from pathpairs.support.steps import Steps

GRADING_BUDGET = 1500
"""Every generated board is graded within this."""
TIGHT_BUDGET = 20_000
"""Every long-path board is proved within this."""

_LOOK_AHEAD_WORK = 20
_LARGEST_GENERATED = 15 * 15 * 20
_LARGEST_DEDUCED = 10 * _LARGEST_GENERATED


def affordable(puzzle: Puzzle, budget: int) -> int:
    """The budget, cut for a large puzzle, where each unit of work takes longer. 0 if it is too large."""
    size = puzzle.width * puzzle.height * len(puzzle.pairs)
    return 0 if size > _LARGEST_DEDUCED else min(budget, budget * _LARGEST_GENERATED // size)


def prove_unique(puzzle: Puzzle, answer: Solution, rules: Rules, budget: int) -> Steps[int | None]:
    """The work it takes to rule out every other answer. None if there is one, or the budget runs out."""
    return _prove(Ladder(Grid(puzzle), rules), answer, budget)


def prove_tight(puzzle: Puzzle, answer: Solution, budget: int) -> Steps[int | None]:
    """The same for a clean answer, against every drawing, even with empty cells and lines that touch.

    Any other drawing can be pulled taut, by cutting short a line that touches itself and flipping a ┌ or ┐
    onto an empty cell. Both moves leave a cell empty, so they never lead to the answer. It is therefore
    enough to rule out other taut drawings.
    """
    return _prove(Ladder(Grid(puzzle), Rules(fill=False, touch=False), taut=True), answer, budget)


def is_only_answer(puzzle: Puzzle, answer: Solution, rules: Rules) -> Steps[bool]:
    """True if a short proof shows it, as one does for every generated board."""
    if not (budget := affordable(puzzle, TIGHT_BUDGET)):
        return False
    if not find_fault(puzzle, answer, CLEAN) and (yield from prove_tight(puzzle, answer, budget)) is not None:
        return True
    return (yield from prove_unique(puzzle, answer, rules, affordable(puzzle, GRADING_BUDGET))) is not None


def _prove(ladder: Ladder, answer: Solution, budget: int) -> Steps[int | None]:
    """Look ahead along the answer first: a second drawing is most often a small change to it."""
    answer_right, answer_down = ladder.grid.links(answer)
    waiting = [ladder.start()]
    while waiting and ladder.work <= budget:
        yield
        known = waiting.pop()
        try:
            ladder.climb(known)
        except Contradiction:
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
