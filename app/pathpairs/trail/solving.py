"""A route through a park, or the reason that there is none."""

from dataclasses import dataclass
from typing import Literal

from pathpairs.trail.park import Park, Post

_MOST_LISTED = 12


@dataclass(frozen=True)
class Obstacle:
    """Why no walk clears a park. `posts` are the odd posts, or one post of each piece."""

    kind: Literal["odd-posts", "pieces"]
    message: str
    posts: tuple[Post, ...]


@dataclass(frozen=True)
class Answer:
    """Either a `route`, the posts of a walk that takes every path once, or an `obstacle`."""

    route: tuple[Post, ...] | None
    obstacle: Obstacle | None


def solve_park(park: Park) -> Answer:
    if obstacle := find_obstacle(park):
        return Answer(None, obstacle)
    route = _route(park)
    if not park.is_cleared_by(route):
        raise AssertionError("The route misses a path.")
    return Answer(route, None)


def find_obstacle(park: Park) -> Obstacle | None:
    """Euler's two conditions. A park that meets both can be walked."""
    pieces, odd = tuple(park.pieces()), park.odd_posts
    if len(pieces) > 1:
        message = f"The park is in more than one piece: nothing connects posts {_listed(pieces)}."
        return Obstacle("pieces", message, pieces)
    if len(odd) > 2:
        message = (
            f"The park has too many odd posts: {len(odd)} (posts {_listed(odd)}). "
            "Only the start and the finish of a walk can be odd."
        )
        return Obstacle("odd-posts", message, odd)
    return None


def _route(park: Park) -> tuple[Post, ...]:
    """Hierholzer's method: walk until stuck, then back up and splice in the loops that were missed."""
    unwalked = [dict(exits) for exits in park.exits]
    pending = [park.starts[0]]
    backwards: list[Post] = []
    while pending:
        here = pending[-1]
        if unwalked[here]:
            there, _ = unwalked[here].popitem()
            del unwalked[there][here]
            pending.append(there)
        else:
            backwards.append(pending.pop())
    return tuple(reversed(backwards))


def _listed(posts: tuple[Post, ...]) -> str:
    names = [str(post) for post in posts]
    if len(names) > _MOST_LISTED:
        names[_MOST_LISTED - 1 :] = [f"{len(names) - _MOST_LISTED + 1} more"]
    return f"{', '.join(names[:-1])} and {names[-1]}"
