"""Turning, mirroring or relabelling a puzzle never changes its verdict."""

import random

import pytest

import oracle
from pathpairs import Puzzle, Rules, generate, solve


def disguised(puzzle, way, dice):
    """One of the eight symmetries, with the pairs shuffled and their ends swapped at random."""

    def move(cell):
        row = puzzle.height - 1 - cell[0] if way & 1 else cell[0]
        column = puzzle.width - 1 - cell[1] if way & 2 else cell[1]
        return (column, row) if way & 4 else (row, column)

    pairs = [tuple(dice.sample([move(a), move(b)], 2)) for a, b in puzzle.pairs]
    dice.shuffle(pairs)
    size = (puzzle.height, puzzle.width) if way & 4 else (puzzle.width, puzzle.height)
    return Puzzle(*size, pairs, (), [*map(move, puzzle.holes)], [(move(a), move(b)) for a, b in puzzle.walls])


def verdicts(puzzle, rules):
    dice = random.Random(0)
    return {solve(disguised(puzzle, way, dice), rules, time_limit=600).verdict for way in range(8)}


@pytest.mark.parametrize("switches", oracle.RULE_SETS)
def test_small_boards(switches):
    for seed in range(1000, 1030):
        puzzle = Puzzle(*oracle.random_board(seed, obstacles=seed % 2, most_cells=36))
        assert len(verdicts(puzzle, Rules(*switches))) == 1, puzzle


@pytest.mark.parametrize("seed", range(3))
def test_boards_too_large_for_brute_force(seed):
    puzzle = generate((12, 10), seed=seed).puzzle
    assert verdicts(puzzle, Rules()) == {"unique"}
    looser = Puzzle(puzzle.width, puzzle.height, puzzle.pairs[1:])
    assert len(verdicts(looser, Rules())) == 1
