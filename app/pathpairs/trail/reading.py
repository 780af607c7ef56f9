"""Parks from a file or pasted text: JSON, or a list of edges."""

import os
import re
import warnings

from pathpairs.errors import FormatError, LimitError, PathPairsError
from pathpairs.support.json_stream import json_entries
from pathpairs.support.steps import Steps, finish
from pathpairs.support.text import decode
from pathpairs.trail.edge_list import ParkReading, read_edge_list
from pathpairs.trail.json_form import park_from_json
from pathpairs.trail.layout import lay_out
from pathpairs.trail.park import Park

MAX_BYTES = 32 * 2**20

_MOST_BAD_IN_A_ROW = 1000
_JSON = re.compile(r"""^[ \t[]*+\{\s*+(?:["']?\w++["']?\s*+:|\})|"(?:posts|paths)"\s*+:""", re.MULTILINE)


def read_parks(data: str | bytes) -> list[ParkReading | PathPairsError]:
    """Every park, with an error in the place of each bad one. A list of edges is one park."""
    text = decode(data, MAX_BYTES)
    if not _JSON.search(text):
        return [read_edge_list(text)]
    readings: list[ParkReading | PathPairsError] = []
    bad_in_a_row = 0
    for reading in map(_from_json, json_entries(text)):
        bad_in_a_row = bad_in_a_row + 1 if isinstance(reading, PathPairsError) else 0
        if bad_in_a_row > _MOST_BAD_IN_A_ROW:
            return [
                *readings,
                LimitError(f"Reading stopped after {_MOST_BAD_IN_A_ROW:,} bad parks in a row."),
            ]
        readings.append(reading)
    return readings


def read_one(data: str | bytes) -> ParkReading:
    readings = read_parks(data)
    if len(readings) != 1:
        raise FormatError(f"There are {len(readings)} parks here. Give one at a time.")
    if isinstance(readings[0], PathPairsError):
        raise readings[0]
    return readings[0]


def read_park(data: str | bytes | os.PathLike[str]) -> Park:
    """The one park in JSON, in a list of edges, or in the file at a `pathlib.Path`. A doubt is a warning."""
    if isinstance(data, os.PathLike):
        try:
            with open(data, "rb") as file:
                content = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise FormatError(f"Cannot read {os.fspath(data)}: {error.strerror}.") from None
        data = content
    if not isinstance(data, str | bytes):
        raise FormatError(f'Pass text such as "A-B, B-C", bytes or a Path, not {type(data).__name__}.')
    reading = read_one(data)
    for note in reading.notes:
        warnings.warn(note, stacklevel=2)
    return finish(placed(reading))


def placed(reading: ParkReading) -> Steps[Park]:
    return reading.park if reading.is_placed else (yield from lay_out(reading.park))


def _from_json(entry: object) -> ParkReading | PathPairsError:
    if isinstance(entry, PathPairsError):
        return entry
    try:
        park = park_from_json(entry)
    except PathPairsError as error:
        return error
    if isinstance(entry, dict) and entry.get("names") and not park.names:
        return ParkReading(park, ('"names" is ignored: it must list a different word for each post.',))
    return ParkReading(park)
