"""The door to `loose`, which is imported only for text that no signature has claimed."""

import re
from collections.abc import Iterator
from itertools import chain

from pathpairs.errors import FormatError, PathPairsError
from pathpairs.numberlink.formats.loose.choosing import read_rows as read_rows
from pathpairs.numberlink.formats.loose.headers import is_header
from pathpairs.numberlink.formats.loose.lines import (
    END_OF_FILE,
    Kind,
    Section,
    sections,
    without_tab_indent,
)
from pathpairs.numberlink.formats.loose.splitting import read_section
from pathpairs.numberlink.formats.loose.tables import has_marks
from pathpairs.numberlink.formats.nested_lists import as_rows
from pathpairs.numberlink.formats.parsed import Entry, Parsed, noted, shorten, skipped_note
from pathpairs.numberlink.formats.settings import SETTING, with_settings
from pathpairs.support.json_stream import check_nesting

_SETTINGS_ABOVE = re.compile(
    rf"(?:\A\s*+|\n[ \t]*+\n)((?>(?:(?:{SETTING.pattern}).*+\n)+))(?=[ \t]*+\S)(?!```)", re.MULTILINE
)
_FULL_GRID = re.compile(r"(?:\A|(?<=\n\n))[^\W_0]++(?>(?:[ \n][^\W_0]++){1,20000})(?=\n\n|\n?\Z)")
_MORE = re.compile(r"\s*+\S")


def read_grids(text: str, is_alone: bool = True) -> Iterator[Entry]:
    """Words beside a puzzle in another format are not an error, as they would be if they were alone."""
    pieces = ["", *_SETTINGS_ABOVE.split(text)]
    for above, piece in zip(pieces[::2], pieces[1::2], strict=True):
        settings = above.splitlines()
        for entry in chain.from_iterable(_read_safely(part, is_alone) for part in _full_grids_apart(piece)):
            yield with_settings(entry, settings)
            settings = []


def _full_grids_apart(text: str) -> Iterator[str]:
    """A paragraph of labels with no empty cell is a grid of its own, though it looks like a title."""
    start = 0
    for block in () if re.search(r"(?m)^ | $|  ", text) else _FULL_GRID.finditer(text):
        rows = block[0].split("\n")
        is_a_header = all(map(is_header, rows)) and min(len(rows), len(rows[0])) < 3
        is_a_title = block.start() == 0 and not isinstance(next(_read_safely(block[0], True), None), Parsed)
        if _is_a_block(rows) and not (is_a_header or is_a_title):
            # What is above it may be only its title or header.
            above = block.start() if has_marks([text[start : block.start()]]) else start
            end = block.end() if _MORE.match(text, block.end()) else len(text)
            yield from filter(None, (text[start:above], text[above:end]))
            start = end
    yield text[start:]


def _read_safely(text: str, is_alone: bool) -> Iterator[Entry]:
    """Each entry is held back until the next, as the last takes the settings and the lines that follow."""
    held: list[Entry] = []
    try:
        check_nesting(text)
        for section in sections(as_rows(without_tab_indent(text))):
            entries = read_section(section.lines) if section.last_row else _remainder(section, held, is_alone)
            for entry in entries:
                yield from held
                held = [entry]
            held = [with_settings(entry, section.settings) for entry in held]
    except PathPairsError as error:
        held.append(error)
    yield from held


def _remainder(section: Section, held: list[Entry], is_alone: bool) -> list[Entry]:
    """The last lines have no sure row. They are grids with hardly an empty cell, or only words."""
    words = [line for line in section.lines if line.kind in (Kind.TEXT, Kind.HEADER)]
    entries = list(read_section(section.lines))
    is_first, is_a_block = is_alone and not held, _is_a_block([line.text for line in words])
    if any(isinstance(entry, Parsed) and (is_first or not entry.notes or is_a_block) for entry in entries):
        return entries
    is_prose = any(" " in line.text and line.kind is Kind.TEXT for line in words)
    if (is_first and len(words) > 1 and not is_prose) or (is_alone and is_a_block):
        return entries
    notes = skipped_note([line.text for line in words if line.text.strip(" ") not in END_OF_FILE])
    held[:] = [noted(entry, *notes) for entry in held]
    if held and notes and all(line.kind is Kind.HEADER and ":" not in line.text for line in words):
        return [
            FormatError(f"The line “{shorten(words[0].text)}” is not a whole row, and no grid follows it.")
        ]
    return []


def _is_a_block(lines: list[str]) -> bool:
    """Lines of one length, with no words in them, were meant as a grid."""
    has_words = any(re.search("[A-Za-z][a-z]{3}", line) for line in lines)
    return len(lines) > 1 and len(set(map(len, lines))) == 1 and not has_words
