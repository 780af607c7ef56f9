"""Parks and walks as JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pathpairs.errors import FormatError, PathPairsError
from pathpairs.trail.park import Park, Path, Point, Post

_SHAPE = 'A park is a JSON object such as {"posts": [[10, 10], [90, 10]], "paths": [[0, 1]]}.'
_SPACE = re.compile(r"\s*")
_LARGEST_COORDINATE = 1e15


def park_to_json(park: Park) -> dict[str, Any]:
    return {"posts": [list(post) for post in park.posts], "paths": [list(path) for path in park.paths]}


def park_from_json(data: object) -> Park:
    """Keys other than "posts" and "paths" are ignored."""
    if not isinstance(data, dict):
        raise FormatError(_SHAPE)
    for key in ("posts", "paths"):
        if not isinstance(data.get(key), list):
            raise FormatError(f'The park has no list of "{key}". {_SHAPE}')
    return Park(
        tuple(_point(post, index) for index, post in enumerate(data["posts"])),
        tuple(_path(path, index) for index, path in enumerate(data["paths"])),
    )


def walk_from_json(data: object) -> list[Post]:
    if not (isinstance(data, list) and all(type(post) is int for post in data)):
        raise FormatError("A walk is a list of post numbers.")
    return data


def read_parks(source: str | bytes) -> list[Park]:
    """Every park in a file: JSON objects one after another, or a list of them."""
    values = [
        item for value in _values(_text(source)) for item in (value if type(value) is list else [value])
    ]
    if not values:
        raise FormatError(f"There is no park to read. {_SHAPE}")
    parks = []
    for number, value in enumerate(values, 1):
        try:
            parks.append(park_from_json(value))
        except PathPairsError as error:
            raise type(error)(f"Park {number}: {error}" if len(values) > 1 else str(error)) from None
    return parks


def _text(source: str | bytes) -> str:
    if isinstance(source, str):
        return source.removeprefix("\ufeff")
    try:
        return source.decode(json.detect_encoding(source))
    except UnicodeDecodeError:
        raise FormatError(f"The file is not text. {_SHAPE}") from None


def _values(text: str) -> Iterator[Any]:
    decoder = json.JSONDecoder()
    position = 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        try:
            value, position = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            raise FormatError(f"The JSON breaks at {place}: {error.msg}. {_SHAPE}") from None
        except (RecursionError, ValueError):
            raise FormatError("The JSON is nested too deeply, or holds a number that is too long.") from None
        yield value


def _point(value: object, index: int) -> Point:
    if not (
        isinstance(value, list)
        and len(value) == 2
        and all(type(part) in (int, float) and abs(part) < _LARGEST_COORDINATE for part in value)
    ):
        raise FormatError(f'Entry {index} of "posts" must be [x, y], two finite numbers.')
    return value[0], value[1]


def _path(value: object, index: int) -> Path:
    if not (isinstance(value, list) and len(value) == 2 and all(type(part) is int for part in value)):
        raise FormatError(f'Entry {index} of "paths" must be [post, post], two whole numbers.')
    return value[0], value[1]
