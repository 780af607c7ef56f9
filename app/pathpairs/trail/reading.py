"""Parks from a file or pasted text: JSON, or a graph in any of `formats`."""

import os
import re
import warnings
from collections.abc import Iterable
from dataclasses import replace
from unicodedata import normalize

from pathpairs.errors import FormatError, LimitError, PathPairsError
from pathpairs.support.files import read_path
from pathpairs.support.json_stream import identity_of, json_entries
from pathpairs.support.steps import Steps, finish
from pathpairs.support.text import decode
from pathpairs.trail.formats import read_graph
from pathpairs.trail.formats.edges import ParkReading, park_of
from pathpairs.trail.formats.json_graphs import read_json_graph
from pathpairs.trail.graphs import graph_of
from pathpairs.trail.json_form import park_from_json
from pathpairs.trail.layout import lay_out
from pathpairs.trail.park import Park

MAX_BYTES = 32 * 2**20

_MOST_BAD_IN_A_ROW = 1000
_JSON = re.compile(r"""^[ \t[]*+\{\s*+(?:["']?\w++["']?\s*+:|\})|"(?:posts|paths)"\s*+:""", re.MULTILINE)
_NOT_JSON = re.compile(r"\s*+(?:(?:strict|digraph|graph|flowchart)\b|<|%%)")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060]")


def read_parks(data: str | bytes) -> list[ParkReading | PathPairsError]:
    """Every park, with an error in the place of each bad one. Any file but JSON is one park."""
    text = decode(data, MAX_BYTES)
    if not _JSON.search(text) or _NOT_JSON.match(text):
        return [read_graph(normalize("NFC", _INVISIBLE.sub("", text)))]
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


def read_park(data: object) -> Park:
    """The one park in text, in the file at a `pathlib.Path`, or in a graph. A doubt is a warning."""
    if isinstance(data, os.PathLike):
        data = read_path(data)
    if not isinstance(data, str | bytes | Park | Iterable):
        raise FormatError(
            f'Pass text such as "A-B, B-C", bytes, a Path or a graph, not {type(data).__name__}.'
        )
    if not isinstance(data, str | bytes):
        graph = graph_of(data)
        return finish(placed(ParkReading(graph.park, is_placed=graph.is_placed)))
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
        if edges := read_json_graph(entry):
            return replace(park_of(edges), identity=identity_of(entry))
        park = park_from_json(entry)
    except PathPairsError as error:
        error.identity = identity_of(entry)
        return error
    lost_names = isinstance(entry, dict) and entry.get("names") and not park.names
    notes = ('"names" is ignored: it must list a different word for each post.',) if lost_names else ()
    return ParkReading(park, notes, identity=identity_of(entry))
