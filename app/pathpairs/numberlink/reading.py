"""The one way in for a puzzle as people give it: text in any format, or a picture."""

from collections.abc import Iterable
from math import inf

from pathpairs.errors import PathPairsError
from pathpairs.numberlink.formats.parsed import Entry, Parsed
from pathpairs.numberlink.formats.reader import read
from pathpairs.numberlink.photo import picture_kind


def each_entry(data: str | bytes, time_limit: float = inf) -> Iterable[Entry]:
    """At least one entry: each puzzle in the input, with an error in the place of a bad one.

    The time limit is for a picture.
    """
    if isinstance(data, str) or not picture_kind(data):
        return read(data)
    from pathpairs.numberlink.photo.files import read_picture

    try:
        return read_picture(data, time_limit)
    except PathPairsError as error:
        return [error]


def read_puzzles(data: str | bytes, time_limit: float = inf) -> list[Parsed]:
    """Every puzzle in the input, or else the first error."""
    readings: list[Parsed] = []
    for entry in each_entry(data, time_limit):
        if isinstance(entry, PathPairsError):
            raise entry.about(f"Puzzle {len(readings) + 1}") if readings else entry
        readings.append(entry)
    return readings
