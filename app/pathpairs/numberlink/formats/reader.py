"""The reader's front door: it tells JSON, addresses and grids apart, and numbers the puzzles in errors."""

from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote_plus

from pathpairs.decoding import decode
from pathpairs.errors import FormatError, PathPairsError
from pathpairs.json_stream import check_nesting
from pathpairs.numberlink.formats.canonical import read_canonical
from pathpairs.numberlink.formats.json_text import JSON_START, read_json
from pathpairs.numberlink.formats.loose import choosing
from pathpairs.numberlink.formats.loose.headers import is_header
from pathpairs.numberlink.formats.loose.lines import ADDRESS, Kind, Section, sections
from pathpairs.numberlink.formats.loose.splitting import read_section
from pathpairs.numberlink.formats.loose.tidying import lists_coordinates, tidy
from pathpairs.numberlink.formats.parsed import Parsed, shorten
from pathpairs.numberlink.formats.puzzlink import read_puzzlink
from pathpairs.numberlink.formats.settings import apply_settings


def read_puzzles(data: str | bytes) -> list[Parsed]:
    """Every puzzle in the input: at least one, or else an error that names the cause."""
    return list(each_puzzle(data))


def each_puzzle(data: str | bytes) -> Iterator[Parsed]:
    text = decode(data)
    count = 0
    try:
        for reading in _read(text):
            count += 1
            yield reading
    except PathPairsError as error:
        if count:
            raise type(error)(f"Puzzle {count + 1}: {error}") from None
        raise choosing.coordinates_error() if lists_coordinates(text) else error from None
    if not count:
        raise choosing.coordinates_error() if lists_coordinates(text) else choosing.no_puzzle_error()


def _read(text: str) -> Iterator[Parsed]:
    if readings := _read_our_own(text):
        yield from readings
    elif start := JSON_START.search(text):
        yield from _read_loose(text[: start.start()])
        yield from read_json(text, start.start())
    else:
        yield from _read_loose(text)


def _read_our_own(text: str) -> list[Parsed]:
    """What `convert --to text` wrote, unless its blank lines could also be inside one grid."""
    readings = []
    for part in text.rstrip("\n").split("\n\n"):
        reading = read_canonical(part)
        # Two equal sides above a blank line are a header, though they would pass for a tiny grid.
        if not reading or (all(map(is_header, part.split("\n"))) and "\n\n" in text):
            return []
        readings.append(reading)
    puzzles = [reading.puzzle for reading in readings]
    labels = [label for puzzle in puzzles for label in puzzle.labels]
    one_grid = (
        len({puzzle.width for puzzle in puzzles}) == 1 and len(set(labels)) == len(labels) and ":" not in text
    )
    return [] if len(readings) > 1 and one_grid else readings


def _read_loose(text: str) -> Iterator[Parsed]:
    check_nesting(text)
    previous: list[Parsed] = []
    for section in sections(tidy(text)):
        if section.last_row is None and not section.address:
            yield from _with_remainder(previous, section)
            return
        yield from previous
        readings = _read_addresses(section) if section.address else read_section(section.lines)
        previous = []
        try:
            for reading in readings:
                yield from previous
                previous = [reading]
        except PathPairsError:
            yield from previous
            raise
        previous = [apply_settings(reading, section.settings) for reading in previous]
    yield from previous


def _with_remainder(previous: list[Parsed], remainder: Section) -> Iterator[Parsed]:
    """The last lines have no sure row. They are a grid with hardly an empty cell, or only words."""
    words = [line for line in remainder.lines if line.kind in (Kind.TEXT, Kind.HEADER)]
    try:
        last = choosing.read_grid(remainder.lines)
    except PathPairsError:
        prose = any(" " in line.text and line.kind is Kind.TEXT for line in words)
        if not previous and len(words) > 1 and not prose:
            raise
        last = None
    if last and not (previous and last.notes):
        yield from (*previous, apply_settings(last, remainder.settings))
        return
    notes = choosing.skipped_note(words)
    for reading in previous:
        yield apply_settings(replace(reading, notes=(*reading.notes, *notes)), remainder.settings)
    if previous and notes and all(line.kind is Kind.HEADER and ":" not in line.text for line in words):
        raise FormatError(f"The line “{shorten(words[0].text)}” is not a whole row, and no grid follows it.")


def _read_addresses(section: Section) -> Iterator[Parsed]:
    for address in ADDRESS.finditer(section.address):
        if address["ours"] is None:
            yield replace(read_puzzlink(address["puzzlink"]), title=choosing.title_of(section.lines))
            continue
        text = decode(unquote_plus(address["ours"]))
        if "puzzle=" in text and not read_canonical(text):
            raise FormatError("The link holds another link, not a puzzle.")
        yield from _read(text)
