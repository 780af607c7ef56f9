"""The solver page's requests, apart from solving and hints. What only one of them needs is imported there."""

from binascii import a2b_base64

from pathpairs.errors import PathPairsError
from pathpairs.numberlink.formats.parsed import Parsed
from pathpairs.numberlink.formats.puzzlink import to_puzzlink
from pathpairs.numberlink.reading import each_entry
from pathpairs.support.steps import Steps
from pathpairs.worker import Handler, Params
from pathpairs.worker.puzzles import labelled, puzzle_in


def _read(params: Params) -> Steps[object]:
    """`{text}` or a file as `{base64}` gives `{puzzles: [{puzzle, fill, touch, notes, title}], errors}`.

    `fill` and `touch` are null when the input does not say. Labels are always given. `errors` has
    `{number, message}` for each bad puzzle among good ones. An error about labels that are not in pairs also
    has their `cells`, and the `draft` of the board: `{width, height, ends: [{cell, label}], holes}`.
    """
    puzzles: list[object] = []
    errors: dict[int, PathPairsError] = {}
    data = a2b_base64(params["base64"]) if "base64" in params else params["text"]
    for number, entry in enumerate(each_entry(data), 1):
        if isinstance(entry, PathPairsError):
            errors[number] = entry
        else:
            puzzles.append(_reading_to_json(entry))
        yield
    if not puzzles:
        raise errors[1].about("Puzzle 1") if len(errors) > 1 else errors[1]
    return {
        "puzzles": puzzles,
        "errors": [
            {"number": number, "message": str(error)} | (error.details or {})
            for number, error in errors.items()
        ],
    }


def _reading_to_json(reading: Parsed) -> object:
    return {
        "puzzle": labelled(reading.puzzle),
        "fill": reading.puzzle.rules.fill if reading.names_rules else None,
        "touch": reading.puzzle.rules.touch if reading.names_rules else None,
        "notes": reading.notes,
        "title": reading.title,
    }


def _puzzlink(params: Params) -> object:
    """`{puzzle, rules?}` gives `{address}`."""
    return {"address": to_puzzlink(puzzle_in(params))}


HANDLERS: dict[str, Handler] = {"read": _read, "puzzlink": _puzzlink}
