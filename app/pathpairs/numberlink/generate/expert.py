"""Expert boards: few pairs, long ways round, and at least the work of a tricky board."""

from collections.abc import Generator
from itertools import count
from math import sqrt

from pathpairs.numberlink.generate.board import (
    Board,
    Making,
    Seed,
    as_puzzle,
    check_size,
    dice_and_band,
    first_success,
)
from pathpairs.numberlink.generate.climbing import Goal, climb
from pathpairs.numberlink.generate.difficulty import (
    DIFFICULTIES,
    SHORTEST_EXPERT_SIDE,
    expert_pairs,
    long_path_cuts,
)
from pathpairs.numberlink.generate.ladder.proof import GRADING_BUDGET
from pathpairs.numberlink.puzzle import CLEAN
from pathpairs.support.steps import relay

LONGEST_EXPERT_SIDE = 20


def expert_steps(width: int, height: int, seed: Seed = None) -> Making:
    """Unique under all four rule sets."""
    check_size("Expert", width, height, SHORTEST_EXPERT_SIDE, LONGEST_EXPERT_SIDE)
    goal = expert_goal(width, height)
    dice, _ = dice_and_band(f"long-{width}x{height}", "expert", seed, DIFFICULTIES)

    def attempt() -> Generator[int | None, None, Board | None]:
        graded = yield from climb(goal, dice)
        return Board(*as_puzzle(width, height, graded.paths), "expert") if graded else None

    tried = count(1)
    return relay(first_success(attempt, CLEAN), lambda report: report and next(tried))


def expert_goal(width: int, height: int) -> Goal:
    area = width * height
    # On a small board, only a path round the rim could be so long.
    longest = min(round(2.4 * sqrt(area)), area // 4)
    return Goal(width, height, expert_pairs(area), range(long_path_cuts(area)[1], GRADING_BUDGET), longest)
