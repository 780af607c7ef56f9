"""Boards to play before the engine has started."""

from pathpairs.numberlink.generate import board_steps
from pathpairs.numberlink.generate.difficulty import BANDS
from pathpairs.numberlink.generate.presets import PRESETS
from pathpairs.support.steps import finish
from pathpairs.worker import Json

_STARTER_SIDES = (7, 9, 10, 12, 15)
_RELAXED_PRESET = "7x7"


def starter_boards() -> Json:
    """For a first visit: one board of each difficulty for each mode."""
    modes = {name: [board_steps(name, band, "starter") for band in BANDS] for name in PRESETS}
    modes["relaxed"] = [board_steps(_RELAXED_PRESET, band, "relaxed", slack=True) for band in BANDS]
    for side in _STARTER_SIDES:
        modes[f"long-{side}x{side}"] = [board_steps((side, side), band, "starter") for band in BANDS]
    for side in _STARTER_SIDES:
        modes[f"expert-{side}x{side}"] = [board_steps((side, side), "expert", "starter")]
    return {mode: [finish(making).to_json() for making in bands] for mode, bands in modes.items()}
