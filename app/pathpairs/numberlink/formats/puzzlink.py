"""puzz.link addresses, which are decoded here and never fetched."""

import re
from collections.abc import Iterator
from itertools import groupby

from pathpairs.errors import FormatError
from pathpairs.numberlink.formats.pairing import pair_up
from pathpairs.numberlink.formats.parsed import Parsed, shorten
from pathpairs.numberlink.puzzle import Cell, Puzzle, cell_name, check_limits

VARIANT_NOTE = "Its author marked this puzzle as having rules of its own. It was read as plain Numberlink."

_QUERY = re.compile(
    r"(?P<type>[a-z0-9]+)(?:_edit|_play)?/(?P<variant>v:[^/]*/)?(?P<sparse>e?/)?"
    r"(?P<width>[0-9]{1,9})/(?P<height>[0-9]{1,9})(?:/(?P<body>[^/]*))?/*"
)
_ITEM = re.compile(r"(?P<run>[g-z])|(?P<clue>[0-9a-f]|-[0-9a-f]{2}|\+[0-9a-f]{3})|.", re.DOTALL)
_CLUE = re.compile(r"0|[1-9][0-9]{0,3}")
_RUNS = "ghijklmnopqrstuvwxyz"
# Arukone shows its clues as letters.
_CLUES = {"arukone": range(1, 53), "numlin": range(0x1000)}


def read_puzzlink(query: str) -> Parsed:
    """`query` is what follows the question mark and any options, with its escapes undone."""
    match = _QUERY.fullmatch(re.split("[&#]", query)[0].removesuffix("="))
    if not match:
        raise FormatError(f"The address {shorten(query)} should go on like numlin/WIDTH/HEIGHT/CELLS.")
    check_type(match["type"], "address")
    width, height = int(match["width"]), int(match["height"])
    check_limits(width, height)
    puzzle = pair_up(width, height, _clues(match["body"] or "", width, height))
    fill = match["type"] == "arukone" and match["sparse"] != "e/"
    return Parsed(puzzle, (VARIANT_NOTE,) if match["variant"] else ()).under({"fill": fill})


def check_type(name: str, source: str) -> None:
    if name not in ("numlin", "numberlink", "arukone"):
        raise FormatError(f"The {source} holds a {shorten(name)} puzzle, not numlin or arukone.")


def _clues(body: str, width: int, height: int) -> Iterator[tuple[Cell, str]]:
    index = 0
    for item in _ITEM.finditer(body):
        cell = divmod(index, width)
        if index >= width * height:
            raise FormatError(f"The address lists more cells than its {width}×{height} board has.")
        if item["clue"]:
            yield cell, str(int(item["clue"].lstrip("-+"), 16))
        elif item[0] == ".":
            raise FormatError(f"The address has an unknown clue (?) at {cell_name(cell)}.")
        elif not item["run"]:
            raise FormatError(f"The address cannot be read at {cell_name(cell)}: {shorten(item[0])}")
        index += _RUNS.index(item["run"]) + 1 if item["run"] else 1


def to_puzzlink(puzzle: Puzzle) -> str:
    """Labels are kept when all are numbers that an address can hold; otherwise pairs count from 1."""
    kind = "arukone" if puzzle.rules.fill else "numlin"
    held = _CLUES[kind]
    features = {
        "a hex grid": puzzle.grid == "hex",
        "walls or holes": puzzle.walls or puzzle.holes,
        "warps": puzzle.warps,
        "bridges": puzzle.bridges,
        "the rule that a path may not touch itself": not puzzle.rules.touch,
        f"more than {held[-1]} pairs with the rule that every cell is filled": len(puzzle.pairs) > held[-1],
    }
    if names := [name for name, is_present in features.items() if is_present]:
        raise FormatError(
            f"A puzz.link address cannot hold {', or '.join(names)}. Write text or JSON instead."
        )
    numbered = all(_CLUE.fullmatch(label) and int(label) in held for label in puzzle.labels)
    numbers = map(int, puzzle.labels) if numbered else range(1, len(puzzle.pairs) + 1)
    clues = {end: number for pair, number in zip(puzzle.pairs, numbers, strict=True) for end in pair}
    body = "".join(
        "".join(_clue_code(clues[cell]) for cell in cells) if are_clues else _run_code(len(list(cells)))
        for are_clues, cells in groupby(puzzle.cells(), key=clues.__contains__)
    )
    return f"https://puzz.link/p?{kind}/{puzzle.width}/{puzzle.height}/{body}"


def _clue_code(number: int) -> str:
    return f"{number:x}" if number < 16 else f"-{number:02x}" if number < 256 else f"+{number:03x}"


def _run_code(length: int) -> str:
    whole, rest = divmod(length, len(_RUNS))
    return _RUNS[-1] * whole + (_RUNS[rest - 1] if rest else "")
