"""A walk through a park, or the reason that there is none."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from pathpairs.trail.balance import directions, is_a_walk_from, surpluses
from pathpairs.trail.park import Park, Post, Ways, ways_along

Naming: TypeAlias = Callable[[Post], str]

_MOST_LISTED = 12


@dataclass(frozen=True)
class Obstacle:
    """Why no walk clears a park.

    `posts` are the odd posts, those that do not balance, one of each piece, those to start from instead,
    or two with no way from the first to the second.
    """

    kind: Literal["odd-posts", "unbalanced", "pieces", "start", "no-way-back"]
    message: str
    posts: tuple[Any, ...]


def find_obstacle(park: Park, start: Post | None = None, name: Naming | None = None) -> Obstacle | None:
    """Euler's two conditions, and then the start. A park that meets them can be walked."""
    name = name or park.name_or_number

    def posts(chosen: Sequence[Post], joint: str = "and") -> str:
        return listed(list(map(name, chosen)), joint)

    pieces, odd = tuple(park.pieces()), park.odd_posts
    if len(pieces) > 1:
        message = f"The park is in more than one piece: nothing connects posts {posts(pieces)}."
        return Obstacle("pieces", message, pieces)
    if park.one_way:
        if imbalance := _imbalance(park, name):
            return imbalance
    elif len(odd) > 2:
        message = (
            f"The park has too many odd posts: {len(odd)} (posts {posts(odd)}). "
            "Only the start and the finish of a walk can be odd."
        )
        return Obstacle("odd-posts", message, odd)
    if start is None or start in (starts := right_starts(park)):
        return None
    instead = f"It must start at {posts(starts, 'or')}." if odd else "No path meets it."
    return Obstacle("start", f"A walk from post {name(start)} cannot take every path once. {instead}", starts)


def right_starts(park: Park) -> tuple[Post, ...]:
    """Where a walk may begin, if there is one: at an odd post, or anywhere on a path if none is odd."""
    if park.one_way and park.odd_posts:
        return tuple(post for post in park.odd_posts if is_a_walk_from(post, park))
    return park.odd_posts or tuple(post for post, ways in enumerate(park.ways) if ways)


def walk_from(park: Park, start: Post) -> tuple[int, ...]:
    """The steps that take every path once, from a right start."""
    if not park.one_way:
        return every_way_once(park.ways, start)
    paths = directions(park, start) if park.odd_posts else directions(park)
    return every_way_once(ways_along(enumerate(paths), len(park.posts), range(len(paths))), start)


def every_way_once(ways: Ways, start: Post) -> tuple[int, ...]:
    """Hierholzer's method: walk until stuck, then back up and splice in the rounds that were missed."""
    untried = [each.copy() for each in ways]
    walked: set[int] = set()
    no_path = -1
    pending = [(no_path, start)]
    backwards: list[int] = []
    while pending:
        if left := untried[pending[-1][1]]:
            path, _ = way = left.pop()
            if path not in walked:
                walked.add(path)
                pending.append(way)
        else:
            backwards.append(pending.pop()[0])
    return tuple(reversed(backwards[:-1]))


def listed(names: list[str], joint: str = "and") -> str:
    """As in a sentence."""
    if len(names) > _MOST_LISTED:
        names = [*names[: _MOST_LISTED - 1], f"{len(names) - _MOST_LISTED + 1} more"]
    return f"{', '.join(names[:-1])} {joint} {names[-1]}" if len(names) > 1 else names[0]


def _imbalance(park: Park, name: Naming) -> Obstacle | None:
    spare = surpluses(directions(park), len(park.posts))
    if sum(map(abs, spare)) <= 2:
        return None
    posts = tuple(post for post, extra in enumerate(spare) if extra)

    def counted(post: Post) -> str:
        outs = (len(park.ways[post]) + spare[post]) // 2
        return f"{name(post)} ({outs - spare[post]} in, {outs} out)"

    where = f"posts {listed(list(map(counted, posts)))}"
    rule = "A walk allows only one extra way out, at its start, and one extra way in, at its finish."
    if not park.is_mixed:
        return Obstacle("unbalanced", f"Ways in and out do not balance at {where}. {rule}", posts)
    message = "However the two-way paths are taken, ways in and out do not balance."
    return Obstacle("unbalanced", f"{message} At best they differ at {where}. {rule}", posts)
