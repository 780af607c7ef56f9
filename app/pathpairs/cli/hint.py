"""`pathpairs hint`."""

import argparse
from time import monotonic

from pathpairs.cli.inputs import (
    add_file_argument,
    add_rule_flags,
    add_time_limit,
    answer_each_puzzle,
)
from pathpairs.cli.output import Commands, add_json_flag, finish_with_progress, print_json
from pathpairs.numberlink.formats.parsed import Parsed
from pathpairs.numberlink.hints import hint_steps
from pathpairs.numberlink.render.terminal import picture
from pathpairs.numberlink.solve import DEFAULT_TIME_LIMIT


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "hint", help='give the next step, after any "drawn" paths in JSON or a picture'
    )
    add_file_argument(parser)
    parser.add_argument(
        "--anywhere",
        action="store_true",
        help='the hint may be any edge; "drawn" may hold loose segments, and "marks" the edges marked ×',
    )
    add_rule_flags(parser)
    add_time_limit(parser, DEFAULT_TIME_LIMIT)
    add_json_flag(parser)
    parser.set_defaults(run=lambda options: answer_each_puzzle(options, _answer))


def _answer(reading: Parsed, options: argparse.Namespace) -> None:
    puzzle, start, seconds = reading.puzzle, monotonic(), reading.time_left(options.time_limit)
    marks = reading.marked_edges() if options.anywhere else ()
    explanation = finish_with_progress(
        hint_steps(puzzle, reading.drawn, marks, anywhere=options.anywhere, time_limit=seconds),
        lambda _: f"Looking for a hint: {monotonic() - start:.0f} s",
    )
    hint = explanation.as_hint(puzzle.names)
    if options.json:
        cases = [case.to_json(puzzle.names) for case in explanation.cases]
        more = {"technique": explanation.technique, "edges": explanation.edges, "cases": cases}
        print_json(reading.identity | hint.to_json() | (more if options.anywhere else {}))
    else:
        lines = picture(puzzle, reading.drawn), hint.reason, *explanation.working(puzzle.names)
        print(*lines, sep="\n", end="\n\n", flush=True)
