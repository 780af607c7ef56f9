"""New boards and their grades. The solver is imported on first use."""

from collections.abc import Generator
from dataclasses import asdict

from pathpairs.errors import FormatError, PuzzleError
from pathpairs.numberlink.check import find_fault, in_pair_order
from pathpairs.numberlink.formats.json_form import paths_from_json
from pathpairs.numberlink.generate import Board, board_steps
from pathpairs.numberlink.generate.board import Making
from pathpairs.numberlink.generate.presets import daily_steps, daily_to_json
from pathpairs.support.dates import read_date
from pathpairs.support.steps import Steps, relay
from pathpairs.worker import Handler, Json, Params
from pathpairs.worker.puzzles import puzzle_in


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
    return (yield from _with_progress(making)).to_json()


def daily(params: Params) -> Generator[Json | None, None, Json]:
    """`{date: "YYYY-MM-DD"}` gives what `generate` does, with `date` and `version`."""
    day = read_date(params.get("date"))
    return daily_to_json((yield from _with_progress(daily_steps(day))), day)


def grade(params: Params) -> Generator[Json | None, None, Json]:
    """`{puzzle, rules?}` gives the fields of a Grade within 10 s. A unique verdict is also progress."""
    from pathpairs.numberlink.grading import grade_steps

    grading = grade_steps(puzzle_in(params))
    return asdict((yield from relay(grading, lambda known: asdict(known) if known else None)))


def rate(params: Params) -> Steps[Json]:
    """`{puzzle, rules?, solution}` gives `{rating, needs}`. The solution must be the only one."""
    from pathpairs.numberlink.hints.rating import rating_steps

    puzzle = puzzle_in(params)
    solution = tuple(in_pair_order(puzzle, paths_from_json(params.get("solution") or [], "solution")))
    if fault := find_fault(puzzle, solution):
        raise PuzzleError(f"That is not a solution. {fault}")
    return (yield from rating_steps(puzzle, solution))._asdict()


def _with_progress(making: Making) -> Generator[Json | None, None, Board]:
    return relay(making, lambda tried: None if tried is None else {"tried": tried})


HANDLERS: dict[str, Handler] = {
    "generate": generate,
    "daily": daily,
    "grade": grade,
    "rate": rate,
}
