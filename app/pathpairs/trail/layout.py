"""Places for the posts of a park that came without any.

Several seeded drafts make distances on the page follow distances along the paths (stress minimisation). The
least cluttered of them, a circle and a grid is kept, and its posts are nudged out of what clutter is left.
"""

from cmath import phase, rect
from dataclasses import replace
from itertools import combinations, product
from math import ceil, sqrt, tau

from pathpairs.support.dice import Dice
from pathpairs.support.steps import Steps
from pathpairs.trail.curves import MARGIN, POST_RADIUS, distance_to_line, fitted
from pathpairs.trail.park import Park, Path, Point, Post, paths_by_ends

MOST_POSTS = 60
"""A larger park keeps the places that it has."""

_MOST_JOINS = 150
_DRAFTS = 6
_ROUNDS = 25
_NUDGES_A_POST = 40
_NUDGE_WORK = 400_000
_LEAST_SPACING = 2 * POST_RADIUS + 0.5
_POST_ROOM = 13
_PATH_ROOM = 8
_LOOP_SHRINK = 0.85


def on_a_circle(count: int) -> tuple[Point, ...]:
    places = (50 + 50j + rect(50 - MARGIN, tau * (post / count - 0.25)) for post in range(count))
    return tuple((place.real, place.imag) for place in places)


def lay_out(park: Park) -> Steps[Park]:
    """The same park in the 100-unit square, with its posts apart and in tenths of a unit."""
    count = len(park.posts)
    if count > MOST_POSTS:
        return park
    joins = [(a, b) for a, b in paths_by_ends(park) if a != b]
    # When most posts are joined to most others, symmetry reads better than a few crossings less.
    if count == 1 or (count > 4 and 3 * len(joins) > count * (count - 1)) or len(joins) > _MOST_JOINS:
        places = fitted(on_a_circle(count))
    else:
        places = yield from _least_cluttered(park, joins)
    scale = _LOOP_SHRINK if any(a == b for a, b in park.paths) else 1
    if any(abs(a - b) * scale < _LEAST_SPACING for a, b in combinations(places, 2)):
        places = _on_a_grid(park)
    places = [(place - (50 + 50j)) * scale + (50 + 50j) for place in places]
    return replace(park, posts=tuple((round(place.real, 1), round(place.imag, 1)) for place in places))


def _least_cluttered(park: Park, joins: list[Path]) -> Steps[list[complex]]:
    count, dice, distances = len(park.posts), Dice("layout"), _distances(park)
    drafts = []
    for _ in range(_DRAFTS):
        draft = yield from _draft(distances, count, dice)
        drafts.append(_levelled(draft, joins))
    drafts += [fitted(on_a_circle(count)), _on_a_grid(park)]
    clutters = [0.0] * len(drafts)
    for index, post in product(range(len(drafts)), range(count)):
        clutters[index] += _clutter(drafts[index], joins, post)
        yield
    places = drafts[clutters.index(min(clutters))]
    yield from _nudge(places, joins, dice)
    return places


def _on_a_grid(park: Park) -> list[complex]:
    """To and fro along the rows, following the paths depth first. This folds up a long chain."""
    order: dict[Post, int] = {}
    pending = sorted(range(len(park.posts)), key=lambda post: -len(park.ways[post]))
    while pending:
        if (post := pending.pop()) not in order:
            order[post] = len(order)
            pending += park.exits[post]
    side = ceil(sqrt(len(order)))
    cells = (divmod(order[post], side) for post in range(len(order)))
    return fitted([(side - 1 - column if row % 2 else column, row) for row, column in cells])


def _distances(park: Park) -> list[tuple[Post, Post, float]]:
    """The fewest paths between each two posts. Pieces stand about as far apart as the widest is wide."""
    rows = []
    for start in range(len(park.posts)):
        row, queue = {start: 0}, [start]
        for here in queue:
            for post in park.exits[here].keys() - row.keys():
                row[post] = row[here] + 1
                queue.append(post)
        rows.append(row)
    apart = 1 + 0.7 * max(max(row.values()) for row in rows)
    return [(a, b, rows[a].get(b, apart)) for a, b in combinations(range(len(rows)), 2)]


def _draft(distances: list[tuple[Post, Post, float]], count: int, dice: Dice) -> Steps[list[complex]]:
    """Move each two posts towards their right distance, by less in each round."""
    places = [complex(dice.fraction(), dice.fraction()) for _ in range(count)]
    dice.shuffle(distances)
    first_pull = max(distance for _, _, distance in distances) ** 2
    for done in range(_ROUNDS):
        pull = first_pull * (0.02 / first_pull) ** (done / (_ROUNDS - 1))
        for a, b, distance in distances:
            if gap := places[a] - places[b]:
                move = gap * (1 - distance / abs(gap)) * min(1, pull / distance**2) / 2
                places[a] -= move
                places[b] += move
        yield
    return places


def _levelled(places: list[complex], joins: list[Path]) -> list[complex]:
    """Turned so that the paths run as nearly across and down as they can, and fitted to the square."""
    slant = phase(sum((places[a] - places[b]) ** 4 for a, b in joins)) / 4
    turned = [place * rect(1, -slant) for place in places]
    return fitted([(place.real, place.imag) for place in turned])


def _nudge(places: list[complex], joins: list[Path], dice: Dice) -> Steps[None]:
    count = len(places)
    work_a_try = (len(joins) + count) * (1 + 2 * len(joins) // count)
    for _ in range(min(_NUDGES_A_POST * count, _NUDGE_WORK // work_a_try)):
        post = dice.below(count)
        if before := _clutter(places, joins, post):
            old = places[post]
            new = old + rect(dice.pick((3, 6, 12, 40)), dice.fraction() * tau)
            places[post] = complex(*(min(100 - MARGIN, max(MARGIN, part)) for part in (new.real, new.imag)))
            if _clutter(places, joins, post) >= before:
                places[post] = old
        yield


def _clutter(places: list[complex], joins: list[Path], post: Post) -> float:
    """What spoils the picture at this post and along its paths. A crossing is 1, an overlap far more."""
    here = places[post]
    others = [place for other, place in enumerate(places) if other != post]
    far = [(a, b) for a, b in joins if post not in (a, b)]
    clutter = sum(3 * max(0, _POST_ROOM - abs(here - place)) ** 2 / 4 for place in others)
    gaps = [distance_to_line(here, places[a], places[b]) for a, b in far]
    for end in (a + b - post for a, b in joins if post in (a, b)):
        there = places[end]
        gaps += [distance_to_line(place, here, there) for place in others if place is not there]
        clutter += sum(_cross(here, there, places[a], places[b]) for a, b in far if end not in (a, b))
    return clutter + sum((_PATH_ROOM - gap) ** 2 / 4 for gap in gaps if gap < _PATH_ROOM)


def _cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    one, other = (b - a).conjugate(), (d - c).conjugate()
    return ((c - a) * one).imag * ((d - a) * one).imag < 0 and ((a - c) * other).imag * (
        (b - c) * other
    ).imag < 0
