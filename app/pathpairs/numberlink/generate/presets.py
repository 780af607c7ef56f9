"""The three preset boards."""

from typing import NamedTuple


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
