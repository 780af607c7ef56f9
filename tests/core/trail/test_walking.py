from functools import cache
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathpairs.errors import PuzzleError
from pathpairs.support.dice import Dice
from pathpairs.trail.answers import solve_park
from pathpairs.trail.generating import SIZES, generate_park
from pathpairs.trail.hinting import hint_walk
from pathpairs.trail.json_form import park_from_json
from pathpairs.trail.park import Park, post_name
from pathpairs.trail.solving import right_starts
from shared_cases import read_cases

LAYOUTS = ("ring", "garden")
CASES = read_cases("trail-walks.json")
DUMBBELL = park_from_json(CASES["park"])


def hint_along(park, posts):
    return hint_walk(park, posts[0] if posts else None, park.paths_walked(posts))


def park_of(*paths):
    return Park(tuple((post, post * post) for post in range(max(map(max, paths)) + 1)), paths)


@cache
def can_finish(here, left):
    """Try every way on. It knows nothing of odd posts or bridges."""
    return not left or any(can_finish(sum(path) - here, left - {path}) for path in left if here in path)


def unwalked(park, walk):
    steps = {frozenset(step) for step in pairwise(walk)}
    return frozenset(path for path in park.paths if frozenset(path) not in steps)


def careless_walk(park, start, dice):
    walk = [start]
    while ways := sorted(path for path in unwalked(park, walk) if walk[-1] in path):
        walk.append(sum(dice.pick(ways)) - walk[-1])
    return walk


def assert_hints_agree_with_brute_force(park, walk):
    alive = [can_finish(walk[last], unwalked(park, walk[: last + 1])) for last in range(len(walk))]
    for last, is_alive in enumerate(alive):
        part = walk[: last + 1]
        hint = hint_along(park, part)
        assert (hint.kind != "retract") == is_alive
        if hint.kind == "retract":
            assert hint.step == alive.index(False)
        if hint.kind == "step":
            assert can_finish(hint.post, unwalked(park, [*part, hint.post]))
            for post, path in park.exits[part[-1]].items():
                if park.paths[path] in unwalked(park, part):
                    assert can_finish(post, unwalked(park, [*part, post])) == (path != hint.bridge)


any_park = st.lists(
    st.sampled_from(list(combinations(range(7), 2))), min_size=1, max_size=11, unique=True
).map(lambda paths: park_of(*paths))


@settings(derandomize=True, deadline=None, max_examples=400)
@given(any_park)
def test_solving_and_hints_agree_with_brute_force_on_any_park(park):
    answer = solve_park(park)
    posts = range(len(park.posts))
    assert (answer.obstacle is None) == any(can_finish(post, frozenset(park.paths)) for post in posts)
    if answer.route:
        assert len(answer.route) == len(park.paths) + 1
        assert not unwalked(park, answer.route)
        for start in posts:
            assert_hints_agree_with_brute_force(park, careless_walk(park, start, Dice(start)))


@pytest.mark.parametrize(("size", "layout"), [("small", "garden"), ("medium", "ring"), ("large", "ring")])
def test_past_rescue_agrees_with_brute_force_on_generated_parks(size, layout):
    dice = Dice(size)
    for seed in range(40):
        park = generate_park(size, layout, seed)
        for _ in range(4):
            assert_hints_agree_with_brute_force(
                park, careless_walk(park, dice.pick(right_starts(park)), dice)
            )


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("size", SIZES)
def test_following_hints_finishes_from_any_position(size, layout):
    dice = Dice(size, layout)
    for seed in range(25):
        park = generate_park(size, layout, seed)
        walk = careless_walk(park, dice.pick(right_starts(park)), dice)[: dice.below(len(park.paths))]
        for _ in range(len(park.paths) + 2):
            hint = hint_along(park, walk)
            if hint.kind != "solved":
                walk = walk[: hint.step] if hint.kind == "retract" else [*walk, hint.post]
        assert not unwalked(park, walk)
        assert hint_along(park, walk).kind == "solved"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_walk_dies_only_where_it_should_finish(layout):
    dice = Dice(layout)
    for seed in range(60):
        park = generate_park("medium", layout, seed)
        walk = careless_walk(park, dice.pick(right_starts(park)), dice)
        assert {walk[0], walk[-1]} == (set(park.odd_posts) or {walk[0]})


def test_a_hint_names_the_bridge():
    hint = hint_along(DUMBBELL, [2])
    assert (hint.kind, hint.post, hint.bridge) == ("step", 0, 3)
    assert hint.reason == "Walk to A. The way to D is a bridge: clear this side first."


def test_a_hint_names_the_step_that_went_wrong_and_the_stranded_paths():
    hint = hint_along(DUMBBELL, [2, 3, 4])
    assert (hint.kind, hint.step, hint.stranded) == ("retract", 1, (0, 1, 2))
    assert "Step 1, from C to D" in hint.reason


def test_bridges_appear_in_a_park_that_began_with_none():
    bow_tie = park_of((0, 1), (0, 2), (1, 2), (2, 3), (2, 4), (3, 4))
    assert hint_along(bow_tie, [2]).bridge is None
    assert hint_along(bow_tie, [0, 2]).bridge == 2


def test_there_is_no_hint_for_a_park_that_cannot_be_walked():
    with pytest.raises(PuzzleError, match="too many odd posts"):
        hint_walk(park_of((0, 1), (0, 2), (0, 3)))


def test_a_long_park_needs_no_recursion():
    assert solve_park(park_of(*((post, post + 1) for post in range(5000)))).route == tuple(range(5001))


@pytest.mark.parametrize("case", CASES["walks"], ids=lambda case: case["name"])
def test_the_cases_shared_with_the_page(case):
    try:
        found = "cleared" if DUMBBELL.is_cleared_by(case["walk"]) else "unfinished"
    except PuzzleError:
        found = "illegal"
    assert found == case["is"]


def test_post_names():
    assert [post_name(post) for post in (0, 25, 26, 27, 52)] == ["A", "Z", "AA", "AB", "BA"]
