"""Hints for the game and the solver page. The solver is imported on first use."""

from importlib import import_module

from pathpairs.numberlink.formats.json_form import paths_from_json, puzzle_from_json
from pathpairs.numberlink.puzzle import Rules
from pathpairs.steps import Steps
from pathpairs.worker_api import Handler, Json, Params


def next_hint(params: Params) -> Steps[Json]:
    """`{puzzle, drawn, rules: {fill, touch}}`, with a known `solution` to save a search.

    Gives `{kind, cells, reason, pair, because, source}`, the fields of a Hint.
    """
    from pathpairs.numberlink.hinting import hint_steps
    from pathpairs.numberlink.hinting.json_form import hint_to_json

    puzzle = puzzle_from_json(params.get("puzzle"))
    drawn = paths_from_json(params.get("drawn", []), "drawn")
    known = paths_from_json(params.get("solution") or [], "solution")
    rules = params.get("rules", {})
    switches = Rules(fill=rules.get("fill", True), touch=rules.get("touch", True))
    return hint_to_json((yield from hint_steps(puzzle, drawn, switches, known or None)))


def warm_up(_: Params) -> Steps[None]:
    """Load what hints need, in idle time, so that the first is as quick as the rest."""
    for package in ("solving", "hinting"):
        yield
        import_module(f"pathpairs.numberlink.{package}")


HANDLERS: dict[str, Handler] = {"next": next_hint, "warm_up": warm_up}
