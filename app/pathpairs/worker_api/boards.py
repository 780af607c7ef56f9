"""New boards, and their grades. The solver is imported on first use, so that a new board need not wait."""

from collections.abc import Generator
from time import monotonic

from pathpairs.dates import read_date
from pathpairs.errors import FormatError
from pathpairs.numberlink.formats.json_form import puzzle_from_json
from pathpairs.numberlink.generating import (
    BANDS,
    DAILY_VERSION,
    PRESETS,
    Board,
    daily_steps,
    long_path_steps,
    preset_steps,
)
from pathpairs.numberlink.generating.boards import Making
from pathpairs.numberlink.generating.json_form import board_to_json, daily_to_json
from pathpairs.steps import Steps, finish, relay, until
from pathpairs.worker_api import Handler, Json, Params

_STARTER_SIDES = (7, 9, 10, 12, 15)
_GRADING_SECONDS = 10


def generate(params: Params) -> Generator[Json | None, None, Json]:
    """`{preset}` or `{size: [width, height]}`, with `difficulty` and `seed` if wanted.

    Gives a puzzle with `solution` and `difficulty`. Progress is `{tried}`.
    """
    difficulty, seed, size = params.get("difficulty"), params.get("seed"), params.get("size")
    if "preset" in params:
        making = preset_steps(params["preset"], difficulty, seed)
    elif isinstance(size, list) and len(size) == 2:
        making = long_path_steps(size[0], size[1], difficulty, seed)
    else:
        raise FormatError('A new board needs a "preset", or a "size" as [width, height].')
    return board_to_json((yield from _with_progress(making)))


def daily(params: Params) -> Generator[Json | None, None, Json]:
    """`{date: "YYYY-MM-DD"}` gives what `generate` does, with `date` and `version`."""
    day = read_date(params.get("date"))
    return daily_to_json((yield from _with_progress(daily_steps(day))), day)


def grade(params: Params) -> Steps[Json]:
    """`{puzzle}` gives `{difficulty}`, which is null unless the puzzle is soon shown to have one answer."""
    from pathpairs.numberlink.generating.grading import grade_steps

    grading = grade_steps(puzzle_from_json(params.get("puzzle")))
    return {"difficulty": (yield from until(monotonic() + _GRADING_SECONDS, grading))}


def starter_boards() -> Json:
    """For a first visit: one board of each band for each mode, and `daily_version`."""
    modes = {name: [preset_steps(name, band, "starter") for band in BANDS] for name in PRESETS}
    for side in _STARTER_SIDES:
        modes[f"long-{side}x{side}"] = [long_path_steps(side, side, band, "starter") for band in BANDS]
    boards = {mode: [board_to_json(finish(making)) for making in bands] for mode, bands in modes.items()}
    return {**boards, "daily_version": DAILY_VERSION}


def _with_progress(making: Making) -> Generator[Json | None, None, Board]:
    return relay(making, lambda tried: None if tried is None else {"tried": tried})


HANDLERS: dict[str, Handler] = {
    "generate": generate,
    "daily": daily,
    "grade": grade,
}
