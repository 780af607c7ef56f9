"""What the commands that take a puzzle file share."""

import argparse
from collections.abc import Callable, Iterator
from typing import Any

from pathpairs.cli.batch import answer_each
from pathpairs.cli.output import add_json_flag
from pathpairs.errors import FormatError
from pathpairs.numberlink.formats.parsed import Entry, Parsed
from pathpairs.numberlink.reading import each_entry
from pathpairs.numberlink.solve import DEFAULT_TIME_LIMIT
from pathpairs.support.files import read_path, read_standard_input


class _TimeLimit(argparse.Action):
    """A bad limit is refused once, and not for each puzzle."""

    def __call__(
        self, parser: object, options: argparse.Namespace, seconds: Any, flag: object = None
    ) -> None:
        if not seconds >= 0:
            raise FormatError(f"The time limit, --time-limit, must be zero or more seconds, not {seconds:g}.")
        options.time_limit = seconds


class _FromOne(argparse.Action):
    def __call__(self, parser: object, options: argparse.Namespace, number: Any, flag: object = None) -> None:
        if number < 1:
            raise FormatError(f"{flag} must be at least 1, not {number}.")
        setattr(options, self.dest, number)


def answer_puzzles_with(
    parser: argparse.ArgumentParser, answer: Callable[[Parsed, argparse.Namespace], None]
) -> None:
    """Make it a command that reads FILE and answers each puzzle, as `answer_each` does."""
    add_puzzle_file(parser)
    add_json_flag(parser)
    parser.set_defaults(run=lambda options: answer_each(read_entries(options), answer, options))


def add_puzzle_file(parser: argparse.ArgumentParser) -> None:
    """FILE, and the flags that say how its puzzles are taken."""
    parser.add_argument("file", metavar="FILE", help="a file or picture of puzzles, or - for standard input")
    add_rule_flags(parser)
    parser.add_argument(
        "--time-limit",
        action=_TimeLimit,
        type=float,
        default=DEFAULT_TIME_LIMIT,
        metavar="SECONDS",
        help="for each puzzle; default: %(default)g",
    )
    add_jobs_flag(parser)


def add_number_flag(parser: argparse.ArgumentParser, flag: str, default: int | None, meaning: str) -> None:
    meaning += f"; default: {default or 'no limit'}"
    parser.add_argument(flag, action=_FromOne, type=int, default=default, metavar="N", help=meaning)


def add_jobs_flag(parser: argparse.ArgumentParser) -> None:
    add_number_flag(parser, "--jobs", 1, "processes to share the work; the output is the same")


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    """Each flag is None unless given, so that a rule stated in the file can stand."""
    switch = argparse.BooleanOptionalAction
    parser.add_argument("--fill", action=switch, help="every cell must be filled (the default)")
    parser.add_argument("--touch", action=switch, help="a path may touch itself (the default)")


def rule_flags(options: argparse.Namespace) -> dict[str, bool | None]:
    return {"fill": options.fill, "touch": options.touch}


def read_entries(options: argparse.Namespace) -> Iterator[Entry]:
    """The flags overrule each puzzle's own rules."""
    flags = rule_flags(options)
    for entry in each_entry(read_bytes(options.file), options.time_limit):
        yield entry.under(flags) if isinstance(entry, Parsed) else entry


def read_bytes(name: str) -> bytes:
    return read_standard_input() if name == "-" else read_path(name)
