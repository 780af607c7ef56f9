"""Difficulty bands: where the work of a board's proof is cut into three."""

from itertools import pairwise
from typing import Literal, TypeAlias

Band: TypeAlias = Literal["gentle", "steady", "tricky"]
BANDS: tuple[Band, ...] = ("gentle", "steady", "tricky")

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
