"""A puzzle as JSON data."""

from typing import Any

from pathpairs.errors import FormatError
from pathpairs.numberlink.puzzle import DEFAULT_RULES, Cell, Path, Puzzle, default_labels

_SHAPE = (
    'A JSON puzzle is an object with "width", "height" and "pairs", '
    "which lists the coordinates of each pair's ends, like [[0, 0], [2, 1]]."
)


def puzzle_to_json(puzzle: Puzzle) -> dict[str, Any]:
    """After the pairs, each key is left out when it says nothing."""
    optional = {
        "labels": [] if puzzle.labels == default_labels(len(puzzle.pairs)) else list(puzzle.labels),
        "holes": [list(hole) for hole in puzzle.holes],
        "walls": [[list(side) for side in wall] for wall in puzzle.walls],
        "grid": "" if puzzle.grid == "square" else puzzle.grid,
        "warps": [[list(side) for side in warp] for warp in puzzle.warps],
        "bridges": [list(bridge) for bridge in puzzle.bridges],
        "title": puzzle.title,
        "author": puzzle.author,
        "rules": dict.fromkeys(puzzle.rules.switched_off, False),
    }
    return {
        "width": puzzle.width,
        "height": puzzle.height,
        "pairs": [[list(end) for end in pair] for pair in puzzle.pairs],
    } | {key: value for key, value in optional.items() if value}


def puzzle_from_json(data: object) -> Puzzle:
    if not isinstance(data, dict):
        raise FormatError(_SHAPE)
    if missing := [f'"{key}"' for key in ("width", "height", "pairs") if key not in data]:
        raise FormatError(f"This JSON has no {' or '.join(missing)}. {_SHAPE}")
    if not isinstance(data["pairs"], list):
        raise FormatError(f'"pairs" must be a list. {_SHAPE}')
    for key in ("width", "height"):
        if type(data.get(key)) is not int:
            raise FormatError(f'"{key}" must be a whole number.')
    labels = _optional_list(data, "labels")
    if any(type(label) not in (str, int) for label in labels):
        raise FormatError('"labels" must be a list of strings.')
    # Other programs keep a size or a copy of the cells under "grid". Only a word names a kind of grid.
    grid: Any = _optional_text(data, "grid").strip().lower()
    return Puzzle(
        data["width"],
        data["height"],
        pairs=edges_from_json(data.get("pairs"), "pairs"),
        labels=tuple(map(str, labels)),
        holes=tuple(_cell(hole, "holes") for hole in _optional_list(data, "holes")),
        walls=edges_from_json(data.get("walls") or [], "walls"),
        grid=grid if grid[:3].isalpha() and "\n" not in grid else "square",
        warps=edges_from_json(data.get("warps") or [], "warps"),
        bridges=tuple(_cell(bridge, "bridges") for bridge in _optional_list(data, "bridges")),
        title=_optional_text(data, "title"),
        author=_optional_text(data, "author"),
        rules=DEFAULT_RULES.overruled(stated_rules(data)),
    )


def stated_rules(data: dict[str, object]) -> dict[str, object] | None:
    """Other programs keep other things under "rules", and the reader notes those."""
    rules = data.get("rules")
    if not isinstance(rules, dict):
        return None
    return {name: rules[name] for name in ("fill", "touch") if name in rules}


def paths_from_json(data: object, key: str) -> tuple[Path, ...]:
    """A list of paths, such as a solution. `key` names it in errors."""
    return tuple(tuple(_cell(cell, key) for cell in _list(path, key)) for path in _list(data, key))


def edges_from_json(data: object, key: str) -> tuple[tuple[Cell, Cell], ...]:
    """A list whose entries are two cells each."""
    return tuple(_two_cells(entry, key) for entry in _list(data, key))


def _optional_list(data: dict[str, object], key: str) -> list[object]:
    return _list(data.get(key) or [], key)


def _optional_text(data: dict[str, object], key: str) -> str:
    return str(data[key]) if type(data.get(key)) in (str, int) else ""


def _list(value: object, key: str) -> list[object]:
    if not isinstance(value, list):
        raise FormatError(f'"{key}" must be a list.')
    return value


def _cell(value: object, key: str) -> Cell:
    if not (isinstance(value, list) and len(value) == 2 and all(type(part) is int for part in value)):
        raise FormatError(f'Each cell in "{key}" must be [row, column], with whole numbers as coordinates.')
    return value[0], value[1]


def _two_cells(value: object, key: str) -> tuple[Cell, Cell]:
    if not (isinstance(value, list) and len(value) == 2):
        raise FormatError(f'Each entry of "{key}" must be two cells, each with its coordinates in a list.')
    return _cell(value[0], key), _cell(value[1], key)
