"""`pathpairs check`."""

import argparse
from dataclasses import asdict

from pathpairs.cli.inputs import add_file_argument, add_rule_flags, add_time_limit, answer_each_puzzle
from pathpairs.cli.output import Commands, add_json_flag, print_json
from pathpairs.cli.solve import in_words
from pathpairs.numberlink.formats.parsed import Parsed
from pathpairs.numberlink.solve import DEFAULT_TIME_LIMIT


def register(commands: Commands) -> None:
    parser = commands.add_parser("check", help='say whether the "solution" of each JSON puzzle is right')
    add_file_argument(parser)
    add_rule_flags(parser)
    add_time_limit(parser, DEFAULT_TIME_LIMIT)
    add_json_flag(parser)
    parser.set_defaults(run=lambda options: answer_each_puzzle(options, _answer))


def _answer(reading: Parsed, options: argparse.Namespace) -> None:
    from pathpairs.arguments import as_answer, own_answer
    from pathpairs.numberlink.marking import mark

    puzzle = reading.puzzle
    checked = mark(puzzle, as_answer(own_answer(reading), puzzle, '"solution"'), options.time_limit)
    if options.json:
        print_json(reading.identity | asdict(checked))
    elif checked:
        print(f"Valid when {in_words(puzzle.rules)}.", flush=True)
    else:
        print(f"{'Undecided' if checked.valid is None else 'Not valid'}. {checked.message}", flush=True)
