"""Boards to play before the engine has started, packed as the levels are."""

from pathpairs.numberlink.generate import board_steps
from pathpairs.numberlink.generate.difficulty import BANDS
from pathpairs.numberlink.generate.presets import PRESETS
from pathpairs.numberlink.levels.packing import pack_board
from pathpairs.numberlink.levels.packs import packed_levels
from pathpairs.support.steps import finish
from pathpairs.worker import Json

_LONG_SIDES = range(5, 16)
_EXPERT_SIDES = (7, 9, 10, 12, 15)
_WIDEST_INDEXED = 7
_RELAXED_PRESET = "7x7"
# About what a quick player gets through in the longest trial. The page also turns and mirrors them.
_TRIAL_BOARDS = {5: 60, 6: 48, 7: 36, 8: 28, 9: 20}


def starter_boards() -> Json:
    """For a first visit: one board of each difficulty for each mode."""
    modes = {name: [board_steps(name, band, "starter") for band in BANDS] for name in PRESETS}
    modes["relaxed"] = [board_steps(_RELAXED_PRESET, band, "relaxed", slack=True) for band in BANDS]
    for side in _LONG_SIDES:
        modes[f"long-{side}x{side}"] = [board_steps((side, side), band, "starter") for band in BANDS]
    for side in _EXPERT_SIDES:
        modes[f"expert-{side}x{side}"] = [board_steps((side, side), "expert", "starter")]
    return {mode: [pack_board(finish(making)) for making in bands] for mode, bands in modes.items()}


def trial_boards() -> Json:
    """By side: what a time trial deals when no new board is ready."""
    return {
        str(side): [
            pack_board(finish(board_steps((side, side), "steady", f"trial-{n}"))) for n in range(count)
        ]
        for side, count in _TRIAL_BOARDS.items()
    }


def level_index() -> list[Json]:
    """The packs as the game first loads them: a large level has its rating and its lesson, but no board."""

    def entry(level: Json) -> Json:
        is_small = int(level["board"].partition("x")[0]) <= _WIDEST_INDEXED
        return level if is_small else {key: level[key] for key in ("rating", "lesson") if key in level}

    return [pack | {"levels": [entry(level) for level in pack["levels"]]} for pack in packed_levels()]
