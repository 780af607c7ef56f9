"""`pathpairs count`."""

import argparse
from dataclasses import asdict

from pathpairs.cli.inputs import add_number_flag, answer_puzzles_with
from pathpairs.cli.output import Commands, finish_with_progress, print_json
from pathpairs.cli.solve import in_words
from pathpairs.numberlink.formats.parsed import Parsed


def register(commands: Commands) -> None:
    parser = commands.add_parser("count", help="say how many solutions each puzzle has")
    add_number_flag(parser, "--most", None, "count no further than this")
    answer_puzzles_with(parser, _answer)


def _answer(reading: Parsed, options: argparse.Namespace) -> None:
    from pathpairs.numberlink.counting import count_steps

    counting = count_steps(reading.puzzle, options.most, reading.time_left(options.time_limit))
    counted = finish_with_progress(counting, "Counting: {:,} so far".format)
    if options.json:
        print_json(reading.identity | asdict(counted))
        return
    found = f"{counted.count:,} solution{'s' * (counted.count != 1)} when {in_words(reading.puzzle.rules)}"
    if counted.exact:
        print(f"Exactly {found}.", flush=True)
    elif counted.count == options.most:
        print(f"At least {found}.", flush=True)
    else:
        print(f"At least {found}. Give a longer --time-limit to go on.", flush=True)
