"""The reader's front door."""

from collections.abc import Iterator

from pathpairs.errors import FormatError
from pathpairs.numberlink.formats.canonical import read_canonical
from pathpairs.numberlink.formats.decoding import decode
from pathpairs.numberlink.formats.json_text import JSON_START, read_json
from pathpairs.numberlink.formats.reading import Reading


def read_puzzles(data: str | bytes) -> list[Reading]:
    """Every puzzle in the input: at least one, or else an error that names the cause."""
    return list(each_puzzle(data))


def each_puzzle(data: str | bytes) -> Iterator[Reading]:
    text = decode(data)
    if start := JSON_START.search(text):
        yield from read_json(text, start.start())
    elif reading := read_canonical(text):
        yield reading
    else:
        raise FormatError("No puzzle was found.")
