"""The files that puzz.link saves, in its own form or Kanpen's: rows, columns, clues, then the drawn edges."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from pathpairs.errors import FormatError
from pathpairs.numberlink.formats.pairing import pair_up
from pathpairs.numberlink.formats.parsed import Entry, Parsed, attempt, shorten
from pathpairs.numberlink.formats.puzzlink import VARIANT_NOTE, check_type
from pathpairs.numberlink.puzzle import cell_name, check_limits

SIGNATURE = r"(?:v:[^/\n]{0,40}+[/\n])?pzprv3(?:\.[0-9]++)?[ \t]*+[/\n]"

# A blank line ends a file, unless the block of its author or of its undo history follows.
_NEXT_LINE = rf"\n(?:\s*+(?=(?:info|history) ?: ?\{{)|(?![ \t]*+{SIGNATURE}|```)[ \t]*+)\S.*+"
_FILE = re.compile(rf"^[ \t]*+{SIGNATURE}.*+(?>(?:{_NEXT_LINE})*)", re.MULTILINE)
# Kanpen's own file has no name at its head. Its three blocks, each of another shape, tell it.
_KANPEN_FILE = re.compile(r"\s*+([0-9]{1,3}) *+\n([0-9]{1,3}) *+\n[-0-9. \n]++")
_AUTHOR = re.compile(r'"author": *("(?>(?:[^"\\]++|\\.)*)")')
_SIDE = re.compile("[0-9]{1,9}")
_CLUE = re.compile("[0-9]{1,9}|[A-Za-z]")
_FILL_RULES = {"passallcell": True, "dontpassallcell": False}


def find(text: str) -> Iterator[tuple[re.Match[str], list[Entry]]]:
    if kanpen := _KANPEN_FILE.fullmatch(text):
        height, width, lines = int(kanpen[1]), int(kanpen[2]), text.strip().split("\n")
        shapes = [1, 1] + [width] * height + [width - 1] * height + [width] * (height - 1)
        if [len(line.split()) for line in lines] == shapes:
            yield kanpen, [attempt(read_clues, lines)]
    for file in _FILE.finditer(text) if "pzprv3" in text else ():
        yield file, [attempt(read_saved, file[0])]


def read_saved(text: str) -> Parsed:
    """A slash may stand for each line end."""
    lines = [line.strip() for line in re.split("[/\n]", text.strip())]
    is_variant = lines[0].startswith("v:")
    _, kind, *rest = [*lines[is_variant:], ""]
    check_type(kind, "file")
    fill = _FILL_RULES[rest.pop(2)] if len(rest) > 2 and rest[2] in _FILL_RULES else kind == "arukone"
    reading = read_clues(rest)
    if author := _AUTHOR.search(text):
        with suppress(ValueError):
            reading = replace(reading, puzzle=replace(reading.puzzle, author=json.loads(author[1])))
    return replace(reading, notes=(*reading.notes, *[VARIANT_NOTE] * is_variant)).under({"fill": fill})


def read_clues(lines: Sequence[str]) -> Parsed:
    """`lines` start at the number of rows."""
    if len(lines) < 2 or not all(_SIDE.fullmatch(side.strip()) for side in lines[:2]):
        raise FormatError("The numbers of rows and of columns should come before the clues.")
    height, width = int(lines[0]), int(lines[1])
    check_limits(width, height)
    ends = []
    for row, line in enumerate([*lines[2 : 2 + height], *[""] * height][:height]):
        if len(marks := line.split()) != width:
            raise FormatError(f"Row {row + 1} should have {width} cells, not {len(marks)}.")
        for column, mark in enumerate(marks):
            if _CLUE.fullmatch(mark):
                ends.append(((row, column), mark))
            elif mark != ".":
                shown = "?" if mark == "-" else shorten(mark)
                raise FormatError(f"There is an unknown clue ({shown}) at {cell_name((row, column))}.")
    is_drawn_on = any("1" in line.split() for line in lines[2 + height : 1 + 3 * height])
    notes = ("The paths that were drawn on the board were left out.",) if is_drawn_on else ()
    return Parsed(pair_up(width, height, ends), notes).under({"fill": False})
