import math
from datetime import date
from functools import cache
from itertools import combinations, pairwise
from statistics import mean

import pytest

from pathpairs.errors import FormatError
from pathpairs.support.dice import Dice
from pathpairs.trail.answers import solve_park
from pathpairs.trail.difficulty import careless_failure
from pathpairs.trail.generating import SIZES, daily_park, generate_park
from pathpairs.trail.park import Park
from pathpairs.trail.ring import ring_park
from pathpairs.trail.solving import right_starts

RINGS = {"small": (6, range(8, 10)), "medium": (8, range(10, 14)), "large": (10, range(12, 19))}
GARDEN_POSTS = {"small": range(8, 11), "medium": range(14, 18), "large": range(21, 25)}


@cache
def parks(size, layout):
    return [generate_park(size, layout, seed) for seed in range(100)]


def assert_walkable(park):
    route = solve_park(park).route
    assert sorted(map(sorted, pairwise(route))) == sorted(map(sorted, park.paths))
    assert set(route) == set(range(len(park.posts)))


def assert_ring(park, size):
    count, path_counts = RINGS[size]
    assert len(park.posts) == count
    assert len(park.paths) in path_counts
    assert park.posts[0] == (50, 12)
    for post, (x, y) in enumerate(park.posts):
        assert math.hypot(x - 50, y - 50) == pytest.approx(38, abs=1e-3)
        assert math.atan2(x - 50, 50 - y) % math.tau == pytest.approx(post / count * math.tau, abs=1e-4)
        assert (post + 1) % count in park.exits[post]
    assert_walkable(park)


def side(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def distance_to_path(point, a, b):
    point, a, b = complex(*point), complex(*a), complex(*b)
    along = min(1, max(0, ((point - a) / (b - a)).real))
    return abs(a + (b - a) * along - point)


def bridges(park):
    return [path for path, (a, b) in enumerate(park.paths) if b not in park.reach(a, {path})]


@pytest.mark.parametrize("size", SIZES)
def test_rings_meet_their_rules(size):
    for park in parks(size, "ring"):
        assert_ring(park, size)
        assert not bridges(park)


@pytest.mark.parametrize("size", SIZES)
def test_a_ring_is_constructed_when_every_draft_fails(size):
    for seed in range(30):
        assert_ring(ring_park(size, Dice(seed), drafts=0), size)


@pytest.mark.parametrize("size", SIZES)
def test_gardens_meet_their_rules(size):
    for park in parks(size, "garden"):
        assert len(park.posts) in GARDEN_POSTS[size]
        assert len(park.paths) >= len(park.posts) + 2
        assert all(8 <= coordinate <= 92 for post in park.posts for coordinate in post)
        assert all(math.dist(a, b) >= 15 for a, b in combinations(park.posts, 2))
        assert all(len(exits) >= 2 for exits in park.exits)
        lines = [(park.posts[a], park.posts[b]) for a, b in park.paths]
        for (a, b), (c, d) in combinations(lines, 2):
            assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0
        for line in lines:
            assert all(distance_to_path(post, *line) > 10 for post in park.posts if post not in line)
        assert_walkable(park)


@pytest.mark.parametrize("size", SIZES)
def test_gardens_vary_and_often_have_bridges(size):
    gardens = parks(size, "garden")
    assert len(set(gardens)) == len(gardens)
    assert 40 <= sum(bool(bridges(park)) for park in gardens) <= 90
    assert any(not park.odd_posts for park in gardens)


def test_every_garden_is_harder_than_every_smaller_one():
    small, medium, large = ([careless_failure(park) for park in parks(size, "garden")] for size in SIZES)
    assert 0 < min(small) <= max(small) < min(medium) <= max(medium) < min(large)


def exact_failure(park, here, left):
    if not left:
        return 0
    ways = [(post, path) for post, path in park.exits[here].items() if path in left]
    return mean(exact_failure(park, post, left - {path}) for post, path in ways) if ways else 1


def test_difficulty_is_close_to_the_exact_chance():
    for park in parks("small", "garden")[:6] + parks("small", "ring")[:4]:
        exact = mean(exact_failure(park, start, set(range(len(park.paths)))) for start in right_starts(park))
        assert careless_failure(park, 3000) == pytest.approx(exact, abs=0.03)


def test_a_careless_walk_cannot_fail_on_a_triangle():
    assert careless_failure(Park(((0, 0), (1, 0), (0, 1)), ((0, 1), (1, 2), (2, 0)))) == 0


def test_a_daily_can_be_walked():
    assert_walkable(daily_park(date(2028, 2, 29)))


@pytest.mark.parametrize(("size", "layout", "word"), [("huge", "ring", "huge"), ("small", "maze", "maze")])
def test_an_unknown_size_or_layout_is_refused(size, layout, word):
    with pytest.raises(FormatError, match=word):
        generate_park(size, layout, 1)
