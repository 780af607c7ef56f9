"""Listing and counting agree with a list of every drawing, whichever search ends them."""

import json
from functools import cache
from itertools import islice

import pytest

import oracle
from pathpairs import Count, Puzzle, Rules, count, find_fault, generate, solutions, solve
from pathpairs.numberlink.counting import listing
from pathpairs.numberlink.solve import solve_steps
from pathpairs.numberlink.solve.choosing import engine_for
from pathpairs.support.steps import finish
from pathpairs.worker import run

CORNERS = Puzzle(4, 4, [((0, 0), (3, 3))], rules=Rules(fill=False))
OPEN = Puzzle(21, 21, [((0, 0), (20, 20))])

each_kind = pytest.mark.parametrize(
    "kind", ["plain", "obstacles", "hexes", "warps", "bridges", "warps and bridges"]
)


@cache
def cases(kind):
    found = []
    for seed in range(10):
        if kind in ("plain", "obstacles"):
            puzzle = Puzzle(*oracle.random_board(seed, kind == "obstacles", 20))
        else:
            puzzle = Puzzle(*oracle.random_variant(seed, kind, 12 if kind == "hexes" else 16))
        drawings = oracle.all_drawings(puzzle)
        found += [
            (puzzle.under(Rules(*rules)), sorted(oracle.solutions(drawings, *rules)))
            for rules in oracle.RULE_SETS
        ]
    return found


@each_kind
def test_every_solution_comes_once(kind):
    for puzzle, expected in cases(kind):
        assert sorted(solutions(puzzle)) == expected, puzzle
        assert count(puzzle, most=3) == Count(min(len(expected), 3), exact=len(expected) <= 3), puzzle
    assert max(len(expected) for _, expected in cases(kind)) > 3


@each_kind
def test_the_solvers_own_search_ends_only_when_it_has_met_every_solution(kind):
    for puzzle, expected in cases(kind):
        if 1 < len(expected) < 30:
            engine = finish(engine_for(puzzle))
            met = map(engine.grid.solution, filter(None, engine.every_strategy(puzzle.rules)))
            assert set(met) >= set(expected), puzzle


@pytest.mark.parametrize(
    ("most", "expected"), [(None, (184, True)), (184, (184, True)), (183, (183, False)), (1, (1, False))]
)
def test_the_published_count_of_paths_from_corner_to_corner(most, expected):
    assert count(CORNERS, most=most) == Count(*expected)


def test_a_count_that_runs_out_of_time_is_not_exact():
    assert count(CORNERS, time_limit=0) == Count(0, exact=False)
    assert not count(OPEN, time_limit=0.05).exact


def test_listing_is_lazy():
    first = set(islice(solutions(OPEN), 20))
    assert [find_fault(OPEN, solution) for solution in first] == [None] * 20


def test_a_unique_board_takes_no_more_steps_than_solving_it():
    puzzle = generate((9, 9), seed=1).puzzle
    assert len(list(listing(puzzle))) <= len(list(solve_steps(puzzle))) + 1


@pytest.mark.parametrize(("most", "expected"), [(1, 1), (2, 2), (3, 3), (10**30, 184)])
def test_solve_gives_up_to_so_many(most, expected):
    result = solve(CORNERS, most=most)
    assert (result.verdict, len(result.solutions), len(set(result.solutions))) == (
        "multiple",
        *[expected] * 2,
    )
    assert bool(result.differences) == (most > 1)


def test_the_page_can_count():
    puzzle = {"width": 3, "height": 3, "pairs": [[[0, 0], [2, 2]]]}
    for most, expected in (1000, {"count": 12, "exact": True}), (5, {"count": 5, "exact": False}):
        params = {"puzzle": puzzle, "rules": {"fill": False}, "most": most}
        *_, reply = run(json.dumps({"op": "solver.count", "params": params}))
        assert json.loads(reply)["result"] == expected
