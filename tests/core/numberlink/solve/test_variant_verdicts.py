"""Seeded small boards of each kind, on which the graph engine must agree with a list of every drawing."""

import random
from functools import cache

import pytest

import oracle
from pathpairs import Puzzle, Rules, find_fault, solve
from pathpairs.numberlink.solve import search
from pathpairs.support.steps import finish

BOARDS = 40
RULE_SETS = [Rules(*switches) for switches in oracle.RULE_SETS]

each_kind = pytest.mark.parametrize("kind", ["hexes", "warps", "bridges", "warps and bridges"])


@cache
def boards(kind):
    puzzles = [
        Puzzle(*oracle.random_variant(seed, kind, 16 if kind == "hexes" else 20)) for seed in range(BOARDS)
    ]
    return [(puzzle, oracle.all_drawings(puzzle)) for puzzle in puzzles]


@each_kind
@pytest.mark.usefixtures("either_way")
def test_verdicts_and_causes(kind):
    verdicts = set()
    for puzzle, drawings in boards(kind):
        for rules in RULE_SETS:
            expected, result = oracle.solutions(drawings, rules.fill, rules.touch), solve(puzzle, rules, 600)
            assert result.verdict == oracle.verdict(expected), (puzzle, rules)
            assert set(result.solutions) <= set(expected)
            assert result.clean == oracle.verdict(oracle.solutions(drawings, fill=True, touch=False))
            if result.cause and result.cause.kind in ("boxed-in", "cut-off", "crossing"):
                assert not drawings
            assert bool(result.differences) == (result.verdict == "multiple")
            verdicts.add(result.verdict)
    assert verdicts == {"none", "unique", "multiple"}


@each_kind
def test_the_checker_agrees(kind):
    for puzzle, drawings in boards(kind):
        for paths, is_full, touches in drawings[:5]:
            assert find_fault(puzzle, paths, Rules(fill=False, touch=True)) is None
            assert (find_fault(puzzle, paths, Rules(fill=True, touch=True)) is None) == is_full
            assert (find_fault(puzzle, paths, Rules(fill=False, touch=False)) is None) != touches


@each_kind
@pytest.mark.usefixtures("either_way")
def test_every_completion_of_a_drawing_is_found(kind):
    dice = random.Random(kind)
    for puzzle, drawings in boards(kind):
        for rules in RULE_SETS if drawings else ():
            paths = [path[:: dice.choice((1, -1))] for path in dice.choice(drawings)[0]]
            drawn = [path[: dice.randint(1, len(path))] for path in paths] if dice.random() < 0.8 else []
            expected = {
                solution
                for solution in oracle.solutions(drawings, rules.fill, rules.touch)
                if all(
                    part in (path[: len(part)], path[::-1][: len(part)])
                    for part, path in zip(drawn, solution, strict=False)
                )
            }
            found = finish(search(puzzle.under(rules), drawn, most=6))
            assert len(found) == min(len(expected), 6), (puzzle, rules, drawn)
            assert set(found) <= expected


CROSSED = [((0, 1), (2, 1)), ((1, 0), (1, 2))]


@pytest.mark.parametrize(
    ("puzzle", "kind", "words"),
    [
        (Puzzle(3, 3, CROSSED, grid="hex"), "crossing", "A and B must cross"),
        (Puzzle(3, 3, CROSSED, bridges=[(1, 1)]), "unfillable", "the cell at row 1, column 1"),
        (Puzzle(3, 1, [((0, 0), (0, 2))], bridges=[(0, 1)]), "unfillable", "a lane of the bridge"),
        (Puzzle(2, 2, [((0, 0), (1, 1))], holes=[(1, 0)], bridges=[(0, 1)]), "cut-off", "cut off"),
        (Puzzle(4, 4, [((0, 0), (1, 1))], warps=[((2, 0), (2, 3))]), "parity", "chequerboard"),
    ],
)
def test_a_cause_is_named(puzzle, kind, words):
    result = solve(puzzle)
    assert (result.verdict, result.cause.kind) == ("none", kind)
    assert words in result.cause.message


def test_a_warp_of_odd_length_escapes_parity():
    pairs = [((0, 0), (1, 1))]
    assert solve(Puzzle(5, 4, pairs)).cause.kind == "parity"
    assert solve(Puzzle(5, 4, pairs, warps=[((1, 0), (1, 4)), ((2, 0), (2, 4))])).verdict == "multiple"


@pytest.mark.parametrize("features", [{"grid": "hex"}, {"bridges": [(5, 6)]}, {"warps": [((3, 0), (3, 11))]}])
def test_an_open_board_is_filled_in_two_ways(features):
    last = 10 if "bridges" in features else 11
    puzzle = Puzzle(12, 12, [((0, 0), (0, 11)), ((4, 2), (7, 8)), ((11, 0), (11, last))], **features)
    assert solve(puzzle, time_limit=600).verdict == "multiple"
