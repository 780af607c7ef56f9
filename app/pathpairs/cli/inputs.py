"""What the commands that take a puzzle file share."""

import argparse
import sys
from collections.abc import Callable
from typing import Any

from pathpairs.cli.batch import answer_each
from pathpairs.errors import FormatError
from pathpairs.numberlink.formats.parsed import Entry, Parsed
from pathpairs.numberlink.reading import each_entry
from pathpairs.support.files import read_path, read_standard_input


class _TimeLimit(argparse.Action):
    """A bad limit is refused once, and not for each puzzle."""

    def __call__(
        self, parser: object, options: argparse.Namespace, seconds: Any, flag: object = None
    ) -> None:
        if not seconds >= 0:
            raise FormatError(f"The time limit, --time-limit, must be zero or more seconds, not {seconds:g}.")
        options.time_limit = seconds


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file or picture of puzzles, or - for standard input")


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    """Each flag is None unless given, so that a rule stated in the file can stand."""
    switch = argparse.BooleanOptionalAction
    parser.add_argument("--fill", action=switch, help="every cell must be filled (the default)")
    parser.add_argument("--touch", action=switch, help="a path may touch itself (the default)")


def add_time_limit(parser: argparse.ArgumentParser, default: float) -> None:
    parser.add_argument(
        "--time-limit",
        action=_TimeLimit,
        type=float,
        default=default,
        metavar="SECONDS",
        help="for each puzzle; default: %(default)g",
    )


def answer_each_puzzle(options: argparse.Namespace, answer: Callable[[Parsed], None]) -> None:
    """Read FILE and answer each puzzle, as `answer_each` does. The reader's notes go to standard error."""
    answer_each(read_entries(options), answer, as_json=options.json)


def read_entries(options: argparse.Namespace) -> list[Entry]:
    """The flags overrule each puzzle's own rules. The reader's notes go to standard error."""
    flags = {"fill": options.fill, "touch": options.touch}
    entries = [
        entry.under(flags) if isinstance(entry, Parsed) else entry
        for entry in each_entry(read_bytes(options.file), options.time_limit)
    ]
    for number, entry in enumerate(entries, 1):
        for note in entry.notes if isinstance(entry, Parsed) else ():
            print_note(note, number if len(entries) > 1 else None)
    return entries


def print_note(note: str, number: int | None) -> None:
    print(f"pathpairs: note{f' on puzzle {number}' if number else ''}: {note}", file=sys.stderr)


def read_bytes(name: str) -> bytes:
    return read_standard_input() if name == "-" else read_path(name)
