"""`pathpairs convert`"""

import argparse
import json

from pathpairs.cli.inputs import add_file_argument, add_rule_flags, print_note, read_file, rules_for
from pathpairs.cli.output import Commands
from pathpairs.errors import FormatError
from pathpairs.numberlink.formats import to_puzzlink, to_text
from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.puzzle import Puzzle, Rules


def register(commands: Commands) -> None:
    parser = commands.add_parser("convert", help="write puzzles as JSON, text or puzz.link addresses")
    add_file_argument(parser)
    parser.add_argument("--to", required=True, choices=("json", "text", "puzzlink"), help="the form to write")
    add_rule_flags(parser)
    # Every command takes --json; here --to has already said it.
    parser.add_argument("--json", action="store_true", help=argparse.SUPPRESS)
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    readings = read_file(options)
    written = []
    for index, reading in enumerate(readings):
        number = index + 1 if len(readings) > 1 else None
        rules = rules_for(reading, options)
        try:
            written.append(_write(reading.puzzle, rules, options.to))
        except FormatError as error:
            raise FormatError(f"Puzzle {number}: {error}" if number else str(error)) from None
        if flags := _flags_left_out(rules, options.to):
            print_note(f"The output does not hold the rules: solve it with {flags}.", number)
    print(("\n\n" if options.to == "text" else "\n").join(written), flush=True)


def _write(puzzle: Puzzle, rules: Rules, form: str) -> str:
    if form == "puzzlink":
        return to_puzzlink(puzzle, rules.fill)
    return to_text(puzzle) if form == "text" else json.dumps(puzzle_to_json(puzzle), separators=(",", ":"))


def _flags_left_out(rules: Rules, form: str) -> str:
    lost = {"--no-fill": not rules.fill and form != "puzzlink", "--no-touch": not rules.touch}
    return " ".join(flag for flag, is_lost in lost.items() if is_lost)
