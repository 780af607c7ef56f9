"""Making a board: try candidates until one is proved unique and falls in the wanted band.

Only the seed and the fixed ladder decide which candidate that is. The solver has no say.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from math import isqrt
from random import getrandbits
from typing import TypeAlias

from pathpairs.errors import LimitError, PuzzleError
from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.generate.cover import walk
from pathpairs.numberlink.generate.cutting import Cut, cut_paths
from pathpairs.numberlink.generate.difficulty import (
    BANDS,
    DIFFICULTIES,
    Band,
    Difficulty,
    band_of,
    long_path_cuts,
)
from pathpairs.numberlink.generate.ladder.proof import GRADING_BUDGET, TIGHT_BUDGET, prove_tight, prove_unique
from pathpairs.numberlink.generate.layout import as_puzzle
from pathpairs.numberlink.generate.presets import PRESETS
from pathpairs.numberlink.puzzle import CLEAN, DEFAULT_RULES, Puzzle, Rules, Solution
from pathpairs.support.dice import Dice
from pathpairs.support.steps import Steps

SHORTEST_SIDE = 5
LONGEST_SIDE = 15
_NUDGES = 8


@dataclass(frozen=True)
class Board:
    """A puzzle with its only solution."""

    puzzle: Puzzle
    solution: Solution
    difficulty: Difficulty

    def _repr_svg_(self) -> str:
        """How a notebook shows it: unsolved."""
        from pathpairs.numberlink.render.svg import draw

        return draw(self.puzzle)


Making: TypeAlias = Generator[int | None, None, Board]
"""Its progress is the number of candidates tried so far."""
Seed: TypeAlias = int | str | None
"""None gives a different board each time."""


def preset_steps(name: str, difficulty: str | None = None, seed: Seed = None) -> Making:
    """A board with exactly one solution that fills it, even though paths may touch themselves."""
    if not isinstance(name, str) or name not in PRESETS:
        raise PuzzleError(f"There is no preset called {name}. Choose from {', '.join(PRESETS)}.")
    side, pairs, cuts = PRESETS[name]
    dice, band = _dice_and_band(name, difficulty, seed)
    least_work = (0, *cuts)[BANDS.index(band)]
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


def long_path_steps(width: int, height: int, difficulty: str | None = None, seed: Seed = None) -> Making:
    """A board with few pairs, whose solution fills it and is the only one under all four rule sets."""
    check_size("Long-path", width, height, SHORTEST_SIDE, LONGEST_SIDE)
    dice, band = _dice_and_band(f"long-{width}x{height}", difficulty, seed)
    area, pairs = width * height, _long_path_pairs(width, height)
    pull = _pull(area)

    def attempt() -> Steps[Board | None]:
        for paths in walk(width, height, pairs, pull, dice):
            yield
            if paths is None:
                continue
            puzzle, solution = as_puzzle(width, height, paths)
            # Grade first: it costs a fraction of the proof against every slack drawing.
            work = yield from prove_unique(puzzle, solution, CLEAN, GRADING_BUDGET)
            if work is not None and band_of(work, long_path_cuts(area)) == band:
                # If this fails, so would the rest of this walk, most likely.
                is_tight = (yield from prove_tight(puzzle, solution, TIGHT_BUDGET)) is not None
                return Board(puzzle, solution, band) if is_tight else None
        return None

    return first_success(attempt, CLEAN)


def check_size(kind: str, width: int, height: int, shortest: int, longest: int) -> None:
    if not all(type(side) is int and shortest <= side <= longest for side in (width, height)):
        raise LimitError(f"{kind} boards are {shortest} to {longest} cells a side, not {width}×{height}.")


def seeded_dice(kind: str, difficulty: str | None, seed: Seed) -> Dice:
    return Dice(kind, difficulty or "any", getrandbits(64) if seed is None else seed)


def batch_seed(seed: Seed, index: int, purpose: str = "") -> Seed:
    """Not seed + index: the batches of neighbouring seeds would be nearly the same."""
    return f"{seed}{purpose}/{index}" if index and seed is not None else seed


def _pull(area: int) -> int:
    return min(max(area - 100, 0) // 2, 50)


def _long_path_pairs(width: int, height: int) -> int:
    """About the side of a square of the same area. Larger boards need a few more to be unique."""
    area = width * height
    if area == SHORTEST_SIDE**2:
        return 4  # Five would be the preset.
    if area == LONGEST_SIDE**2:
        return 20
    return isqrt(area - 1) + 1 + (area > 100) + (area > 121)


def _dice_and_band(kind: str, difficulty: str | None, seed: Seed) -> tuple[Dice, Band]:
    """With no difficulty given, the three are equally likely."""
    dice = seeded_dice(kind, difficulty, seed)
    if difficulty is None:
        return dice, dice.pick(BANDS)
    if difficulty not in BANDS:
        raise PuzzleError(
            f"There is no difficulty called {difficulty}. Choose from {', '.join(DIFFICULTIES)}."
        )
    return dice, BANDS[BANDS.index(difficulty)]


def first_success(attempt: Callable[[], Generator[int | None, None, Board | None]], rules: Rules) -> Making:
    tried = 0
    while (board := (yield from attempt())) is None:
        tried += 1
        yield tried
    if fault := find_fault(board.puzzle, board.solution, rules):
        raise AssertionError(f"The generator made a wrong solution. {fault}")
    return board
