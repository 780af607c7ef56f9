"""The text round the puzzles that a signature has claimed: loose grids, settings, titles and comments."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, takewhile

from pathpairs.errors import FormatError
from pathpairs.numberlink.formats.coordinates import unless_coordinates
from pathpairs.numberlink.formats.ignored import Claims, line_claims, noting
from pathpairs.numberlink.formats.parsed import Entry, Parsed, noted, shorten, skipped_note
from pathpairs.numberlink.formats.settings import SETTING, with_settings

COMMENT = re.compile(r"^[ \t]*+(?://|/\*|(?:#++|%++|;++|--)(?= )).*", re.MULTILINE)

_WRITTEN = re.compile(r"(?!```).*[^\s=*`~#-]")
_NOT_A_TITLE = re.compile(r"[{}]|://")
_PENPA = re.compile(r"/penpa[-\w]{0,9}+[/?#]|[?#]m=(?:edit|solve)&p=", re.IGNORECASE)


def read_around(pieces: Iterable[str | Iterable[Entry]]) -> Iterator[Entry]:
    """Each puzzle is held back until the next, as the lines after it may be about it."""
    held: list[Entry] = []
    above: list[str] = []
    claims: Claims | None = {}
    for text, claimed in _text_and_what_follows(pieces):
        lines = (text.removeprefix("\n") if held else text).split("\n")
        settings = list(takewhile(SETTING.match, lines)) if held else []
        held, lines = [with_settings(entry, settings) for entry in held], lines[len(settings) :]
        if any(map(str.strip, lines)):
            above, claims = lines, None
        grids = _grids(lines, is_alone=claimed is None and not held)
        if first := next(grids, None):
            grids, lines = chain([first], grids), []
        for entry in chain(grids, _under(lines, claimed) if claimed else ()):
            if claims is None and isinstance(entry, Parsed):
                claims = line_claims(above)
            yield from held
            held = [noting(entry, claims or {})]
        if claimed is None and held and lines:
            held = [_over(held[0], lines)]
    yield from held


def _text_and_what_follows(
    pieces: Iterable[str | Iterable[Entry]],
) -> Iterator[tuple[str, Iterable[Entry] | None]]:
    text = ""
    for piece in pieces:
        if isinstance(piece, str):
            text += piece
        else:
            yield text, piece
            text = ""
    yield text, None


def _grids(lines: list[str], is_alone: bool) -> Iterator[Entry]:
    if not (is_alone or _words(lines)):
        return
    from pathpairs.numberlink.formats.grids import read_grids

    text = "\n".join(lines)
    if not is_alone:
        yield from read_grids(text, is_alone=False)
    elif _PENPA.search(text) and not isinstance(next(read_grids(text), None), Parsed):
        yield FormatError(
            "This is a Penpa+ link, which holds a drawing and cannot be read. "
            "Give a screenshot of the puzzle, or type its grid."
        )
    else:
        yield from unless_coordinates(text, read_grids(text))


def _under(lines: list[str], entries: Iterable[Entry]) -> Iterator[Entry]:
    """The first of the entries takes its title and settings from the lines above it."""
    for entry in entries:
        words = _words(lines)
        has_title = bool(words) and not _NOT_A_TITLE.search(words[0])
        title = words[0] if has_title else next(filter(COMMENT.match, lines), "")
        if title and isinstance(entry, Parsed) and not entry.puzzle.title:
            entry = replace(entry, title=shorten(title.strip(' \t,;:#/%*="')))
        yield noted(
            with_settings(entry, list(filter(SETTING.match, lines))), *skipped_note(words[has_title:])
        )
        lines = []


def _over(entry: Entry, lines: list[str]) -> Entry:
    """The last entry, with what the lines after it say."""
    entry = with_settings(entry, list(filter(SETTING.match, lines)))
    return noting(noted(entry, *skipped_note(_words(lines))), line_claims(lines))


def _words(lines: list[str]) -> list[str]:
    """The lines that are not blank, nor a rule, a fence, a setting or a comment."""
    return [
        line for line in lines if _WRITTEN.match(line) and not (SETTING.match(line) or COMMENT.match(line))
    ]
