"""One-way and mixed parks, and the shortest round, against searches that know nothing of Euler."""

import heapq
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache

import networkx
import pytest

import pathpairs
from pathpairs.errors import FormatError, LimitError, PuzzleError
from pathpairs.support.dice import Dice
from pathpairs.support.steps import finish
from pathpairs.trail import balance, inspection
from pathpairs.trail.additions import joined_end_to_start, with_paths
from pathpairs.trail.answers import inspect_park, solve_park
from pathpairs.trail.difficulty import careless_failure
from pathpairs.trail.generating import SIZES, generate_park
from pathpairs.trail.hinting import hint_build, hint_walk
from pathpairs.trail.park import Park
from pathpairs.trail.postman import hint_round
from pathpairs.trail.reading import read_park
from tools.project import APP


def random_parks(seed, count, arrows_in_four):
    """Half follow a wandering walk, so that plenty can be walked."""
    dice = Dice(seed)
    for _ in range(count):
        posts, size = 2 + dice.below(4), 1 + dice.below(8)
        stops = [dice.below(posts) for _ in range(2 * size)]
        paths = list(zip(stops[:size], stops[1 + dice.below(2) * (size - 1) :], strict=False))
        one_way = [path for path in range(size) if dice.below(4) < arrows_in_four]
        paths = [ends if path in one_way or dice.below(2) else ends[::-1] for path, ends in enumerate(paths)]
        lengths = [dice.pick((0, 1, 1, 1, 2, 2.5, 7)) for _ in paths]
        yield Park([(post, post * post) for post in range(posts)], paths, (), one_way, lengths)


def moves(park, here):
    for path, (a, b) in enumerate(park.paths):
        if a == here or (b == here and path not in park.one_way):
            yield path, a + b - here


def search(park):
    """The fewest further walks that take the paths left, going on from a post."""

    @cache
    def walks(here, left):
        onward = [walks(post, left - {path}) for path, post in moves(park, here) if path in left]
        posts = range(len(park.posts))
        fresh = (
            1 + walks(post, left - {path})
            for start in posts
            for path, post in moves(park, start)
            if path in left
        )
        return 0 if not left or 0 in onward else min([*onward, *fresh])

    return lambda here, steps=(): walks(here, frozenset(range(len(park.paths))) - set(steps))


def shortest(park, here, home, walked=()):
    """Dijkstra's method over where the walker is and what has been walked."""
    queue, seen = [(0, here, sum(1 << path for path in set(walked)))], set()
    while queue:
        length, here, done = heapq.heappop(queue)
        if (here, done + 1) == (home, 1 << len(park.paths)):
            return length
        if (here, done) not in seen:
            seen.add((here, done))
            for path, post in moves(park, here):
                heapq.heappush(queue, (length + park.lengths[path], post, done | 1 << path))
    return None


@pytest.mark.parametrize("arrows_in_four", [2, 4])
def test_routes_starts_and_additions_agree_with_brute_force(arrows_in_four):
    kinds = Counter()
    for park in random_parks("routes", 250, arrows_in_four):
        further, answer = search(park), solve_park(park)
        kinds[answer.obstacle and answer.obstacle.kind] += 1
        assert len(answer.add) == min(map(further, range(len(park.posts))))
        assert (answer.route is None) == bool(answer.add)
        for added in answer.add, joined_end_to_start(park):
            assert len(added) == len(answer.add)
            assert solve_park(with_paths(park, *added, are_one_way=bool(park.one_way))).route
        for start in range(len(park.posts)):
            found = solve_park(park, start)
            assert (found.route is not None) == (further(start) == 0)
            if found.route:
                assert (found.route[0], sorted(found.steps)) == (start, list(range(len(park.paths))))
                assert all(
                    move in moves(park, found.route[at])
                    for at, move in enumerate(zip(found.steps, found.route[1:], strict=True))
                )
                assert park.is_cleared_by(found.route)
    assert min(kinds[None], kinds["unbalanced"]) > 10


@pytest.mark.parametrize("arrows_in_four", [2, 4])
def test_hints_agree_with_brute_force(arrows_in_four):
    dice = Dice("walks")
    for park in random_parks("hints", 250, arrows_in_four):
        if added := solve_park(park).add:
            assert [hint_build(park, added[:count]).kind for count in (0, len(added))] == ["add", "done"]
            continue
        further, steps, alive = search(park), [], []
        assert further(hint_walk(park).post) == 0
        start = here = dice.pick(park.paths)[0]
        while True:
            alive.append(further(here, steps) == 0)
            hint = hint_walk(park, start, steps)
            ways = [way for way in moves(park, here) if way[0] not in steps]
            assert hint.kind == ("retract" if not alive[-1] else "step" if ways else "solved")
            assert hint.kind != "retract" or hint.step == alive.index(False)
            if hint.kind == "step":
                assert (hint.path, hint.post) in ways
                assert further(hint.post, [*steps, hint.path]) == 0
            if not ways:
                break
            path, here = dice.pick(ways)
            steps.append(path)


@pytest.mark.parametrize("arrows_in_four", [0, 4])
def test_rounds_and_their_hints_agree_with_brute_force(arrows_in_four):
    dice, rounds = Dice("rounds"), 0
    for park in random_parks("inspection", 200, arrows_in_four):
        home = here = dice.below(len(park.posts))
        found = inspect_park(park, home)
        assert found.length == shortest(park, home, home)
        if found.length is None:
            assert (found.route, found.steps, bool(found.obstacle.message)) == (None, None, True)
            continue
        rounds += 1
        assert found.route[0] == found.route[-1] == home
        assert sum(park.lengths[path] for path in found.steps) == found.length
        steps, alive = [], []

        def is_alive(here, steps, park=park, home=home, best=found.length):
            return sum(park.lengths[path] for path in steps) + shortest(park, here, home, steps) == best

        for _ in range(6):
            alive.append(is_alive(here, steps))
            hint = finish(hint_round(park, home, steps))
            assert hint.step == (None if alive[-1] else alive.index(False))
            assert hint.kind != "step" or is_alive(hint.post, [*steps, hint.path])
            path, here = dice.pick(list(moves(park, here)))
            steps.append(path)
    assert rounds > 40


def test_the_reason_names_the_posts_that_do_not_balance():
    obstacle = solve_park(read_park("A->B, A->C, B->D, C->D")).obstacle
    assert (obstacle.kind, obstacle.posts) == ("unbalanced", (0, 3))
    assert "A (0 in, 2 out) and D (2 in, 0 out)" in obstacle.message


def test_the_postmans_hint_says_which_posts_to_pair():
    park = read_park("A-B 1, C-D 2, A-C 5, B-D 5, A-D 6, B-C 6")
    assert "Pair A with B (1) and C with D (2): that adds 3" in finish(hint_round(park)).reason


def test_decimal_lengths_add_up_exactly():
    assert inspect_park([("a", "b", 0.1), ("b", "c", 0.2)]).length == 0.6


def test_a_mixed_park_has_no_shortest_round():
    with pytest.raises(PuzzleError, match="mixed"):
        inspect_park(read_park("A->B, B-A"))


def test_a_graph_is_answered_in_its_own_nodes():
    streets = networkx.MultiDiGraph([((0, 0), "1"), ("1", 1), (1, (0, 0)), (1, (0, 0))])
    assert solve_park(streets).route == (1, (0, 0), "1", 1, (0, 0))
    assert inspect_park(streets, start="1").route[::3] == ("1", "1", "1")
    assert "<text" in pathpairs.inspect_park(streets)._repr_svg_()
    star = solve_park([(9, 1), (9, 2), (9, 3)])
    assert (star.obstacle.posts, len({*star.add[0]} & {9, 1, 2, 3})) == ((9, 1, 2, 3), 2)
    assert inspect_park(networkx.Graph([("a", "b", {"weight": 4})]), "b").length == 8
    assert read_park(networkx.path_graph("xyz")).names == ("x", "y", "z")
    with pytest.raises(PuzzleError, match="no node 0"):
        solve_park([(1, 2)], start=0)
    with pytest.raises(FormatError, match="graph itself"):
        solve_park(streets.edges)


@pytest.mark.parametrize(
    ("module", "limit", "size", "ask", "text"),
    [
        (inspection, "MOST_ODD_POSTS", 4, inspect_park, "A-B, A-C, A-D"),
        (inspection, "MOST_SEARCHED", 12, inspect_park, "A-B, A-C, A-D"),
        (inspection, "MOST_TO_BALANCE", 3, inspect_park, "A->B, A->B, B->A"),
        (inspection, "MOST_STEPS", 4, inspect_park, "A->B, A->B, B->A"),
        (balance, "MOST_TWO_WAY", 2, solve_park, "A->B, B-C, C-D"),
    ],
)
def test_both_sides_of_each_limit(monkeypatch, module, limit, size, ask, text):
    monkeypatch.setattr(module, limit, size - 1)
    with pytest.raises(LimitError):
        ask(read_park(text))
    monkeypatch.setattr(module, limit, size)
    assert ask(read_park(text)).route


def test_plain_and_one_way_parks_need_no_library():
    script = """
import sys, pathpairs
sys.modules.update(networkx=None, pydot=None)
for text in "A-B, B-C", "A->B, A->C", "graph { a -- b [weight=2] }":
    pathpairs.solve_park(pathpairs.read_park(text))
pathpairs.inspect_park([(1, 2)])
"""
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=APP, capture_output=True, text=True, check=False
    )
    assert "The shortest round needs networkx" in done.stderr


@pytest.mark.parametrize("size", SIZES)
def test_the_two_kinds_with_arrows_and_lengths(size):
    for seed in range(5):
        streets, round_ = (generate_park(size, layout, seed) for layout in ("oneway", "postman"))
        assert len(streets.one_way) == len(solve_park(streets).steps)
        assert careless_failure(streets) >= 0.3
        assert solve_park(round_).obstacle.kind == "odd-posts"
        assert min(round_.lengths) >= 1
        assert (
            inspect_park(round_).length
            > sum(round_.lengths)
            > inspect_park(replace(round_, lengths=())).length
        )
