"""Ways in and ways out, for a park with one-way paths.

A walk enters each post as often as it leaves, except at its two ends. So the question for a mixed park is
which way to take each two-way path. Turning a chain of them round moves two ways out from one end to the
other, and the chains to turn are a flow.
"""

from collections.abc import Iterable
from functools import lru_cache

from pathpairs.errors import LimitError
from pathpairs.trail.networks import greatest_flow
from pathpairs.trail.park import Park, Path, Post

MOST_TWO_WAY = 50_000
"""In a mixed park."""


def surpluses(paths: Iterable[Path], posts: int) -> list[int]:
    """For each post, its ways out less its ways in."""
    spare = [0] * posts
    for a, b in paths:
        spare[a] += 1
        spare[b] -= 1
    return spare


@lru_cache(maxsize=3)
def directions(park: Park, start: Post | None = None) -> tuple[Path, ...]:
    """Every path, pointing the way that leaves the least out of balance, for a walk from `start` if given."""
    two_way = [path for path, (a, b) in enumerate(park.paths) if path not in park.arrows and a != b]
    if len(two_way) > MOST_TWO_WAY:
        raise LimitError(
            f"A mixed park may have {MOST_TWO_WAY:,} two-way paths, and this has {len(two_way):,}."
        )
    paths = list(park.paths if start is None else directions(park))
    spare = surpluses(paths, len(park.posts))
    if start is not None and start in park.odd_posts:
        # As if a path led back from the finish, which closes the walk.
        spare[start] -= 1
        spare[next(post for post in park.odd_posts if post != start)] += 1

    def turn(path: int) -> None:
        b, a = paths[path]
        paths[path] = a, b
        spare[a] += 2
        spare[b] -= 2

    for path in two_way:
        if spare[paths[path][0]] - spare[paths[path][1]] > 2:
            turn(path)
    # A turn between posts that are both out by two or more gains most. Then one end may be out by only one.
    for least_given, least_taken in (2, 2), (2, 1), (1, 2):
        givers = {post: max(1, extra // 2) for post, extra in enumerate(spare) if extra >= least_given}
        takers = {post: max(1, -extra // 2) for post, extra in enumerate(spare) if -extra >= least_taken}
        if givers and takers and two_way:
            flow = greatest_flow((paths[path] for path in two_way), givers, takers)
            for path in two_way:
                if flow[paths[path]]:
                    flow[paths[path]] -= 1
                    turn(path)
    return tuple(paths)


def is_a_walk_from(start: Post, park: Park) -> bool:
    """Whether the ways in and out allow a walk from this odd post to the other."""
    spare = surpluses(directions(park, start), len(park.posts))
    return spare[start] == 1 and sum(map(abs, spare)) == 2
