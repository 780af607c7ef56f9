"""A puzzle as JSON data."""

from typing import Any

from pathpairs.errors import FormatError
from pathpairs.numberlink.puzzle import Cell, Path, Puzzle, Rules, default_labels


def puzzle_to_json(puzzle: Puzzle) -> dict[str, Any]:
    """Labels, holes and walls are left out when they say nothing."""
    data: dict[str, Any] = {
        "width": puzzle.width,
        "height": puzzle.height,
        "pairs": [[list(end) for end in pair] for pair in puzzle.pairs],
    }
    if puzzle.labels != default_labels(len(puzzle.pairs)):
        data["labels"] = list(puzzle.labels)
    if puzzle.holes:
        data["holes"] = [list(hole) for hole in puzzle.holes]
    if puzzle.walls:
        data["walls"] = [[list(side) for side in wall] for wall in puzzle.walls]
    return data


def puzzle_from_json(data: object) -> Puzzle:
    if not isinstance(data, dict):
        raise FormatError('A JSON puzzle is an object with "width", "height" and "pairs".')
    for key in ("width", "height"):
        if type(data.get(key)) is not int:
            raise FormatError(f'"{key}" must be a whole number.')
    labels = _list(_optional(data, "labels"), "labels")
    if any(type(label) not in (str, int) for label in labels):
        raise FormatError('"labels" must be a list of strings.')
    return Puzzle(
        data["width"],
        data["height"],
        tuple(_two_cells(pair, "pairs") for pair in _list(data.get("pairs"), "pairs")),
        tuple(map(str, labels)),
        tuple(_cell(hole, "holes") for hole in _list(_optional(data, "holes"), "holes")),
        tuple(_two_cells(wall, "walls") for wall in _list(_optional(data, "walls"), "walls")),
    )


def rules_from_json(data: object) -> Rules:
    """`{"fill", "touch"}`. A switch that is missing or null is on, and so are both if `data` is None."""
    switches = {} if data is None else data
    if not isinstance(switches, dict) or not all(
        name in ("fill", "touch") and isinstance(value, bool | None) for name, value in switches.items()
    ):
        raise FormatError('The rules are "fill" and "touch", each true or false.')
    return Rules(fill=switches.get("fill") is not False, touch=switches.get("touch") is not False)


def paths_from_json(data: object, key: str) -> tuple[Path, ...]:
    """A list of paths, such as a solution. `key` names it in errors."""
    return tuple(tuple(_cell(cell, key) for cell in _list(path, key)) for path in _list(data, key))


def _optional(data: dict[str, object], key: str) -> object:
    return [] if data.get(key) is None else data[key]


def _list(value: object, key: str) -> list[object]:
    if not isinstance(value, list):
        raise FormatError(f'"{key}" must be a list.')
    return value


def _cell(value: object, key: str) -> Cell:
    if not (isinstance(value, list) and len(value) == 2 and all(type(part) is int for part in value)):
        raise FormatError(f'Each cell in "{key}" must be [row, column], in whole numbers.')
    return value[0], value[1]


def _two_cells(value: object, key: str) -> tuple[Cell, Cell]:
    if not (isinstance(value, list) and len(value) == 2):
        raise FormatError(f'Each entry of "{key}" must be two cells.')
    return _cell(value[0], key), _cell(value[1], key)
