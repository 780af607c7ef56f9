"""Flow Free's level packs. Each line is a head and the answer's paths, whose ends make the puzzle.

    SIZE,0,NUMBER,PAIRS,BRIDGES,HOLES,WALLS;PATH;PATH;…

A cell is row × width + column. What follows + in the size, or _ in a cell, only affects the look.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from pathpairs.errors import FormatError, PuzzleError
from pathpairs.numberlink.formats.parsed import Entry, Parsed, attempt, shorten
from pathpairs.numberlink.geometry import Cell, Edge
from pathpairs.numberlink.puzzle import Puzzle, cell_name, check_limits

_LINE = re.compile(r"^(?![ \t]*+[#%/;])[^;\n]*+; *+[0-9].*+", re.MULTILINE)
_LEVEL = re.compile(
    r"(?P<kind>[A-Z]_)?(?P<width>[0-9]{1,9})(?::(?P<height>[0-9]{1,9}))?(?:\+[\w:]*+)?,[0-9]++,"
    r"(?P<number>[0-9]++),(?P<pairs>[0-9]{1,9})(?P<lists>(?:,[\w:|]*+){0,3});(?P<paths>.*?);?"
)
_BAD_HEAD = "A level should start like 5,0,1,4; with its size, a zero, its number and its count of pairs."
_CELL = re.compile(r"([0-9]{1,9})(?:_\w*)?")


def find(text: str) -> Iterator[tuple[re.Match[str], list[Entry]]]:
    lines = (
        [(line, _LEVEL.fullmatch("".join(line[0].split()))) for line in _LINE.finditer(text)]
        if ";" in text
        else []
    )
    is_a_pack = any(level and not _has_equal_groups(level[0]) for _, level in lines)
    for line, level in lines:
        entry = attempt(_read, level) if level else FormatError(_BAD_HEAD)
        if isinstance(entry, Parsed) or (is_a_pack and "," in line[0]):
            yield line, [entry]


def _has_equal_groups(line: str) -> bool:
    """If these make no level, they are the rows of a grid on one line."""
    return len({group.count(",") for group in line.strip(";").split(";")}) == 1


def _read(level: re.Match[str]) -> Parsed:
    if level["kind"] not in (None, "W_", "X_"):
        raise FormatError(f"The level is of a kind, {level['kind']}, that is neither hexes nor warps.")
    width, height = int(level["width"]), int(level["height"] or level["width"])
    check_limits(width, height, int(level["pairs"]))

    def cells(text: str, separator: str) -> list[Cell]:
        return [_cell(word, width, height) for word in text.split(separator) if word]

    paths = [cells(path, ",") for path in level["paths"].split(";")]
    if len(paths) != int(level["pairs"]) or min(map(len, paths)) < 2:
        whole = sum(len(path) > 1 for path in paths)
        raise FormatError(f"The level should have {level['pairs']} paths, but it has {whole}.")
    bridges, holes, wall_list = [*level["lists"].split(",")[1:], "", "", ""][:3]
    sides = [cells(wall, "|") for wall in wall_list.split(":") if wall]
    if any(len(wall) != 2 for wall in sides):
        raise FormatError("Each wall of a level should be two cells, like 0|1.")
    walls = {(min(wall), max(wall)) for wall in sides}
    # A warp level is a torus, whose closed seams are listed among the walls.
    seams = _seams(width, height) if level["kind"] == "W_" else set()
    blocked = cells(holes, ":")
    puzzle = Puzzle(
        width,
        height,
        tuple((path[0], path[-1]) for path in paths),
        holes=tuple(blocked),
        walls=tuple(walls - seams),
        grid="hex" if level["kind"] == "X_" else "square",
        warps=tuple(seam for seam in seams - walls if seam[0] not in blocked and seam[1] not in blocked),
        bridges=tuple(cells(bridges, ":")),
    )
    _check_paths(puzzle, paths)
    return Parsed(puzzle, title=f"Level {shorten(level['number'])}")


def _cell(word: str, width: int, height: int) -> Cell:
    match = _CELL.fullmatch(word)
    if not match or int(match[1]) >= width * height:
        raise FormatError(f"“{shorten(word)}” is not a cell of the {width}×{height} level.")
    return divmod(int(match[1]), width)


def _seams(width: int, height: int) -> set[Edge]:
    across = {((row, 0), (row, width - 1)) for row in range(height) if width > 2}
    return across | {((0, column), (height - 1, column)) for column in range(width) if height > 2}


def _check_paths(puzzle: Puzzle, paths: list[list[Cell]]) -> None:
    """A path that jumps shows that the line is damaged, so that its ends cannot be trusted."""
    for label, path in zip(puzzle.labels, paths, strict=True):
        for here, there in pairwise(path):
            if there not in puzzle.geometry.around(here):
                raise PuzzleError(
                    f"Path {label} of the level jumps from {cell_name(here)} to {cell_name(there)}."
                )
