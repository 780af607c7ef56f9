"""Gardens with arrows, for One-way streets, and with lengths, for The postman."""

from dataclasses import replace
from itertools import pairwise
from math import sqrt

from pathpairs.support.dice import Dice
from pathpairs.trail.difficulty import careless_failure
from pathpairs.trail.garden import even_out, garden_park, joined_paths, within_lobes, without_bare_posts
from pathpairs.trail.ground import possible_paths, scatter_posts, squared_distance
from pathpairs.trail.park import Park
from pathpairs.trail.solving import every_way_once, right_starts

_LEAST_DIFFICULTY = {"small": 0.3, "medium": 0.55, "large": 0.75}
_DIRECTIONS_TRIED = 4
_POSTS_AND_ODD = {"small": (8, 4), "medium": (12, 6), "large": (17, 8)}
_UNITS_A_LENGTH = 5


def one_way_park(size: str, dice: Dice) -> Park:
    """Each path of a garden points the way that one random walk took it."""
    while True:
        garden = garden_park(size, dice)
        for _ in range(_DIRECTIONS_TRIED):
            start, ways = dice.pick(right_starts(garden)), tuple(each.copy() for each in garden.ways)
            for each in ways:
                dice.shuffle(each)
            steps = every_way_once(ways, start)
            walked = dict(zip(steps, pairwise(garden.route_of(start, steps)), strict=True))
            every = range(len(steps))
            park = replace(garden, paths=tuple(walked[path] for path in every), one_way=tuple(every))
            if careless_failure(park) >= _LEAST_DIFFICULTY[size]:
                return park


def postman_park(size: str, dice: Dice) -> Park:
    """One piece with too many odd posts to be walked once. A length is about the distance, give or take."""
    count, odd_count = _POSTS_AND_ODD[size]
    while True:
        posts = scatter_posts(count, dice)
        joins = within_lobes(possible_paths(posts), [0] * count)
        odd = [post for post, joined in enumerate(joins) if len(joined) % 2]
        dice.shuffle(odd)
        if len(odd) < odd_count or not even_out(joins, odd[odd_count:]) or not all(joins):
            continue
        park = without_bare_posts(posts, sorted(joined_paths(joins)))
        if len(park.pieces()) == 1:
            distances = (sqrt(squared_distance(posts[a], posts[b])) for a, b in park.paths)
            lengths = (round(distance / _UNITS_A_LENGTH) + dice.below(5) - 2 for distance in distances)
            return replace(park, lengths=tuple(lengths))
