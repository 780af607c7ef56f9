"""Parks for "Can it be walked?": gardens with a chosen number of pieces and of odd posts.

Parallel paths and loops are chosen apart from the answer, so that they give nothing away.
"""

from dataclasses import dataclass

from pathpairs.support.dice import Dice
from pathpairs.trail.additions import with_paths
from pathpairs.trail.curves import distance_to_line, path_curves, points_along
from pathpairs.trail.garden import even_out, joined_paths, split_into_lobes, within_lobes, without_bare_posts
from pathpairs.trail.ground import possible_paths, scatter_posts
from pathpairs.trail.park import Park, Path, Point

_POSTS = {"small": 9, "medium": 13, "large": 18}
_MOST_POSTS_LOST = 2
_DRAFTS = 12
_LOOP_CLEARANCE = 6
_LOOP_MARGIN = 2
_SHRINK = 0.92
"""Towards the centre, so that a loop at the rim can stay inside the square."""


@dataclass(frozen=True)
class _Plan:
    pieces: int
    odd_posts: int
    parallels: int
    has_loop: bool


def quiz_park(size: str, walkable: bool, dice: Dice) -> Park:
    # Most parks in pieces pass the count of odd posts, which is the trap.
    split = [(2, 0), (2, 2), (3, 2) if size == "large" else (2, 2), (2, 4)]
    pieces, odd = dice.pick([(1, 0), (1, 2), (1, 2)] if walkable else [(1, 4)] * 5 + [(1, 6)] * 3 + split)
    plan = _Plan(pieces, odd, dice.pick((0, 0, 0, 1, 2)), dice.below(4) == 0)
    while True:
        posts = [(_shrunk(x), _shrunk(y)) for x, y in scatter_posts(_POSTS[size], dice)]
        paths = possible_paths(posts)
        for _ in range(_DRAFTS):
            if park := _draft(posts, paths, plan, dice):
                return park


def _shrunk(coordinate: float) -> float:
    return 50 + round((coordinate - 50) * _SHRINK)


def _draft(posts: list[Point], paths: list[Path], plan: _Plan, dice: Dice) -> Park | None:
    joins = within_lobes(paths, split_into_lobes(posts, plan.pieces, dice))
    if sum(not joined for joined in joins) > _MOST_POSTS_LOST:
        return None
    single = joined_paths(joins)
    dice.shuffle(single)
    for a, b in single[: plan.parallels]:
        joins[a].append(b)
        joins[b].append(a)
    odd = [post for post, joined in enumerate(joins) if len(joined) % 2]
    dice.shuffle(odd)
    if len(odd) < plan.odd_posts or not even_out(joins, odd[plan.odd_posts :]):
        return None
    kept = sorted(joined_paths(joins))
    park = without_bare_posts(posts, kept)
    is_as_planned = (
        len(park.pieces()) == plan.pieces
        and len(kept) - len(set(kept)) == plan.parallels
        and len(park.posts) >= len(posts) - _MOST_POSTS_LOST
        and len(kept) >= len(park.posts) + (2 if plan.pieces == 1 else 0)
    )
    if not is_as_planned:
        return None
    return _with_loop(park, dice) if plan.has_loop else park


def _with_loop(park: Park, dice: Dice) -> Park | None:
    places = [complex(*post) for post in park.posts]
    posts = list(range(len(places)))
    dice.shuffle(posts)
    for post in posts:
        looped = with_paths(park, (post, post))
        # Rounding hides the last bits, in which one platform's sine differs from another's.
        far_part = [
            complex(round(point.real, 3), round(point.imag, 3))
            for point in points_along(path_curves(looped, places)[-1], 8)[2:-2]
        ]
        if all(_has_room(point, park, places) for point in far_part):
            return looped
    return None


def _has_room(point: complex, park: Park, places: list[complex]) -> bool:
    return max(abs(point.real - 50), abs(point.imag - 50)) <= 50 - _LOOP_MARGIN and all(
        round(distance_to_line(point, places[a], places[b]), 6) >= _LOOP_CLEARANCE for a, b in park.paths
    )
