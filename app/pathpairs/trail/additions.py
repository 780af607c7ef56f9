"""The fewest new paths that make a park walkable.

A piece takes one walk for each two of its odd posts, or one if it has none. A new path saves at most one
walk, by joining the end of one to the start of another. So the fewest is one less than the number of walks.
"""

from dataclasses import replace
from itertools import combinations, pairwise
from math import dist

from pathpairs.trail.curves import POST_RADIUS, distance_to_line, fitted
from pathpairs.trail.park import Park, Path, Post, path_between

_MOST_POSTS_TO_TIDY = 40
_MOST_PATHS_TO_TIDY = 200


def additions_needed(park: Park) -> int:
    return sum(max(1, len(odd) // 2) for odd in _odd_by_piece(park)) - 1


def fewest_additions(park: Park) -> tuple[Path, ...]:
    """In a park small enough to look at, they are also short and clear of other posts."""
    if len(park.posts) > _MOST_POSTS_TO_TIDY or len(park.paths) > _MOST_PATHS_TO_TIDY:
        return joined_end_to_start(park)
    grown = park
    for _ in range(additions_needed(park)):
        grown = with_paths(grown, _tidiest_addition(grown))
    return grown.paths[len(park.paths) :]


def joined_end_to_start(park: Park) -> tuple[Path, ...]:
    """The fewest additions in linear time: chain the pieces, and pair off the other odd posts."""
    walk_ends = [odd or [first, first] for odd, first in zip(_odd_by_piece(park), park.pieces(), strict=True)]
    between = [path_between(before[-1], after[0]) for before, after in pairwise(walk_ends)]
    within = [pair for ends in walk_ends for pair in zip(ends[1:-1:2], ends[2:-1:2], strict=True)]
    return (*between, *within)


def with_paths(park: Park, *paths: Path) -> Park:
    return replace(park, paths=(*park.paths, *paths))


def _odd_by_piece(park: Park) -> list[list[Post]]:
    return [[post for post in piece if len(park.ways[post]) % 2] for piece in park.posts_by_piece]


def _tidiest_addition(park: Park) -> Path:
    odd_by_piece = _odd_by_piece(park)
    walk_ends = [odd or piece for odd, piece in zip(odd_by_piece, park.posts_by_piece, strict=True)]
    useful = [pair for odd in odd_by_piece if len(odd) > 2 for pair in combinations(odd, 2)]
    useful += [path_between(a, b) for one, other in combinations(walk_ends, 2) for a in one for b in other]
    useful.sort(key=lambda path: dist(park.posts[path[0]], park.posts[path[1]]))
    places = fitted(park.posts)

    def is_clear(a: Post, b: Post) -> bool:
        others = (place for post, place in enumerate(places) if post not in (a, b))
        return all(distance_to_line(place, places[a], places[b]) > 1.5 * POST_RADIUS for place in others)

    return next((path for path in useful if is_clear(*path)), useful[0])
