"""The door to `loose`, which is imported only for text that no signature has claimed."""

import re
from collections.abc import Iterator

from pathpairs.errors import FormatError, PathPairsError
from pathpairs.json_stream import check_nesting
from pathpairs.numberlink.formats.loose.choosing import read_rows as read_rows
from pathpairs.numberlink.formats.loose.lines import (
    END_OF_FILE,
    Kind,
    Line,
    Section,
    sections,
    without_tab_indent,
)
from pathpairs.numberlink.formats.loose.splitting import read_section
from pathpairs.numberlink.formats.nested_lists import as_rows
from pathpairs.numberlink.formats.parsed import Entry, Parsed, noted, shorten, skipped_note
from pathpairs.numberlink.formats.settings import SETTING, with_settings

_SETTINGS_ABOVE = re.compile(
    rf"(?:\A\s*+|\n[ \t]*+\n)((?:(?:{SETTING.pattern}).*+\n)++)(?=[ \t]*+\S)(?!```)", re.MULTILINE
)


def read_grids(text: str, is_alone: bool = True) -> Iterator[Entry]:
    """Words beside a puzzle in another format are not an error, as they would be if they were alone."""
    pieces = ["", *_SETTINGS_ABOVE.split(text)]
    for above, piece in zip(pieces[::2], pieces[1::2], strict=True):
        settings = above.splitlines()
        for entry in _read_safely(piece, is_alone):
            yield with_settings(entry, settings)
            settings = []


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
    is_first = is_alone and not held
    if any(
        isinstance(entry, Parsed) and (is_first or not entry.notes or _is_a_block(words)) for entry in entries
    ):
        return entries
    is_prose = any(" " in line.text and line.kind is Kind.TEXT for line in words)
    if (is_first and len(words) > 1 and not is_prose) or (is_alone and _is_a_block(words)):
        return entries
    notes = skipped_note([line.text for line in words if line.text.strip(" ") not in END_OF_FILE])
    held[:] = [noted(entry, *notes) for entry in held]
    if held and notes and all(line.kind is Kind.HEADER and ":" not in line.text for line in words):
        return [
            FormatError(f"The line “{shorten(words[0].text)}” is not a whole row, and no grid follows it.")
        ]
    return []


def _is_a_block(lines: list[Line]) -> bool:
    """Lines of one length, with no words in them, were meant as a grid."""
    has_words = any(re.search("[A-Za-z][a-z]{3}", line.text) for line in lines)
    return len(lines) > 1 and len({len(line.text) for line in lines}) == 1 and not has_words
