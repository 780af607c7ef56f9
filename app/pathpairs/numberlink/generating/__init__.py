"""Making and grading boards. docs/generating.md says how."""

from pathpairs.numberlink.generating.bands import BANDS, DIFFICULTIES, Band, Difficulty
from pathpairs.numberlink.generating.boards import Board, long_path_steps, preset_steps
from pathpairs.numberlink.generating.daily import DAILY_VERSION, daily_steps
from pathpairs.numberlink.generating.kinds import board_steps
from pathpairs.numberlink.generating.presets import PRESETS

__all__ = [
    "BANDS",
    "DAILY_VERSION",
    "DIFFICULTIES",
    "PRESETS",
    "Band",
    "Board",
    "Difficulty",
    "board_steps",
    "daily_steps",
    "long_path_steps",
    "preset_steps",
]
