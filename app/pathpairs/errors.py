"""The errors that bad input raises. Each message is written for the person who gave the input."""

from typing import Self


class PathPairsError(ValueError):
    """Any input that Path Pairs refuses."""

    details: dict[str, object] | None = None
    """JSON data that lets a page point at the fault."""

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
