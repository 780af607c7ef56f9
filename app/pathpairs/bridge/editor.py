"""The solver page's requests, apart from solving and hints."""

from binascii import a2b_base64
from collections.abc import Generator

from pathpairs.bridge import Handler, Params
from pathpairs.numberlink.formats import each_puzzle, to_puzzlink
from pathpairs.numberlink.formats.json_form import puzzle_from_json, puzzle_to_json


def _read(params: Params) -> Generator[None, None, object]:
    """`{text}` or a file as `{base64}` gives `{puzzles: [{puzzle, fill, touch, notes, title}]}`.

    `fill` and `touch` are null when the input does not say. Labels are always given.
    """
    puzzles = []
    for reading in each_puzzle(a2b_base64(params["base64"]) if "base64" in params else params["text"]):
        puzzles.append(
            {
                "puzzle": puzzle_to_json(reading.puzzle) | {"labels": reading.puzzle.labels},
                "fill": reading.fill,
                "touch": reading.touch,
                "notes": reading.notes,
                "title": reading.title,
            }
        )
        yield
    return {"puzzles": puzzles}


def _puzzlink(params: Params) -> object:
    """`{puzzle, fill}` gives `{address}`."""
    return {"address": to_puzzlink(puzzle_from_json(params["puzzle"]), params["fill"])}


def examples() -> list[object]:
    """The solver page's examples, which the build embeds."""
    return []


HANDLERS: dict[str, Handler] = {"read": _read, "puzzlink": _puzzlink}
