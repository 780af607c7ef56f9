"""Difficulty: the work of a board's proof is cut into three bands. Expert is tricky, with few pairs."""

from itertools import pairwise
from typing import Literal, TypeAlias

Band: TypeAlias = Literal["gentle", "steady", "tricky"]
BANDS: tuple[Band, ...] = ("gentle", "steady", "tricky")
Difficulty: TypeAlias = Band | Literal["expert"]
DIFFICULTIES: tuple[Difficulty, ...] = (*BANDS, "expert")

SHORTEST_EXPERT_SIDE = 7

# (cells, the least work that is steady, the least that is tricky), from samples of each size.
_LONG_PATH_CUTS = (
    (25, 6, 8),
    (30, 8, 12),
    (49, 12, 18),
    (81, 20, 31),
    (100, 27, 44),
    (144, 41, 75),
    (225, 75, 135),
)


def band_of(work: int, cuts: tuple[int, int]) -> Band:
    return BANDS[sum(work >= cut for cut in cuts)]


def long_path_cuts(area: int) -> tuple[int, int]:
    """On a straight line between the sampled sizes, and on from the last two."""
    area = max(area, _LONG_PATH_CUTS[0][0])
    spans = list(pairwise(_LONG_PATH_CUTS))
    low, high = next((span for span in spans if area <= span[1][0]), spans[-1])
    steady, tricky = (low[at] + (high[at] - low[at]) * (area - low[0]) // (high[0] - low[0]) for at in (1, 2))
    return steady, tricky


def expert_pairs(area: int) -> int:
    """5 at 7×7, 7 at 10×10 and 12 at 15×15: at least two fewer than a long-path board has."""
    return 3 + (area + 12) // 25


def clean_difficulty(width: int, height: int, pairs: int, work: int) -> Difficulty:
    """For a puzzle with a clean solution, whose proof under the clean rules took this work."""
    area = width * height
    band = band_of(work, long_path_cuts(area))
    has_few_pairs = min(width, height) >= SHORTEST_EXPERT_SIDE and pairs <= expert_pairs(area) + 1
    return "expert" if band == "tricky" and has_few_pairs else band
