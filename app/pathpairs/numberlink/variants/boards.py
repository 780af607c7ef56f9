"""Making a variant board. Only the seed and the fixed deductions decide which; the solver has no say."""

from itertools import count
from math import isqrt

from pathpairs.errors import PuzzleError
from pathpairs.numberlink.generating.bands import BANDS, DIFFICULTIES, Difficulty
from pathpairs.numberlink.generating.boards import (
    LONGEST_SIDE,
    SHORTEST_SIDE,
    Board,
    Making,
    Seed,
    check_size,
    first_success,
    seeded_dice,
)
from pathpairs.numberlink.geometry import Geometry
from pathpairs.numberlink.graph.graph import build_graph
from pathpairs.numberlink.puzzle import CLEAN, Puzzle
from pathpairs.numberlink.variants.climbing import Climber
from pathpairs.numberlink.variants.features import BY_NAME, VARIANTS
from pathpairs.steps import Steps

_ATTEMPTS_FOR_A_SPARE_PAIR = 2
_ATTEMPTS_FOR_A_KEPT_PAIR = 12


def variant_steps(
    variant: str, width: int, height: int, difficulty: str | None = None, seed: Seed = None
) -> Making:
    """A board that needs its feature, with a clean solution that is the only one under all four rule sets."""
    if variant not in VARIANTS:
        raise PuzzleError(f"There is no variant called {variant}. Choose from {', '.join(VARIANTS)}.")
    check_size("Variant", width, height, SHORTEST_SIDE, LONGEST_SIDE)
    if difficulty not in (None, *DIFFICULTIES):
        raise PuzzleError(
            f"There is no difficulty called {difficulty}. Choose from {', '.join(DIFFICULTIES)}."
        )
    dice = seeded_dice(f"variant-{variant}-{width}x{height}", difficulty, seed)
    band = dice.pick(BANDS) if difficulty is None else DIFFICULTIES[DIFFICULTIES.index(difficulty)]
    pairs, attempts = _wanted_pairs(variant, width * height, band), count()

    def attempt() -> Steps[Board | None]:
        features, failures = BY_NAME[variant].place(width, height, dice), next(attempts)
        graph = yield from build_graph(Geometry(width, height, **features))
        kept = failures // _ATTEMPTS_FOR_A_KEPT_PAIR % (1 + pairs // 4)
        climber = Climber(graph, BY_NAME[variant], band, pairs + kept, dice)
        spare = width * height // 50 + failures // _ATTEMPTS_FOR_A_SPARE_PAIR % (1 + pairs // 3)
        if not (drawing := (yield from climber.climb(spare))):
            return None
        solution = graph.solution(drawing)
        return Board(
            Puzzle(width, height, tuple((path[0], path[-1]) for path in solution), **features), solution, band
        )

    return first_success(attempt, CLEAN)


def _wanted_pairs(variant: str, area: int, difficulty: Difficulty) -> int:
    """For a steady square board: 4 at 5×5, 8 at 9×9, 13 at 12×12 and 20 at 15×15."""
    pairs = (area + 24) // 13 + (area < 64) + (variant == "hexes") * (isqrt(area) // 6)
    return pairs + (area >= 64) * ((difficulty == "gentle") - (difficulty == "expert"))
