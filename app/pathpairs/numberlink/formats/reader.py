"""The reader's front door. Each format is chosen by its signature. The rest is read as loose grids."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import TypeAlias

from pathpairs.errors import FormatError, LimitError, PathPairsError
from pathpairs.numberlink.formats.canonical import read_canonical
from pathpairs.numberlink.formats.parsed import NO_PUZZLE, Entry, Parsed
from pathpairs.numberlink.formats.settings import with_names_quoted
from pathpairs.support.text import decode

_Finder: TypeAlias = Callable[[str], Iterator[tuple[re.Match[str], list[Entry]]]]

_MOST_BAD_IN_A_ROW = 1000
_NUMBERS_LIKE_A_HEADER = re.compile(r"(?>(?: *+[1-9][0-9]{0,2}+(?: {1,3}[1-9][0-9]{0,2}+){0,2}(?:\n|\Z))+)")


def read(data: str | bytes) -> Iterator[Entry]:
    found, bad_in_a_row = False, 0
    try:
        for entry in _read_data(data):
            found, bad_in_a_row = True, 0 if isinstance(entry, Parsed) else bad_in_a_row + 1
            if bad_in_a_row > _MOST_BAD_IN_A_ROW:
                raise LimitError(f"Reading stopped after {_MOST_BAD_IN_A_ROW:,} bad puzzles in a row.")
            yield entry
        if not found:
            raise FormatError(NO_PUZZLE)
    except PathPairsError as error:
        yield error


def _read_data(data: str | bytes) -> Iterable[Entry]:
    if data[:5] in ("%PDF-", b"%PDF-"):
        raise FormatError("This is a PDF file. Take a screenshot of the puzzle, and give that instead.")
    return _read_text(decode(data))


def _read_text(text: str) -> Iterator[Entry]:
    if readings := _read_our_own(text):
        yield from readings
        return
    from pathpairs.numberlink.formats.json_text import json_start, read_json
    from pathpairs.numberlink.formats.surroundings import COMMENT, read_around

    start = json_start(text)
    pieces = _pieces(text[:start])
    if start is not None:
        pieces = chain(pieces, ["\n".join(["", *COMMENT.findall(text, start)]), read_json(text, start)])
    yield from read_around(pieces)


def _read_our_own(text: str) -> list[Parsed]:
    """What `convert --to text` wrote, unless its blank lines could also be inside one grid."""
    readings = []
    for part in text.rstrip("\n").split("\n\n"):
        try:
            reading = read_canonical(part)
        except PathPairsError:
            return []
        # Two equal sides above a blank line are a header, though they would pass for a tiny grid.
        if not reading or (_NUMBERS_LIKE_A_HEADER.fullmatch(part) and "\n\n" in text):
            return []
        readings.append(reading)
    puzzles = [reading.puzzle for reading in readings]
    labels = [label for puzzle in puzzles for label in puzzle.labels]
    one_grid = (
        len({puzzle.width for puzzle in puzzles}) == 1 and len(set(labels)) == len(labels) and ":" not in text
    )
    return [] if len(readings) > 1 and one_grid else readings


def _pieces(text: str) -> Iterator[str | Iterable[Entry]]:
    """The puzzles that a signature claims, and the text between them."""
    if not text.strip():
        return iter(())
    from pathpairs.numberlink.formats import addresses, drawn_edges, level_pack, pzpr
    from pathpairs.numberlink.formats.typography import plain_text

    finders = pzpr.find, partial(addresses.find, read=read), level_pack.find, drawn_edges.find
    return _split(with_names_quoted(plain_text(text)), finders)


def _split(text: str, finders: Sequence[_Finder]) -> Iterator[str | Iterable[Entry]]:
    position = 0
    if not (finders and text.strip()):
        yield text
        return
    for match, entries in finders[0](text):
        yield from _split(text[position : match.start()], finders[1:])
        yield entries
        position = match.end()
    yield from _split(text[position:], finders[1:])
