"""Hints for the game and the solver page.

`explain`, `obvious`, `check` and `reveal` take `{puzzle, drawn, marks, rules}`. To save searches they also
take a `solution`, and `known`, which each gives for the next request to pass back.
"""

from binascii import crc32
from dataclasses import asdict, replace

from pathpairs.errors import FormatError
from pathpairs.numberlink.formats.json_form import edges_from_json, paths_from_json
from pathpairs.numberlink.hints import choosing
from pathpairs.numberlink.hints.drawing import Drawing, read_drawing
from pathpairs.numberlink.hints.explanation import TECHNIQUE_NAMES
from pathpairs.numberlink.hints.findings import Findings
from pathpairs.numberlink.puzzle import Puzzle
from pathpairs.support.steps import Steps
from pathpairs.worker import Handler, Json, Params
from pathpairs.worker.puzzles import puzzle_in


def explain(params: Params) -> Steps[Json]:
    """Gives the fields of an Explanation, the technique's `name`, and `known`."""
    drawing, findings = yield from _read(params)
    hint = yield from choosing.explain(drawing, findings)
    words = {"name": TECHNIQUE_NAMES[hint.technique], "say": hint.say._asdict()}
    return _with_known(asdict(hint) | words, findings)


def obvious(params: Params) -> Steps[Json]:
    """Gives `{edges, premise, known}`. `edges` is null if something must be taken back first."""
    drawing, findings = yield from _read(params)
    return _with_known((yield from choosing.obvious(drawing, findings))._asdict(), findings)


def check(params: Params) -> Steps[Json]:
    """Gives `{answer, known}`: can the drawing still be finished? "yes", "no" or "undecided"."""
    drawing, findings = yield from _read(params)
    can_finish = yield from findings.can_finish(drawing)
    return _with_known({"answer": {True: "yes", False: "no", None: "undecided"}[can_finish]}, findings)


def reveal(params: Params) -> Steps[Json]:
    """Takes a `pair` too, if the player chose one. Gives `{pair, path, erase, unmark, say, known}`."""
    drawing, findings = yield from _read(params)
    pair, count = params.get("pair"), len(findings.puzzle.pairs)
    if pair is not None and not (type(pair) is int and 0 <= pair < count):
        raise FormatError(f'"pair" must be a whole number from 0 to {count - 1}.')
    return _with_known((yield from choosing.reveal(drawing, findings, pair))._asdict(), findings)


def warm_up(_: Params) -> None:
    """Asking for this in idle time imports the module, so that the first hint is as quick as the rest."""


def _read(params: Params) -> Steps[tuple[Drawing, Findings]]:
    """What was found for another puzzle, or under other rules, is dropped in favour of `solution`."""
    puzzle, known = puzzle_in(params), params.get("known")
    if not (isinstance(known, dict) and known.get("about") == _fingerprint(puzzle) and known.get("solution")):
        known = {"solution": params.get("solution") or []}
    drawn = paths_from_json(params.get("drawn") or [], "drawn")
    drawing = yield from read_drawing(puzzle, drawn, edges_from_json(params.get("marks") or [], "marks"))
    return drawing, Findings(puzzle, paths_from_json(known["solution"], "solution"), known.get("verdict"))


def _with_known(answer: Json, findings: Findings) -> Json:
    about = _fingerprint(findings.puzzle)
    return answer | {"known": {"about": about, "solution": findings.solution, "verdict": findings.verdict}}


def _fingerprint(puzzle: Puzzle) -> int:
    return crc32(repr(replace(puzzle, labels=(), title="", author="")).encode())


HANDLERS: dict[str, Handler] = {
    "explain": explain,
    "obvious": obvious,
    "check": check,
    "reveal": reveal,
    "warm_up": warm_up,
}
