"""Hints for the game and the solver page. The solver is imported on first use.

`explain`, `check` and `reveal` take `{puzzle, drawn, marks, rules: {fill, touch}}`. To save searches they
also take a `solution`, and `known`, which each gives for the next request to pass back.
See docs/internals/hints.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from pathpairs.errors import FormatError
from pathpairs.numberlink.formats.json_form import (
    edges_from_json,
    paths_from_json,
)
from pathpairs.support.steps import Steps, finish
from pathpairs.worker import Handler, Json, Params
from pathpairs.worker.puzzles import puzzle_in

if TYPE_CHECKING:
    from pathpairs.numberlink.hints.drawing import Drawing
    from pathpairs.numberlink.hints.findings import Findings


def explain(params: Params) -> Steps[Json]:
    """Gives the fields of an Explanation, the technique's `name`, and `known`."""
    from pathpairs.numberlink.hints import anywhere
    from pathpairs.numberlink.hints.json_form import explanation_to_json

    drawing, findings = yield from _read(params)
    return _with_known(explanation_to_json((yield from anywhere.explain(drawing, findings))), findings)


def check(params: Params) -> Steps[Json]:
    """Gives `{answer, known}`: can the drawing still be finished? "yes", "no" or "undecided"."""
    drawing, findings = yield from _read(params)
    can_finish = yield from findings.can_finish(drawing)
    return _with_known({"answer": {True: "yes", False: "no", None: "undecided"}[can_finish]}, findings)


def reveal(params: Params) -> Steps[Json]:
    """Takes a `pair` too, if the player chose one. Gives `{pair, path, erase, unmark, say, known}`."""
    from pathpairs.numberlink.hints import anywhere

    drawing, findings = yield from _read(params)
    pair, count = params.get("pair"), len(findings.puzzle.pairs)
    if pair is not None and not (type(pair) is int and 0 <= pair < count):
        raise FormatError(f'"pair" must be a whole number from 0 to {count - 1}.')
    return _with_known((yield from anywhere.reveal(drawing, findings, pair))._asdict(), findings)


def techniques() -> list[Json]:
    """For the help page: each technique, and a small board with the hint that `explain` gives on it."""
    from pathpairs.numberlink.hints.techniques import TECHNIQUES

    listed = []
    for technique in TECHNIQUES:
        example = technique.example()
        hint = finish(explain(example))
        del hint["known"]
        words = {"code": technique.code, "name": technique.name, "explanation": technique.explanation}
        listed.append(words | example | {"hint": hint})
    return listed


def warm_up(_: Params) -> Steps[None]:
    """Load what hints need, in idle time, so that the first is as quick as the rest."""
    for module in ("solve", "hints", "hints.json_form"):
        yield
        import_module(f"pathpairs.numberlink.{module}")


def _read(params: Params) -> "Steps[tuple[Drawing, Findings]]":
    from pathpairs.numberlink.hints.drawing import read_drawing
    from pathpairs.numberlink.hints.graph import graph_of
    from pathpairs.numberlink.hints.json_form import findings_from_json

    puzzle = puzzle_in(params)
    drawn = paths_from_json(params.get("drawn") or [], "drawn")
    marks = edges_from_json(params.get("marks") or [], "marks")
    solution = paths_from_json(params.get("solution") or [], "solution")
    drawing = read_drawing((yield from graph_of(puzzle)), drawn, marks)
    return drawing, findings_from_json(params.get("known"), puzzle, puzzle.rules, solution)


def _with_known(answer: Json, findings: "Findings") -> Json:
    from pathpairs.numberlink.hints.json_form import findings_to_json

    return answer | {"known": findings_to_json(findings)}


HANDLERS: dict[str, Handler] = {
    "explain": explain,
    "check": check,
    "reveal": reveal,
    "warm_up": warm_up,
}
