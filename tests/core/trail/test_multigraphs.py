"""Parks with loops and parallel paths, against searches that know nothing of Euler."""

from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement

import pytest

from pathpairs.errors import PuzzleError
from pathpairs.support.dice import Dice
from pathpairs.trail.additions import joined_end_to_start
from pathpairs.trail.answers import solve_park
from pathpairs.trail.explaining import explain
from pathpairs.trail.hinting import hint_build, hint_walk
from pathpairs.trail.json_form import park_from_json
from pathpairs.trail.park import Park
from shared_cases import read_cases

CASES = read_cases("trail-multigraphs.json")


def park_of(count, paths):
    return Park([(post, post * post) for post in range(count)], paths)


def joins(count):
    return list(combinations_with_replacement(range(count), 2))


def small_parks():
    """Every park of up to four paths on four posts, and random larger ones."""
    for size in range(1, 5):
        yield from (park_of(4, paths) for paths in combinations_with_replacement(joins(4), size))
    dice = Dice("multigraphs")
    for _ in range(250):
        yield park_of(6, [(dice.below(6), dice.below(6)) for _ in range(3 + dice.below(6))])


@cache
def can_finish(here, left):
    return not left or any(
        can_finish(sum(path) - here, left[:at] + left[at + 1 :])
        for at, path in enumerate(left)
        if here in path
    )


def can_be_walked(paths):
    left = tuple(sorted(tuple(sorted(path)) for path in paths))
    return any(can_finish(post, left) for post in {post for path in left for post in path})


def test_routes_and_additions_agree_with_brute_force():
    for park in small_parks():
        answer = solve_park(park)
        assert (answer.route is not None) == can_be_walked(park.paths) == (not answer.add)
        if answer.route:
            assert sorted(answer.steps) == list(range(len(park.paths)))
            for step, path in enumerate(answer.steps):
                assert sorted(answer.route[step : step + 2]) == sorted(park.paths[path])
            assert park.is_cleared_by(answer.route)
            continue
        for added in (answer.add, joined_end_to_start(park)):
            assert len(added) == len(answer.add)
            assert can_be_walked(park.paths + added)
        fewer = combinations_with_replacement(joins(len(park.posts)), len(answer.add) - 1)
        assert not any(can_be_walked(park.paths + added) for added in fewer)


def test_hints_agree_with_brute_force():
    def is_alive(here, steps):
        return can_finish(here, tuple(ends for path, ends in enumerate(park.paths) if path not in steps))

    dice = Dice("walks")
    for park in filter(lambda park: can_be_walked(park.paths), small_parks()):
        start = here = dice.below(len(park.posts))
        steps, alive = [], []
        while True:
            alive.append(is_alive(here, steps))
            hint = hint_walk(park, start, steps)
            ways = [way for way in park.ways[here] if way[0] not in steps]
            assert hint.kind == ("retract" if not alive[-1] else "step" if ways else "solved")
            if hint.kind == "retract":
                assert hint.step == alive.index(False)
            if hint.kind == "step":
                assert (hint.path, hint.post) in ways
                assert hint.path != hint.bridge
                assert all(is_alive(post, [*steps, path]) == (path != hint.bridge) for path, post in ways)
            if not ways:
                break
            path, here = dice.pick(ways)
            steps.append(path)


def test_following_build_hints_ends_with_the_fewest_paths():
    dice = Dice("building")
    for park in list(small_parks())[::4]:
        added = [dice.pick(joins(len(park.posts))) for _ in range(dice.below(3))]
        for _ in range(8):
            hint = hint_build(park, added)
            if hint.kind == "add":
                added.append(hint.posts)
            elif hint.kind == "remove":
                assert added.pop(hint.index) == hint.posts
        assert (hint.kind, len(added)) == ("done", len(solve_park(park).add))
        assert can_be_walked([*park.paths, *added])


def test_a_large_park_in_many_pieces_is_mended():
    dice = Dice("large")
    park = park_of(3000, [(dice.below(3000), dice.below(3000)) for _ in range(2500)])
    assert solve_park(Park(park.posts, park.paths + solve_park(park).add)).route


def test_a_new_path_does_not_run_through_a_post():
    spokes = Park([(50, 50), (40, 50), (60, 50), (50, 90), (50, 10)], [(0, 1), (0, 2), (0, 3), (0, 4)])
    assert solve_park(spokes).add == ((1, 3),)


@pytest.mark.parametrize("case", CASES["walks"], ids=lambda case: case["name"])
def test_the_walks_shared_with_the_page(case):
    park = park_from_json(CASES["park"])
    if case["is"] == "illegal":
        with pytest.raises(PuzzleError):
            park.route_of(case["start"], case["steps"])
    else:
        assert park.route_of(case["start"], case["steps"]) == case["route"]
        assert park.is_cleared_by(case["route"]) == (case["is"] == "cleared")


@pytest.mark.parametrize("case", CASES["verdicts"], ids=lambda case: case["name"])
def test_the_verdicts_shared_with_the_page(case):
    park = replace(park_of(case["posts"], case["paths"]), one_way=case.get("one_way", ()))
    found = explain(park)
    assert (found.kind, list(found.odd), len(found.pieces)) == (case["kind"], case["odd"], case["pieces"])
    assert len(solve_park(park).add) == case["fewest"]
