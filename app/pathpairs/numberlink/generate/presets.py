"""The three preset boards, and what is made from them: boards with slack, and the daily."""

from datetime import date
from itertools import count
from sys import maxsize
from typing import Any, NamedTuple

from pathpairs.errors import PuzzleError
from pathpairs.numberlink.generate.board import (
    Board,
    Making,
    Seed,
    as_puzzle,
    batch_seed,
    dice_and_band,
    first_success,
)
from pathpairs.numberlink.generate.cutting import Cut, cut_paths
from pathpairs.numberlink.generate.difficulty import (
    DIFFICULTIES,
    band_of,
)
from pathpairs.numberlink.generate.ladder.proof import GRADING_BUDGET, prove_unique
from pathpairs.numberlink.puzzle import DEFAULT_RULES, Rules
from pathpairs.support.steps import Steps

DAILY_VERSION = 1
"""Part of the daily's seed. Released dailies must not move, so it never changes."""

_WEEK = ("gentle", "gentle", "steady", "steady", "steady", "tricky", "tricky")
_NUDGES = 8


class Preset(NamedTuple):
    side: int
    pairs: int
    cuts: tuple[int, int]
    """The least work that counts as steady, and as tricky."""


PRESETS = {
    "5x5": Preset(5, 5, (17, 26)),
    "7x7": Preset(7, 12, (22, 36)),
    "9x9": Preset(9, 22, (27, 42)),
}


def preset_steps(name: str, difficulty: str | None = None, seed: Seed = None) -> Making:
    """A board with exactly one solution that fills it, even though paths may touch themselves."""
    if not isinstance(name, str) or name not in PRESETS:
        raise PuzzleError(f"There is no preset called {name}. Choose from {', '.join(PRESETS)}.")
    side, pairs, cuts = PRESETS[name]
    dice, band = dice_and_band(name, difficulty, seed)
    least_work = (0, *cuts)[DIFFICULTIES.index(band)]
    candidates = cut_paths(side, pairs, dice)

    def work_of(cut: Cut) -> Steps[int | None]:
        return prove_unique(*as_puzzle(side, side, cut.pieces()), DEFAULT_RULES, GRADING_BUDGET)

    def attempt() -> Steps[Board | None]:
        cut = next(candidates)
        if (work := (yield from work_of(cut))) is None:
            return None
        # Hard boards are rare, so climb towards them: a nudged board is usually still unique.
        patience = _NUDGES
        while work < least_work and patience:
            nudged = cut.nudged(dice)
            new_work = (yield from work_of(nudged)) or 0
            patience = _NUDGES if new_work > work else patience - 1
            if new_work >= work:
                cut, work = nudged, new_work
        return Board(*as_puzzle(side, side, cut.pieces()), band) if band_of(work, cuts) == band else None

    return first_success(attempt, DEFAULT_RULES)


def slack_steps(name: str, difficulty: str | None = None, seed: Seed = None) -> Making:
    """The seed's own board if it has slack, and otherwise the first that has of those which follow it."""
    for index in count():
        board = yield from preset_steps(name, difficulty, batch_seed(seed, index, "/slack"))
        # Only one drawing fills the board, so any other leaves a cell empty.
        if (yield from prove_unique(board.puzzle, board.solution, Rules(False, False), maxsize)) is None:
            break
    return board


def daily_steps(day: date) -> Making:
    """A 9×9 preset, which grows harder from Monday to Sunday."""
    return preset_steps("9x9", _WEEK[day.weekday()], f"daily/{DAILY_VERSION}/{day.toordinal()}")


def daily_to_json(board: Board, day: date) -> dict[str, Any]:
    return board.to_json() | {"date": day.isoformat(), "version": DAILY_VERSION}
