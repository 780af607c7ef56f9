"""A walk through a park, or the reason that there is none and what would mend it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pathpairs.errors import FormatError
from pathpairs.trail.additions import fewest_additions
from pathpairs.trail.json_form import park_from_json
from pathpairs.trail.park import Park, Path, Post

_MOST_LISTED = 12


@dataclass(frozen=True)
class Obstacle:
    """Why no walk clears a park. `posts` are the odd posts, or one post of each piece."""

    kind: Literal["odd-posts", "pieces"]
    message: str
    posts: tuple[Post, ...]


@dataclass(frozen=True)
class Answer:
    """Either a walk that takes every path once, or an `obstacle` and the fewest paths to `add`.

    The walk is given as its posts, in `route`, and as its paths by index, in `steps`.
    """

    route: tuple[Post, ...] | None
    obstacle: Obstacle | None
    steps: tuple[int, ...] | None = None
    add: tuple[Path, ...] = ()


def solve_park(park: Park | Mapping[str, object]) -> Answer:
    """Takes a park, or its JSON as a dict."""
    if isinstance(park, Mapping):
        park = park_from_json(park)
    if not isinstance(park, Park):
        raise FormatError(
            f"Pass a Park, not {type(park).__name__}. Make one with Park(posts, paths), "
            'or from text with read_park("A-B, B-C").'
        )
    if obstacle := find_obstacle(park):
        return Answer(None, obstacle, add=fewest_additions(park))
    steps = _steps(park)
    if len(steps) != len(park.paths):
        raise AssertionError("The walk misses a path.")
    return Answer(tuple(park.route_of(park.starts[0], steps)), None, steps)


def find_obstacle(park: Park) -> Obstacle | None:
    """Euler's two conditions. A park that meets both can be walked."""

    def posts(chosen: tuple[Post, ...]) -> str:
        return listed([park.name_or_number(post) for post in chosen])

    pieces, odd = tuple(park.pieces()), park.odd_posts
    if len(pieces) > 1:
        message = f"The park is in more than one piece: nothing connects posts {posts(pieces)}."
        return Obstacle("pieces", message, pieces)
    if len(odd) > 2:
        message = (
            f"The park has too many odd posts: {len(odd)} (posts {posts(odd)}). "
            "Only the start and the finish of a walk can be odd."
        )
        return Obstacle("odd-posts", message, odd)
    return None


def listed(names: list[str]) -> str:
    """Two or more names, as in a sentence."""
    if len(names) > _MOST_LISTED:
        names = [*names[: _MOST_LISTED - 1], f"{len(names) - _MOST_LISTED + 1} more"]
    return f"{', '.join(names[:-1])} and {names[-1]}"


def _steps(park: Park) -> tuple[int, ...]:
    """Hierholzer's method: walk until stuck, then back up and splice in the rounds that were missed."""
    untried = [ways.copy() for ways in park.ways]
    is_walked = [False] * len(park.paths)
    no_path = -1
    pending = [(no_path, park.starts[0])]
    backwards: list[int] = []
    while pending:
        if ways := untried[pending[-1][1]]:
            path, _ = way = ways.pop()
            if not is_walked[path]:
                is_walked[path] = True
                pending.append(way)
        else:
            backwards.append(pending.pop()[0])
    return tuple(reversed(backwards[:-1]))
