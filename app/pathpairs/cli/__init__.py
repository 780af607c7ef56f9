"""The `pathpairs` command. Each module here registers its own subcommands."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from pathpairs.cli import convert, generate, grade, hint, repair, solve, trail
from pathpairs.errors import PathPairsError

_BAD_INPUT = 2
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    # Box characters and labels in any script must survive a console or pipe with a narrower encoding.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except PathPairsError as error:
        print(f"pathpairs: {error}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has what it wanted. Keep the flush at exit from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pathpairs", description="Solve, convert and generate Numberlink puzzles and Trail parks."
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in solve, convert, generate, grade, repair, hint, trail:
        module.register(commands)
    return parser
