"""A wall that a puzzle does not need never makes it harder, and neither do holes round its edge."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

import oracle
from pathpairs import Puzzle, Rules, generate, grade
from pathpairs.numberlink.generate.difficulty import DIFFICULTIES
from pathpairs.numberlink.generate.variants import VARIANTS
from pathpairs.numberlink.levels import levels

KINDS = {
    "5x5": ("5x5", None),
    "7x7": ("7x7", None),
    "long paths": ((7, 7), None),
    **{variant: ((6, 6), variant) for variant in VARIANTS},
}
each_kind = pytest.mark.parametrize("kind", KINDS)


def boards(kind):
    size, variant = KINDS[kind]
    return levels(variant)[:20:2] if variant else [generate(size, seed=seed) for seed in range(10)]


def rank(puzzle, rules=None):
    return DIFFICULTIES.index(grade(puzzle, rules, time_limit=600).difficulty)


def unused_edges(puzzle, solution):
    used = {frozenset(step) for path in solution for step in pairwise(path)}
    return [(a, b) for a in puzzle.cells() for b in puzzle.neighbours(a) if a < b and {a, b} not in used]


def walled(puzzle, *walls):
    return replace(puzzle, walls=puzzle.walls + walls)


@each_kind
def test_walls_between_ends_change_nothing(kind):
    tried = 0
    for board in boards(kind):
        pair_at = {end: pair for pair in board.puzzle.pairs for end in pair}
        edges = unused_edges(board.puzzle, board.solution)
        idle = [(a, b) for a, b in edges if {a, b} <= pair_at.keys() and pair_at[a] != pair_at[b]]
        for walls in (idle[:1], idle) if idle else ():
            assert rank(walled(board.puzzle, *walls)) == DIFFICULTIES.index(board.difficulty), board.puzzle
            tried += 1
    assert tried


@each_kind
def test_each_further_wall_leaves_a_board_no_harder(kind):
    dice = random.Random(kind)
    for board in boards(kind):
        walls = dice.sample(unused_edges(board.puzzle, board.solution), 5)
        ranks = [rank(walled(board.puzzle, *walls[:count])) for count in range(6)]
        assert ranks == sorted(ranks, reverse=True), (board.puzzle, walls)
        assert ranks[0] == DIFFICULTIES.index(board.difficulty)


@pytest.mark.parametrize("switches", oracle.RULE_SETS)
def test_the_same_holds_on_a_board_with_walls_and_holes_of_its_own(switches):
    tried = 0
    for seed in range(120):
        if tried > 20:
            break
        puzzle = Puzzle(*oracle.random_board(seed, obstacles=True, most_cells=20))
        if len(found := oracle.solutions(oracle.all_drawings(puzzle), *switches)) != 1:
            continue
        before = rank(puzzle, Rules(*switches))
        for wall in unused_edges(puzzle, found[0])[:3]:
            if difficulty := grade(walled(puzzle, wall), Rules(*switches), time_limit=600).difficulty:
                assert DIFFICULTIES.index(difficulty) <= before, (puzzle, wall)
                tried += 1
    assert tried > 5


def test_walls_that_leave_no_choice_make_a_hard_board_gentle():
    board = generate((7, 7), difficulty="tricky", seed=1)
    assert rank(walled(board.puzzle, *unused_edges(board.puzzle, board.solution))) == 0


def test_every_level_with_walls_is_graded_as_labelled():
    for level in levels("walls"):
        assert grade(level.puzzle, time_limit=600).difficulty == level.difficulty


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "warps"])
def test_holes_round_the_edge_change_nothing(kind):
    def moved(cells):
        return [(row + 1, column + 2) for row, column in cells]

    for board in boards(kind):
        puzzle = board.puzzle
        width, height = puzzle.width + 3, puzzle.height + 4
        holes = {divmod(number, width) for number in range(width * height)} - {*moved(puzzle.cells())}
        pairs, walls = [*map(moved, puzzle.pairs)], [*map(moved, puzzle.walls), ((0, 2), (1, 2))]
        framed = Puzzle(width, height, pairs, (), holes, walls, puzzle.grid, (), moved(puzzle.bridges))
        assert rank(framed) == DIFFICULTIES.index(board.difficulty)
