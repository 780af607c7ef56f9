"""The bytes of a file that a user named."""

import os
import sys

from pathpairs.errors import FormatError

MOST_BYTES = 64 * 2**20
"""The largest limit that any reader has. One byte more is enough for it to refuse the file."""


def read_path(path: str | os.PathLike[str]) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise FormatError(f"Cannot read {os.fspath(path)}: {getattr(error, 'strerror', error)}.") from None


def read_standard_input() -> bytes:
    advice = "Name a file, or pipe one in."
    if sys.stdin is None or sys.stdin.closed:
        raise FormatError(f"Standard input is closed. {advice}")
    try:
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    except OSError as error:
        raise FormatError(f"Cannot read standard input: {error.strerror}. {advice}") from None
