"""`pathpairs hint`."""

import argparse
from dataclasses import asdict
from time import monotonic
from typing import TypeVar

from pathpairs.cli.inputs import (
    add_file_argument,
    add_rule_flags,
    add_time_limit,
    answer_each_puzzle,
)
from pathpairs.cli.output import Commands, add_json_flag, finish_with_progress, print_json
from pathpairs.errors import FormatError
from pathpairs.numberlink.formats import Parsed
from pathpairs.numberlink.formats.json_form import edges_from_json
from pathpairs.numberlink.hints import DEFAULT_TIME_LIMIT, hint_steps
from pathpairs.numberlink.hints.findings import Findings
from pathpairs.numberlink.hints.hint import explain_steps
from pathpairs.numberlink.hints.json_form import hint_to_json
from pathpairs.numberlink.render.terminal import picture
from pathpairs.support.steps import Steps

T = TypeVar("T")


def register(commands: Commands) -> None:
    parser = commands.add_parser("hint", help='give the next step for a JSON puzzle with "drawn" paths')
    add_file_argument(parser)
    parser.add_argument(
        "--anywhere",
        action="store_true",
        help='the hint may be any edge; "drawn" may hold loose segments, and "marks" the edges marked ×',
    )
    add_rule_flags(parser)
    add_time_limit(parser, DEFAULT_TIME_LIMIT)
    add_json_flag(parser)
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    if not options.time_limit > 0:
        raise FormatError(f"--time-limit must be more than 0, not {options.time_limit:g}.")
    answer = _anywhere if options.anywhere else _from_ends
    answer_each_puzzle(options, lambda reading: answer(reading, options))


def _from_ends(reading: Parsed, options: argparse.Namespace) -> None:
    rules = reading.puzzle.rules
    hint = _wait_for(
        hint_steps(reading.puzzle, reading.drawn, rules, time_limit=reading.time_left(options.time_limit))
    )
    if options.json:
        print_json(hint_to_json(hint))
    else:
        _print(reading, hint.reason)


def _anywhere(reading: Parsed, options: argparse.Namespace) -> None:
    marks = () if reading.marks is None else edges_from_json(reading.marks, "marks")
    findings = Findings(
        reading.puzzle, reading.puzzle.rules, time_limit=reading.time_left(options.time_limit)
    )
    explanation, labels = _wait_for(explain_steps(findings, reading.drawn, marks)), reading.puzzle.names
    hint = explanation.as_hint(labels)
    if options.json:
        cases = [asdict(case) | {"say": case.say.format(*labels)} for case in explanation.cases]
        more = {"technique": explanation.technique, "edges": explanation.edges, "cases": cases}
        print_json(hint_to_json(hint) | more)
    else:
        _print(reading, hint.reason, *explanation.working(labels))


def _wait_for(steps: Steps[T]) -> T:
    start = monotonic()
    return finish_with_progress(steps, lambda _: f"Looking for a hint: {monotonic() - start:.0f} s")


def _print(reading: Parsed, *lines: str) -> None:
    print(picture(reading.puzzle, reading.drawn), *lines, sep="\n", end="\n\n", flush=True)
