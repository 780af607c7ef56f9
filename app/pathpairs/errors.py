"""The errors that bad input raises. Each message is written for the person who gave the input."""


class PathPairsError(ValueError):
    """Any input that Path Pairs refuses."""


class FormatError(PathPairsError):
    """The text or JSON could not be read."""


class PuzzleError(PathPairsError):
    """It was read, but it is not a legal puzzle, park or position."""


class LimitError(PathPairsError):
    """It is larger than Path Pairs takes."""
