"""What the commands that take a puzzle file share."""

import argparse
import sys
from collections.abc import Callable

from pathpairs.cli.batch import answer_each
from pathpairs.errors import FormatError
from pathpairs.numberlink.formats import Parsed, read_puzzles
from pathpairs.numberlink.puzzle import Rules

_MOST_BYTES = 64 * 2**20
"""The largest limit that any reader has."""


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file of one or more puzzles, or - for standard input")


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    """Each flag is None unless given, so that a rule stated in the file can stand."""
    switch = argparse.BooleanOptionalAction
    parser.add_argument("--fill", action=switch, help="every cell must be filled (the default)")
    parser.add_argument("--touch", action=switch, help="a line may touch itself (the default)")


def add_time_limit(parser: argparse.ArgumentParser, default: float) -> None:
    parser.add_argument(
        "--time-limit",
        type=float,
        default=default,
        metavar="SECONDS",
        help="for each puzzle; default: %(default)g",
    )


def answer_each_puzzle(options: argparse.Namespace, answer: Callable[[Parsed], None]) -> None:
    """Read FILE and answer each puzzle, as `answer_each` does. The reader's notes go to standard error."""
    answer_each(read_file(options), answer, as_json=options.json)


def read_file(options: argparse.Namespace) -> list[Parsed]:
    """The reader's notes go to standard error."""
    readings = read_puzzles(read_bytes(options.file))
    for number, reading in enumerate(readings, 1):
        for note in reading.notes:
            print_note(note, number if len(readings) > 1 else None)
    return readings


def print_note(note: str, number: int | None) -> None:
    print(f"pathpairs: note{f' on puzzle {number}' if number else ''}: {note}", file=sys.stderr)


def rules_for(reading: Parsed, options: argparse.Namespace) -> Rules:
    """A flag comes first, then what the file says, then the default."""
    fill = reading.fill if options.fill is None else options.fill
    touch = reading.touch if options.touch is None else options.touch
    return Rules(fill=fill is not False, touch=touch is not False)


def read_bytes(name: str) -> bytes:
    """One byte past the limit is enough for the reader to refuse it."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(_MOST_BYTES + 1)
        with open(name, "rb") as file:
            return file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise FormatError(f"Cannot read {name}: {error.strerror}.") from None
