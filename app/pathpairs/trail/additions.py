"""The fewest new paths that make a park walkable.

A piece takes one walk for each two of its odd posts, or one if it has none. A new path saves at most one
walk, by joining the end of one to the start of another. So the fewest is one less than the number of walks.
With one-way paths, a piece takes one walk for each way out that its posts have to spare.
"""

from dataclasses import replace
from itertools import combinations, product, starmap
from math import dist

from pathpairs.trail.balance import directions, surpluses
from pathpairs.trail.curves import POST_RADIUS, distance_to_line, fitted
from pathpairs.trail.park import Park, Path, Post, path_between

_MOST_POSTS_TO_TIDY = 40
_MOST_PATHS_TO_TIDY = 200


def additions_needed(park: Park) -> int:
    return sum(map(len, _walk_ends(park))) // 2 - 1


def fewest_additions(park: Park) -> tuple[Path, ...]:
    """In a park small enough to look at, they are also short and clear of other posts.

    With one-way paths, each is given in the direction in which it would be walked.
    """
    if len(park.posts) > _MOST_POSTS_TO_TIDY or len(park.paths) > _MOST_PATHS_TO_TIDY:
        return joined_end_to_start(park)
    # Settling the directions once keeps a mixed park to a single flow.
    grown = (
        replace(park, paths=directions(park), one_way=tuple(range(len(park.paths)))) if park.one_way else park
    )
    for _ in range(additions_needed(grown)):
        grown = with_paths(grown, _tidiest_addition(grown), are_one_way=bool(park.one_way))
    return grown.paths[len(park.paths) :]


def joined_end_to_start(park: Park) -> tuple[Path, ...]:
    """The fewest additions in linear time: join the end of each walk to the start of the next."""
    ends = [post for piece in _walk_ends(park) for post in piece]
    joins = zip(ends[1:-1:2], ends[2::2], strict=True)
    return tuple(joins if park.one_way else starmap(path_between, joins))


def with_paths(park: Park, *paths: Path, are_one_way: bool = False) -> Park:
    grown = (*park.paths, *paths)
    one_way = (*park.one_way, *range(len(park.paths), len(grown))) if are_one_way else park.one_way
    return replace(
        park, paths=grown, one_way=one_way, lengths=park.lengths and (*park.lengths, *[1] * len(paths))
    )


def _walk_ends(park: Park) -> list[list[Post]]:
    """For each piece, the start and the finish of each of the fewest walks that would cover it."""
    return [
        ends or [piece[0]] * 2 for ends, piece in zip(_loose_ends(park), park.posts_by_piece, strict=True)
    ]


def _loose_ends(park: Park) -> list[list[Post]]:
    """The same, but nothing for a piece whose walk is closed and so may start anywhere."""
    if not park.one_way:
        return [[post for post in piece if len(park.ways[post]) % 2] for piece in park.posts_by_piece]
    spare = surpluses(directions(park), len(park.posts))

    def in_pairs(piece: list[Post]) -> list[Post]:
        starts, finishes = ([post for post in piece for _ in range(sign * spare[post])] for sign in (1, -1))
        return [post for pair in zip(starts, finishes, strict=True) for post in pair]

    return list(map(in_pairs, park.posts_by_piece))


def _useful_additions(park: Park) -> list[Path]:
    """Each joins the finish of one walk to the start of another."""
    loose = _loose_ends(park)
    if not park.one_way:
        walk_ends = [odd or piece for odd, piece in zip(loose, park.posts_by_piece, strict=True)]
        within = [pair for odd in loose if len(odd) > 2 for pair in combinations(odd, 2)]
        return within + [path_between(*ends) for two in combinations(walk_ends, 2) for ends in product(*two)]
    starts, finishes = (
        [sorted(set(ends[side::2])) or piece for ends, piece in zip(loose, park.posts_by_piece, strict=True)]
        for side in (0, 1)
    )
    pieces = product(range(len(loose)), repeat=2)
    return [
        path for a, b in pieces if a != b or len(loose[a]) > 2 for path in product(finishes[a], starts[b])
    ]


def _tidiest_addition(park: Park) -> Path:
    useful = _useful_additions(park)
    useful.sort(key=lambda path: dist(park.posts[path[0]], park.posts[path[1]]))
    places = fitted(park.posts)

    def is_clear(a: Post, b: Post) -> bool:
        others = (place for post, place in enumerate(places) if post not in (a, b))
        return all(distance_to_line(place, places[a], places[b]) > 1.5 * POST_RADIUS for place in others)

    return next((path for path in useful if is_clear(*path)), useful[0])
