"""New boards, their grades, and the boards that the build embeds. The solver is imported on first use."""

from collections.abc import Generator
from dataclasses import asdict

from pathpairs.errors import FormatError
from pathpairs.numberlink.generate import BANDS, DAILY_VERSION, PRESETS, Board, board_steps, daily_steps
from pathpairs.numberlink.generate.board import Making
from pathpairs.numberlink.generate.json_form import board_to_json, daily_to_json
from pathpairs.support.dates import read_date
from pathpairs.support.steps import finish, relay
from pathpairs.worker import Handler, Json, Params
from pathpairs.worker.puzzles import puzzle_in

_STARTER_SIDES = (7, 9, 10, 12, 15)
_RELAXED_PRESET = "7x7"


def generate(params: Params) -> Generator[Json | None, None, Json]:
    """`{preset, slack?}` or `{size: [width, height], variant?}`, with `difficulty` and `seed` if wanted.

    Gives a puzzle with `solution` and `difficulty`. Progress is `{tried}`.
    """
    size = params.get("size")
    if "preset" not in params and not (isinstance(size, list) and len(size) == 2):
        raise FormatError('A new board needs a "preset", or a "size" as [width, height].')
    kind = str(params["preset"]) if "preset" in params else (params["size"][0], params["size"][1])
    difficulty, seed, variant = params.get("difficulty"), params.get("seed"), params.get("variant")
    making = board_steps(kind, difficulty, seed, variant, slack=bool(params.get("slack")))
    return board_to_json((yield from _with_progress(making)))


def daily(params: Params) -> Generator[Json | None, None, Json]:
    """`{date: "YYYY-MM-DD"}` gives what `generate` does, with `date` and `version`."""
    day = read_date(params.get("date"))
    return daily_to_json((yield from _with_progress(daily_steps(day))), day)


def grade(params: Params) -> Generator[Json | None, None, Json]:
    """`{puzzle, rules?}` gives `{verdict, difficulty}` within 10 s. A unique verdict is also progress."""
    from pathpairs.numberlink.generate.grading import grade_steps

    puzzle = puzzle_in(params)
    grading = grade_steps(puzzle, puzzle.rules)
    return asdict((yield from relay(grading, lambda known: asdict(known) if known else None)))


def starter_boards() -> Json:
    """For a first visit: one board of each difficulty for each mode, and `daily_version`."""
    modes = {name: [board_steps(name, band, "starter") for band in BANDS] for name in PRESETS}
    modes["relaxed"] = [board_steps(_RELAXED_PRESET, band, "relaxed", slack=True) for band in BANDS]
    for side in _STARTER_SIDES:
        modes[f"long-{side}x{side}"] = [board_steps((side, side), band, "starter") for band in BANDS]
    for side in _STARTER_SIDES:
        modes[f"expert-{side}x{side}"] = [board_steps((side, side), "expert", "starter")]
    boards = {mode: [board_to_json(finish(making)) for making in bands] for mode, bands in modes.items()}
    return {**boards, "daily_version": DAILY_VERSION}


def level_packs() -> list[Json]:
    """Every pack as `{id, title, order, levels}`, packed as docs/internals/levels.md describes."""
    from pathpairs.numberlink.levels.packs import packed_levels

    return packed_levels()


def challenge_boards() -> Json:
    """`{first, boards}`, packed likewise."""
    from pathpairs.numberlink.levels.challenge import packed_challenge

    return packed_challenge()


def _with_progress(making: Making) -> Generator[Json | None, None, Board]:
    return relay(making, lambda tried: None if tried is None else {"tried": tried})


HANDLERS: dict[str, Handler] = {
    "generate": generate,
    "daily": daily,
    "grade": grade,
}
