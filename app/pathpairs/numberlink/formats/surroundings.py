"""The text round the puzzles that a signature has claimed: loose grids, settings, titles and comments."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, takewhile

from pathpairs.numberlink.formats.coordinates import coordinates_error, lists_coordinates
from pathpairs.numberlink.formats.ignored import line_claims, line_notes
from pathpairs.numberlink.formats.parsed import Entry, Parsed, noted, shorten, skipped_note
from pathpairs.numberlink.formats.settings import SETTING, with_settings

COMMENT = re.compile(r"^[ \t]*+(?://|/\*|(?:#++|%++|;++|--)(?= )).*", re.MULTILINE)

_NOT_A_TITLE = re.compile(r"[{}]|://")


def read_around(pieces: Iterable[str | Iterable[Entry]]) -> Iterator[Entry]:
    """Each puzzle is held back until the next, as the lines after it may be about it."""
    held: list[Entry] = []
    claims: dict[str, set[str]] = {}
    text = ""
    for piece in chain(pieces, [None]):
        if isinstance(piece, str):
            text += piece
            continue
        lines = text.removeprefix("\n").split("\n") if held else text.split("\n")
        below = list(takewhile(SETTING.match, lines)) if held else []
        held, lines = [with_settings(entry, below) for entry in held], lines[len(below) :]
        text = ""
        if any(map(str.strip, lines)):
            claims = line_claims(lines)
        grids = _grids(lines, is_alone=piece is None and not held)
        if first := next(grids, None):
            lines = []
        entries = chain([first] if first else [], grids, _under(lines, piece or ()))
        for entry in entries:
            yield from held
            held = [_with_claims(entry, claims)]
        if piece is None and any(map(str.strip, lines)):
            settings, words, _ = _sorted(lines)
            held = [
                _with_claims(noted(with_settings(e, settings), *skipped_note(words)), claims) for e in held
            ]
    yield from held


def _grids(lines: list[str], is_alone: bool) -> Iterator[Entry]:
    if not (is_alone or _sorted(lines)[1]):
        return
    from pathpairs.numberlink.formats.grids import read_grids

    text = "\n".join(lines)
    if is_alone and lists_coordinates(text) and not isinstance(next(read_grids(text), None), Parsed):
        yield coordinates_error()
    else:
        yield from read_grids(text, is_alone)


def _under(lines: list[str], entries: Iterable[Entry]) -> Iterator[Entry]:
    """The first of the entries takes its title and settings from the lines above it."""
    settings, words, comments = _sorted(lines)
    titles = [line for line in words[:1] if not _NOT_A_TITLE.search(line)]
    for entry in entries:
        if isinstance(entry, Parsed) and (titles or comments) and not entry.puzzle.title:
            entry = replace(entry, title=shorten([*titles, *comments][0].strip(' \t,;:#/%*="')))
        yield noted(with_settings(entry, settings), *skipped_note(words[len(titles) :]))
        settings = words = comments = titles = []


def _sorted(lines: list[str]) -> tuple[list[str], list[str], list[str]]:
    """The settings, the other words, and the comments. Rules and fences are none of these."""
    written = [line for line in lines if re.search(r"[^\s=*`~#-]", line) and not line.startswith("```")]
    return (
        list(filter(SETTING.match, written)),
        [line for line in written if not (SETTING.match(line) or COMMENT.match(line))],
        list(filter(COMMENT.match, written)),
    )


def _with_claims(entry: Entry, claims: dict[str, set[str]]) -> Entry:
    return noted(entry, *line_notes(claims, entry)) if claims and isinstance(entry, Parsed) else entry
