"""`pathpairs hint`."""

import argparse
from time import monotonic

from pathpairs.cli.inputs import answer_puzzles_with
from pathpairs.cli.output import Commands, finish_with_progress, print_json
from pathpairs.numberlink.formats.parsed import Parsed
from pathpairs.numberlink.hints import hint_steps
from pathpairs.numberlink.render.terminal import picture


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "hint", help='give the next step, after any "drawn" paths in JSON or a picture'
    )
    parser.add_argument(
        "--anywhere",
        action="store_true",
        help='the hint may be any edge; "drawn" may hold loose segments, and "marks" the edges marked ×',
    )
    answer_puzzles_with(parser, _answer)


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
