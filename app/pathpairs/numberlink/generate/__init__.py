"""Making and grading boards. docs/internals/generating.md says how."""

from pathpairs.numberlink.generate.board import Board, long_path_steps, preset_steps
from pathpairs.numberlink.generate.daily import DAILY_VERSION, daily_steps
from pathpairs.numberlink.generate.difficulty import BANDS, DIFFICULTIES, Band, Difficulty
from pathpairs.numberlink.generate.kinds import board_steps
from pathpairs.numberlink.generate.presets import PRESETS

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
