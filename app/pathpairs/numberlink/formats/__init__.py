"""Reading and writing puzzles. The reader is loaded on first use, so that `json_form` alone is quick."""

from collections.abc import Iterator
from math import inf

from pathpairs.errors import PathPairsError
from pathpairs.numberlink.formats.canonical import to_text
from pathpairs.numberlink.formats.parsed import Entry, Parsed
from pathpairs.numberlink.formats.puzzlink import to_puzzlink
from pathpairs.support.text import MAX_BYTES

__all__ = ["MAX_BYTES", "Entry", "Parsed", "each_entry", "read_puzzles", "to_puzzlink", "to_text"]


def each_entry(data: str | bytes, time_limit: float = inf) -> Iterator[Entry]:
    """At least one entry: each puzzle in the input, with an error in the place of a bad one.

    The time limit is for a picture.
    """
    from pathpairs.numberlink.formats.reader import read

    return read(data, time_limit)


def read_puzzles(data: str | bytes, time_limit: float = inf) -> list[Parsed]:
    """Every puzzle in the input, or else the first error."""
    readings: list[Parsed] = []
    for entry in each_entry(data, time_limit):
        if isinstance(entry, PathPairsError):
            raise entry.about(f"Puzzle {len(readings) + 1}") if readings else entry
        readings.append(entry)
    return readings
