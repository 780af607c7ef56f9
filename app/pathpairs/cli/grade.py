"""`pathpairs grade`."""

import argparse
from dataclasses import asdict

from pathpairs.cli.inputs import answer_puzzles_with
from pathpairs.cli.output import Commands, print_json
from pathpairs.numberlink.formats.parsed import Parsed
from pathpairs.numberlink.grading import grade_steps
from pathpairs.numberlink.hints.techniques import TECHNIQUES
from pathpairs.support.steps import finish

_NO_DIFFICULTY = {
    "unique": "it has exactly one solution, but is too large to grade, or time ran out",
    "multiple": "it has more than one solution",
    "none": "it has no solution",
    "undecided": "time ran out before its solutions were counted. Give a longer --time-limit",
}


def register(commands: Commands) -> None:
    parser = commands.add_parser("grade", help="say how difficult each puzzle is")
    answer_puzzles_with(parser, _answer)


def _answer(reading: Parsed, options: argparse.Namespace) -> None:
    graded = finish(grade_steps(reading.puzzle, reading.time_left(options.time_limit)))
    if options.json:
        print_json(reading.identity | asdict(graded))
        return
    if graded.difficulty:
        print(f"{graded.difficulty.capitalize()}, with exactly one solution.", flush=True)
    else:
        print(f"No difficulty: {_NO_DIFFICULTY[graded.verdict]}.", flush=True)
    if graded.needs:
        needs = ", ".join(TECHNIQUES[code] for code in graded.needs)
        print(f"Rating {graded.rating} of 5. It needs: {needs}.", flush=True)
