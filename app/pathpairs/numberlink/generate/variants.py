"""Boards with walls, bridges, warps or hexes."""

from math import isqrt

from pathpairs.errors import PuzzleError
from pathpairs.numberlink.generate.board import (
    SHORTEST_SIDE,
    Board,
    Making,
    Seed,
    check_size,
    dice_and_band,
    first_success,
)
from pathpairs.numberlink.generate.difficulty import DIFFICULTIES, Difficulty
from pathpairs.numberlink.generate.features import BY_NAME, LONGEST_SIDE, VARIANTS
from pathpairs.numberlink.generate.graph_climbing import Climber, Goal
from pathpairs.numberlink.geometry import Geometry
from pathpairs.numberlink.graph.exits import ExitGraph
from pathpairs.numberlink.puzzle import CLEAN, Puzzle
from pathpairs.support.steps import Steps


def variant_steps(
    variant: str, width: int, height: int, difficulty: str | None = None, seed: Seed = None
) -> Making:
    """A board that needs its feature, with a clean solution that is the only one under all four rule sets."""
    if variant not in VARIANTS:
        raise PuzzleError(f"There is no variant called {variant}. Choose from {', '.join(VARIANTS)}.")
    check_size("Variant", width, height, SHORTEST_SIDE, LONGEST_SIDE)
    dice, band = dice_and_band(f"variant-{variant}-{width}x{height}", difficulty, seed, DIFFICULTIES)
    goal = Goal(BY_NAME[variant], band, _wanted_pairs(variant, width * height, band), width * height)

    def attempt() -> Steps[Board | None]:
        features = goal.variant.place(width, height, dice)
        graph = yield from ExitGraph.build(Geometry(width, height, **features))
        if not (drawing := (yield from Climber(graph, goal, dice).climb())):
            return None
        solution = graph.solution(drawing)
        return Board(
            Puzzle(width, height, tuple((path[0], path[-1]) for path in solution), **features), solution, band
        )

    return first_success(attempt, CLEAN)


def _wanted_pairs(variant: str, area: int, difficulty: Difficulty) -> int:
    """For a steady square board: 4 at 5×5, 8 at 9×9, 13 at 12×12 and 17 at 14×14."""
    pairs = (area + 32) // 13 + (variant == "hexes") * (isqrt(area) // 6)
    return pairs + (difficulty == "gentle" and area >= 64) - (difficulty == "expert" and area >= 35)
