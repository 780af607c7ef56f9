"""The `pathpairs` command. Each module here registers its own subcommands."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from pathpairs import __version__
from pathpairs.cli import check, convert, count, generate, grade, hint, repair, solve, trail
from pathpairs.errors import PathPairsError, printable

_CANNOT_WRITE = 1
_BAD_INPUT = 2
_INTERRUPTED = 130
# Windows calls a closed pipe an invalid argument.
_CLOSED_PIPE = errno.EPIPE, errno.EINVAL


def main(arguments: Sequence[str] | None = None) -> int:
    if sys.stderr is None:
        # It was closed, and `print` would send the notes to standard output instead.
        sys.stderr = io.StringIO()
    if sys.stdout is None:
        return _fail("Cannot write the output: standard output is closed.", _CANNOT_WRITE)
    # Box characters and labels in any script must survive a console or pipe with a narrower encoding.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            options = _parser().parse_args(arguments)
            # What is left of the options can be sent to another process.
            vars(options).pop("run")(options)
        finally:
            sys.stdout.flush()
    except PathPairsError as error:
        return _fail(str(error), _BAD_INPUT)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Keep the flush at exit from failing too. A reader that closed its pipe has what it wanted.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.filename or error.errno not in _CLOSED_PIPE:
            target = printable(str(error.filename or "the output"))
            return _fail(f"Cannot write {target}: {error.strerror}.", _CANNOT_WRITE)
    return 0


def _fail(message: str, status: int) -> int:
    with suppress(OSError):
        print(f"pathpairs: {message}", file=sys.stderr)
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pathpairs", description="Solve, convert and generate Numberlink puzzles and Trail parks."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in solve, count, check, convert, generate, grade, repair, hint, trail:
        module.register(commands)
    return parser
