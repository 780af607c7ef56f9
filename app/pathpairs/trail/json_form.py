"""Parks and walks as JSON."""

from collections.abc import Mapping
from typing import Any

from pathpairs.errors import FormatError
from pathpairs.trail.park import Park, Post
from pathpairs.trail.park_fields import tidy_name

SHAPE = 'A park is a JSON object such as {"posts": [[10, 10], [90, 10]], "paths": [[0, 1]]}.'


def park_to_json(park: Park) -> dict[str, Any]:
    data = {"posts": [list(post) for post in park.posts], "paths": [list(path) for path in park.paths]}
    extras = {"names": park.names, "one_way": park.one_way, "lengths": park.lengths}
    return data | {key: list(values) for key, values in extras.items() if values}


def park_from_json(data: object) -> Park:
    """Other keys are ignored, and so are "names" that are not a different word for each post."""
    if not isinstance(data, Mapping):
        raise FormatError(SHAPE)
    for key in ("posts", "paths"):
        if not isinstance(data.get(key), list | tuple | dict):
            raise FormatError(f'The park has no list of "{key}". {SHAPE}')
    names = data.get("names")
    words = {tidy_name(name) for name in names if isinstance(name, str)} if type(names) is list else ()
    are_names = type(names) is list and "" not in words and len(words) == len(names) == len(data["posts"])
    return Park(
        data["posts"],
        data["paths"],
        data["names"] if are_names else (),
        data.get("one_way", ()),
        data.get("lengths", ()),
    )


def walk_from_json(data: object) -> tuple[Post | None, list[int]]:
    """The start and the steps, from `{"start", "steps"}`."""
    if isinstance(data, dict) and isinstance(steps := data.get("steps", []), list):
        start = data.get("start")
        if _are_whole([start, *steps]) or (start is None and not steps):
            return start, steps
    raise FormatError('A walk is {"start": post, "steps": [path, …]}.')


def _are_whole(values: list[object]) -> bool:
    return all(type(value) is int for value in values)
