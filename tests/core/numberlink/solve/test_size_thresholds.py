"""Boards with a planted solution, on both sides of each size at which the code changes its ways."""

import random
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import cycle, islice, pairwise
from typing import NamedTuple

import pytest

import oracle
from pathpairs import Puzzle, Rules, find_fault, grade, hint, repair, solve
from pathpairs.numberlink import bits
from pathpairs.numberlink.generate import grading
from pathpairs.numberlink.graph import colours, corners, graph, search
from pathpairs.numberlink.puzzle import MAX_PAIRS, MAX_SIDE
from pathpairs.numberlink.repair import adding_pairs
from pathpairs.numberlink.solve import completing
from pathpairs.numberlink.solve.sat import learning
from pathpairs.numberlink.solve.square import colours as grid_colours
from pathpairs.numberlink.solve.square import matching, redrawing
from pathpairs.numberlink.solve.square import search as grid_search
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.strategies import schedule, sides
from pathpairs.support.steps import finish

SQUARE, GRAPH = ("plain", "walls and holes"), ("bridges", "warps", "hexes")
AMPLE = 600


@cache
def planted(geometry, side, cuts=0):
    """A pair across each row, which leaves no room to stray. Each cut makes one path into two."""
    dice, features = random.Random(f"{geometry} {side}"), {}
    paths = [[(row, column) for column in range(side)] for row in range(side)]
    row, column = dice.randrange(1, side - 1), dice.randrange(2, side - 2)
    if geometry == "walls and holes":
        features["holes"] = [paths[0].pop(), paths[-1].pop(0)]
        features["walls"] = [((row, column), (row + 1, column)), ((row, 1), (row - 1, 1))]
    elif geometry == "bridges":
        features["bridges"] = [(row, column)]
        for beside in row - 1, row + 1:
            paths.append(paths[beside][column + 1 :])
            del paths[beside][column:]
        paths.append([(row - 1, column), (row, column), (row + 1, column)])
    elif geometry == "warps":
        features["warps"] = [((row, 0), (row, side - 1))]
        paths.append(paths[row][-1:] + paths[row][:2])
        paths[row] = paths[row][2:-1]
    elif geometry == "hexes":
        features["grid"] = "hex"
    for _ in range(cuts):
        path = max(paths, key=lambda path: len(path) * (path[0][0] != row))
        paths.append(path[len(path) // 2 :])
        del path[len(path) // 2 :]
    return Puzzle(side, side, [(path[0], path[-1]) for path in paths], **features), tuple(map(tuple, paths))


def cells(puzzle):
    return puzzle.width * puzzle.height - len(puzzle.holes)


def pairs(puzzle):
    return len(puzzle.pairs)


@cache
def mask_bits(puzzle):
    return Grid(puzzle).size if puzzle.geometry.is_plain else finish(graph.Graph.build(puzzle.geometry)).size


def colour_bits(puzzle):
    return mask_bits(puzzle) * pairs(puzzle)


def area_times_pairs(puzzle):
    return puzzle.width * puzzle.height * pairs(puzzle)


class Threshold(NamedTuple):
    geometries: tuple[str, ...]
    measure: Callable[[Puzzle], int]
    most: int
    """The largest measure on its near side."""


THRESHOLDS = {
    "small board's schedule": Threshold(SQUARE, cells, schedule._MOST_CELLS_OF_A_SMALL_BOARD),
    "large board's schedule": Threshold(SQUARE, cells, schedule._FEWEST_CELLS_OF_A_LARGE_BOARD - 1),
    "more tries at redrawing": Threshold(SQUARE, mask_bits, redrawing._CELLS_FOR_MORE_TRIES - 1),
    "matching pauses every round": Threshold(SQUARE, mask_bits, matching._BITS_BETWEEN_PAUSES),
    "learning": Threshold(SQUARE + GRAPH, colour_bits, learning._MOST_BITS_TIMES_PAIRS),
    "regrouping": Threshold(SQUARE + GRAPH, cells, completing._FEWEST_CELLS_TO_REGROUP - 1),
    "sides": Threshold(SQUARE, pairs, sides._MOST_PAIRS),
    "square engine pauses": Threshold(SQUARE, colour_bits, grid_search._PAINT_BITS_WORTH_A_PAUSE),
    "square floods pause every round": Threshold(SQUARE, colour_bits, grid_colours._BITS_BETWEEN_PAUSES),
    "ladder": Threshold(SQUARE, area_times_pairs, grading._MOST_CELLS_TIMES_PAIRS),
    "repair's patience": Threshold(SQUARE + GRAPH, cells, adding_pairs._CELLS_FOR_MORE_PATIENCE),
    "graph building pauses": Threshold(GRAPH, cells, graph._CELLS_BETWEEN_PAUSES - 1),
    "corner finding pauses": Threshold(GRAPH, cells, corners._NODES_BETWEEN_PAUSES - 1),
    "layers copied by multiplying": Threshold(SQUARE + GRAPH, mask_bits, bits._MOST_BITS_TO_MULTIPLY),
    "graph engine pauses": Threshold(GRAPH, colour_bits, search._PAINT_BITS_WORTH_A_PAUSE),
    "colour floods pause every round": Threshold(GRAPH, colour_bits, colours._BITS_BETWEEN_PAUSES),
}


def sides_to_try(geometry):
    """For each threshold, the last side within it and the first past it; and the largest board."""
    sizes, found = range(6, MAX_SIDE + 1), {MAX_SIDE}
    for name, (geometries, measure, most) in THRESHOLDS.items():
        if geometry in geometries:
            at = bisect_right(sizes, most, key=lambda side, by=measure: by(planted(geometry, side)[0]))
            assert 0 < at < len(sizes), name
            found.update(sizes[at - 1 : at + 1])
    return sorted(found)


def edges(solution):
    return {frozenset(step) for path in solution for step in pairwise(path)}


def assert_solved(puzzle, solution):
    result = solve(puzzle, time_limit=AMPLE)
    assert (result.verdict, *map(edges, result.solutions)) == ("unique", edges(solution))


def assert_graded(puzzle, _):
    graded = grade(puzzle, time_limit=AMPLE)
    is_too_large = puzzle.geometry.is_plain and area_times_pairs(puzzle) > grading._MOST_CELLS_TIMES_PAIRS
    assert (graded.verdict, graded.difficulty is None) == ("unique", is_too_large)


def assert_hinted(puzzle, solution):
    assert set(hint(puzzle, time_limit=AMPLE).cells) in edges(solution)


def assert_left_alone(puzzle, _):
    assert repair(puzzle, time_limit=AMPLE).puzzle == puzzle


CHECKS = assert_solved, assert_graded, assert_left_alone, assert_hinted


@pytest.mark.parametrize("geometry", SQUARE + GRAPH)
def test_a_planted_solution_is_found_on_both_sides_of_each_threshold(geometry):
    """Past 40 a side a search can take a second, so there the checks that run one take turns."""
    turns = islice(cycle(CHECKS[:3]), (SQUARE + GRAPH).index(geometry), None)
    for side in sides_to_try(geometry):
        puzzle, solution = planted(geometry, side)
        assert find_fault(puzzle, solution) is None
        for check in CHECKS if side <= 40 or geometry == "plain" else (next(turns), assert_hinted):
            check(puzzle, solution)


@pytest.mark.parametrize("geometry", ["plain", "hexes"])
def test_the_most_pairs(geometry):
    for check in CHECKS:
        check(*planted(geometry, 36, MAX_PAIRS - 36))


def test_a_repair_adds_no_pair_past_the_limit():
    full, _ = planted("plain", 36, MAX_PAIRS - 37)
    holes = [(row, column) for row in (36, 37) for column in range(4, 36)]
    puzzle, rules = Puzzle(36, 38, [*full.pairs, ((36, 0), (37, 3))], holes=holes), Rules(fill=False)
    repaired = repair(puzzle, rules, time_limit=AMPLE).puzzle
    assert (repaired.pairs, solve(repaired, rules, AMPLE).verdict) == (puzzle.pairs, "unique")


@pytest.mark.parametrize("geometry", SQUARE + GRAPH)
def test_a_loose_large_board_is_solved_and_repaired(geometry):
    """Without its first pair the board needs guesses, and so the strategies that a tight one never meets."""
    tight, _ = planted(geometry, 23)
    puzzle, rules = replace(tight, pairs=tight.pairs[1:], labels=()), Rules(fill=False)
    assert solve(puzzle, rules, AMPLE).verdict == grade(puzzle, rules, AMPLE).verdict == "multiple"
    assert hint(puzzle, rules=rules, time_limit=AMPLE, anywhere=True).kind == "step"
    repaired = repair(puzzle, rules, time_limit=AMPLE)
    assert solve(repaired.puzzle, rules, AMPLE).solutions == (repaired.solution,)


@pytest.mark.parametrize("kind", ["plain", "hexes", "warps and bridges"])
def test_a_search_too_deep_to_keep_its_colours_agrees_with_brute_force(kind, monkeypatch):
    monkeypatch.setattr(grid_search, "_MOST_STACKED_PAINT_BITS", 0)
    monkeypatch.setattr(search, "_MOST_STACKED_PAINT_BITS", 0)
    for seed in range(12):
        board = (
            oracle.random_board(seed, seed % 2, 16)
            if kind == "plain"
            else oracle.random_variant(seed, kind, 12)
        )
        puzzle = Puzzle(*board)
        for switches in oracle.RULE_SETS:
            expected = oracle.verdict(oracle.solutions(oracle.all_drawings(puzzle), *switches))
            assert solve(puzzle, Rules(*switches), AMPLE).verdict == expected
