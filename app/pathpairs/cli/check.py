"""`pathpairs check`."""

import argparse
from dataclasses import asdict

from pathpairs.cli.inputs import answer_puzzles_with
from pathpairs.cli.output import Commands, print_json
from pathpairs.cli.solve import in_words
from pathpairs.numberlink.formats.parsed import Parsed


def register(commands: Commands) -> None:
    parser = commands.add_parser("check", help='say whether the "solution" of each JSON puzzle is right')
    answer_puzzles_with(parser, _answer)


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
