"""`pathpairs hint`."""

import argparse
from time import monotonic

from pathpairs.cli.inputs import add_file_argument, add_rule_flags, add_time_limit, read_file, rules_for
from pathpairs.cli.output import Commands, add_json_flag, finish_with_progress, print_json
from pathpairs.errors import FormatError, PathPairsError
from pathpairs.numberlink.formats import Parsed
from pathpairs.numberlink.hinting import DEFAULT_TIME_LIMIT, Hint, hint_steps
from pathpairs.numberlink.hinting.json_form import hint_to_json
from pathpairs.numberlink.picture import picture


def register(commands: Commands) -> None:
    parser = commands.add_parser("hint", help='give the next step for a JSON puzzle with "drawn" paths')
    add_file_argument(parser)
    add_rule_flags(parser)
    add_time_limit(parser, DEFAULT_TIME_LIMIT)
    add_json_flag(parser)
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    if not options.time_limit > 0:
        raise FormatError(f"--time-limit must be more than 0, not {options.time_limit:g}.")
    readings = read_file(options)
    for number, reading in enumerate(readings, 1):
        try:
            hint = _hint(reading, options)
        except PathPairsError as error:
            raise type(error)(f"Puzzle {number}: {error}" if len(readings) > 1 else str(error)) from None
        if options.json:
            print_json(hint_to_json(hint))
        else:
            print(picture(reading.puzzle, reading.drawn), hint.reason, sep="\n", end="\n\n", flush=True)


def _hint(reading: Parsed, options: argparse.Namespace) -> Hint:
    rules, start = rules_for(reading, options), monotonic()
    steps = hint_steps(reading.puzzle, reading.drawn, rules, time_limit=options.time_limit)
    return finish_with_progress(steps, lambda _: f"Looking for a hint: {monotonic() - start:.0f} s")
