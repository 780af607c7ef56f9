"""What `Park` takes from a caller or from JSON, checked and made into tuples."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any
from unicodedata import normalize

from pathpairs.errors import FormatError, LimitError, PuzzleError

MAX_POSTS = 200_000
MAX_PATHS = 200_000
MAX_NAME = 200

_LARGEST_NUMBER = 1e100
"""Its square is still finite."""


def checked_fields(
    posts: object, paths: object, names: object
) -> tuple[tuple[tuple[float, float], ...], tuple[tuple[int, int], ...], tuple[str, ...]]:
    """`posts` may map names to points, and a path may give its posts by name."""
    keys: list[object] = []
    if isinstance(posts, Mapping):
        keys, posts = list(posts), posts.values()
    places = _entries(posts, "posts", "[x, y] points", MAX_POSTS)
    pairs = _entries(paths, "paths", "[post, post] pairs", MAX_PATHS)
    points = tuple(_point(place, index) for index, place in enumerate(places))
    if not points or not pairs:
        raise PuzzleError(f"The park has no {'paths' if points else 'posts'}.")
    given = _entries(() if names is None else names, "names", "words", MAX_POSTS)
    labels = _names(given or keys, len(points))
    by_name = {_key(name): post for post, name in enumerate(keys or labels)}
    # With a mapping, even a number in a path is a key rather than a position.
    count = None if keys else len(points)
    return points, tuple(_path(pair, index, by_name, count) for index, pair in enumerate(pairs)), labels


def checked_one_way(one_way: object, paths: int) -> tuple[int, ...]:
    entries = _entries(() if one_way is None else one_way, "one_way", "paths by index", MAX_PATHS)
    for index, path in enumerate(entries):
        if isinstance(path, bool) or not hasattr(path, "__index__") or not 0 <= path < paths:
            raise FormatError(
                f'Entry {index} of "one_way" must be the index of a path, from 0 to {paths - 1}.'
            )
    return tuple(sorted(set(map(int, entries))))


def checked_lengths(lengths: object, paths: int) -> tuple[float, ...]:
    entries = _entries(() if lengths is None else lengths, "lengths", "numbers", MAX_PATHS)
    if entries and len(entries) != paths:
        raise PuzzleError(
            f"Give a length for each path or for none: {paths} paths have {len(entries)} lengths."
        )
    return tuple(_length(entry, index) for index, entry in enumerate(entries))


def tidy_name(name: str) -> str:
    """Names that differ only in their spaces or in Unicode form are the same."""
    return normalize("NFC", " ".join(name.split()))


def check_name(name: str) -> None:
    if len(name) > MAX_NAME:
        raise LimitError(f"A post's name has {len(name):,} characters; the limit is {MAX_NAME}.")


def _entries(value: object, field: str, shape: str, limit: int) -> list[Any]:
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise FormatError(f'A park\'s "{field}" must be a list of {shape}, not {type(value).__name__}.')
    entries = list(islice(value, limit + 1))
    if len(entries) > limit:
        raise LimitError(f"The park has too many {field}; the limit is {limit:,}.")
    return entries


def _point(value: Any, index: int) -> tuple[float, float]:
    try:
        x, y = value
        return _finite(x), _finite(y)
    except (TypeError, ValueError, ArithmeticError):
        raise FormatError(f'Entry {index} of "posts" must be [x, y], two finite numbers.') from None


def _finite(value: Any) -> float:
    if isinstance(value, bool) or not abs(value) < _LARGEST_NUMBER:
        raise ValueError
    return value if isinstance(value, int) else float(value)


def _length(value: Any, index: int) -> float:
    with suppress(TypeError, ValueError, ArithmeticError):
        if value >= 0:
            return _finite(value)
    raise FormatError(f'Entry {index} of "lengths" must be a finite number, 0 or more.')


def _key(name: object) -> object:
    return tidy_name(name) if isinstance(name, str) else name


def _names(values: list[object], count: int) -> tuple[str, ...]:
    if values and len(values) != count:
        raise PuzzleError(f"Give a name for each post or for none: {count} posts have {len(values)} names.")
    names: dict[str, None] = {}
    for index, value in enumerate(values):
        name = tidy_name(str(value))
        if value is None or isinstance(value, list | dict) or not name:
            raise FormatError(f'Entry {index} of "names" must be a word or a number.')
        check_name(name)
        if name in names:
            raise PuzzleError(f'Two posts are named "{name}". Give each its own name.')
        names[name] = None
    return tuple(names)


def _path(value: Any, index: int, by_name: Mapping[object, int], count: int | None) -> tuple[int, int]:
    try:
        a, b = value
        ends = _post(a, by_name, count), _post(b, by_name, count)
    except KeyError as error:
        check_name(str(error.args[0]))
        raise PuzzleError(f'Entry {index} of "paths" names {error}, which is not one of the posts.') from None
    except (TypeError, ValueError, ArithmeticError):
        shape = "two whole numbers or names" if by_name else "two whole numbers"
        raise FormatError(f'Entry {index} of "paths" must be [post, post], {shape}.') from None
    for post in ends:
        if count and not 0 <= post < count:
            raise PuzzleError(
                f"The path [{a}, {b}] names post {post}, but the posts are numbered 0 to {count - 1}."
            )
    return ends


def _post(value: Any, by_name: Mapping[object, int], count: int | None) -> int:
    if count is None or (by_name and isinstance(value, str)):
        return by_name[_key(value)]
    if isinstance(value, bool) or int(value) != value:
        raise ValueError
    return int(value)
