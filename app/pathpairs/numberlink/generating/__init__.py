"""Making and grading boards. docs/generating.md says how."""

from pathpairs.numberlink.generating.bands import BANDS, Band
from pathpairs.numberlink.generating.boards import Board, long_path_steps, preset_steps
from pathpairs.numberlink.generating.daily import DAILY_VERSION, daily_steps
from pathpairs.numberlink.generating.presets import PRESETS

__all__ = [
    "BANDS",
    "DAILY_VERSION",
    "PRESETS",
    "Band",
    "Board",
    "daily_steps",
    "long_path_steps",
    "preset_steps",
]
