"""The errors that bad input raises. Each message is written for the person who gave the input."""

import re
from typing import Self

# Controls, line breaks, what reverses the direction of a line, and halves of characters.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """A user's text as a message may hold it: nothing in it can command a terminal."""
    return _UNPRINTABLE.sub("?", text)


class PathPairsError(ValueError):
    """Any input that Path Pairs refuses."""

    details: dict[str, object] | None = None
    """JSON data that lets a page point at the fault."""
    identity: dict[str, object] | None = None
    """The `id` and `name` of the line of JSON that it is about."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))

    def about(self, subject: str) -> Self:
        """The same error, saying which of several things it is about."""
        error = type(self)(f"{subject}: {self}")
        error.details = self.details
        return error


class FormatError(PathPairsError):
    """The text or JSON could not be read."""


class PuzzleError(PathPairsError):
    """It was read, but it is not a legal puzzle, park or drawing."""


class LimitError(PathPairsError):
    """It is larger than Path Pairs takes."""
