"""Boards that solvers get wrong, and what comes with each verdict."""

from itertools import islice, pairwise

import pytest

import oracle
from pathpairs import Puzzle, Rules, find_fault, generate, read, solve, solve_steps

ALL_RULES = [Rules(*switches) for switches in oracle.RULE_SETS]
NO_FILL, NO_TOUCH = Rules(fill=False), Rules(touch=False)


def grid(text):
    return read(text.replace("/", "\n"))


def corners(width, height):
    return Puzzle(width, height, [((0, 0), (height - 1, width - 1))])


# Verdicts for: fill and touch, fill only, touch only, neither.
TRAPS = {
    "fills only by touching": (grid("A.B/A../..B"), "unique none multiple multiple"),
    "unique only when filled": (grid("A../A.."), "unique none multiple unique"),
    "a stray loop would fill it": (grid("A.A#../B.B#.."), "none none unique unique"),
    "a loop would fill it, and so does a detour": (grid("AABB/..../...."), "multiple none multiple unique"),
    "two pairs cross": (grid(".A../B..B/.A.."), "none none none none"),
    "one column": (Puzzle(1, 6, [((0, 0), (5, 0))]), "unique unique unique unique"),
    "one pair, right parity": (corners(7, 3), "multiple none multiple multiple"),
    "one pair, wrong parity": (corners(6, 4), "none none multiple multiple"),
    "one pair, wrong parity, too large to search": (corners(30, 22), "none none multiple multiple"),
    "a wall lets a line turn back": (
        Puzzle(2, 2, [((0, 0), (1, 0))], walls=[((0, 0), (1, 0))]),
        "unique unique unique unique",
    ),
}


@pytest.mark.parametrize(("puzzle", "expected"), TRAPS.values(), ids=TRAPS)
def test_traps(puzzle, expected):
    assert [solve(puzzle, rules, time_limit=600).verdict for rules in ALL_RULES] == expected.split()
    if puzzle.width * puzzle.height < 25:
        drawings = oracle.all_drawings(puzzle)
        assert [
            oracle.verdict(oracle.solutions(drawings, *rules)) for rules in oracle.RULE_SETS
        ] == expected.split()


@pytest.mark.parametrize(
    ("text", "rules", "kind", "cells", "words"),
    [
        ("AB../C.../BCA.", NO_FILL, "boxed-in", [(0, 0)], "The A at row 1, column 1"),
        ("A.#./..#A", NO_FILL, "cut-off", [(0, 0), (1, 3)], "ends of A"),
        (
            "A...B/...../.C.C./B...A",
            NO_FILL,
            "crossing",
            [(0, 0), (3, 4), (0, 4), (3, 0)],
            "A and B must cross",
        ),
        ("A.A/#.#", Rules(), "unfillable", [(1, 1)], "row 2, column 2"),
        ("A.../..../..../...A", Rules(), "parity", [(0, 0), (3, 3)], "chequerboard"),
    ],
)
def test_none_names_its_cause(text, rules, kind, cells, words):
    result = solve(grid(text), rules)
    assert (result.verdict, result.cause.kind, list(result.cause.cells)) == ("none", kind, cells)
    assert words in result.cause.message


def test_parity_is_counted_in_each_region():
    """Each half is out by the same amount in opposite ways, so the board as a whole is not."""
    result = solve(grid("A.#B./.A#.B"))
    assert (result.verdict, result.cause.kind) == ("none", "parity")


def test_a_crossing_is_found_on_a_large_board_with_many_pairs():
    bystanders = [((row, column), (row, column + 1)) for row in range(3, 37, 3) for column in range(3, 36, 4)]
    puzzle = Puzzle(40, 40, [((0, 20), (39, 21)), ((20, 0), (21, 39)), *bystanders])
    result = solve(puzzle, NO_FILL, time_limit=600)
    assert (result.verdict, result.cause.kind) == ("none", "crossing")


def test_none_says_which_switch_would_help():
    assert solve(grid("A../A.."), NO_TOUCH).solvable_with == (Rules(False, False), Rules(True, True))
    assert solve(corners(4, 4)).solvable_with == (NO_FILL,)
    assert solve(grid("A.B/.../B.A")).solvable_with == ()


def test_multiple_gives_two_drawings_and_where_they_differ():
    result = solve(grid("BB#/A.#/.A#"), NO_FILL)
    assert len(set(result.solutions)) == 2
    assert result.differences == ((1, 0), (1, 1), (2, 0), (2, 1))


def test_the_clean_answer_is_reported_before_the_proof_ends():
    board = generate((12, 12), difficulty="tricky", seed=1)
    first, second = islice(filter(None, solve_steps(board.puzzle)), 2)
    assert (first.verdict, first.solutions) == ("undecided", (board.solution,))
    assert (second.verdict, second.clean) == ("undecided", "unique")


def test_a_cause_known_at_the_start_comes_with_the_first_report():
    first = next(filter(None, solve_steps(corners(40, 40))))
    assert (first.verdict, first.cause.kind) == ("none", "parity")


@pytest.mark.parametrize("size", [15, 21])
def test_an_open_board_is_filled(size):
    """Its pairs are cut from one path that sweeps the rows, so it has a filling answer."""
    sweep = [(row, column if row % 2 else size - 1 - column) for row in range(size) for column in range(size)]
    cuts = [*range(0, len(sweep) - 20, 38), len(sweep)]
    puzzle = Puzzle(size, size, [(sweep[a], sweep[b - 1]) for a, b in pairwise(cuts)])
    result = solve(puzzle, time_limit=600)
    assert result.verdict == "multiple"
    assert [find_fault(puzzle, solution) for solution in result.solutions] == [None, None]


def test_no_time_means_undecided():
    assert solve(corners(5, 5), time_limit=0).verdict == "undecided"


def test_one_line_may_wind_through_the_largest_board():
    puzzle = Puzzle(
        100,
        100,
        [((0, 0), (99, 0))],
        walls=[
            ((row, column + row % 2), (row + 1, column + row % 2))
            for row in range(99)
            for column in range(99)
        ],
    )
    assert len(solve(puzzle, time_limit=600).solutions[0][0]) == 10_000
