"""Turning, mirroring or relabelling a puzzle never changes its verdict."""

import random
from itertools import product

import pytest

import oracle
from pathpairs import Puzzle, Rules, generate, solve
from pathpairs.numberlink.generate.variants import VARIANTS
from pathpairs.numberlink.levels import levels


def turned_square(cell, way):
    row, column = -cell[0] if way & 1 else cell[0], -cell[1] if way & 2 else cell[1]
    return (column, row) if way & 4 else (row, column)


def turned_hex(cell, way):
    """By way of axes on which a sixth of a turn is linear."""
    across, down = cell[1], cell[0] - (cell[1] + 1) // 2
    for _ in range(way // 2):
        across, down = -down, across + down
    if way & 1:
        across, down = down, across
    return down + (across + 1) // 2, across


def disguised(puzzle, way, dice):
    """One of the board's symmetries, with the pairs shuffled and their ends swapped at random."""
    is_hex = puzzle.grid == "hex"
    turn = turned_hex if is_hex else turned_square
    turned = {cell: turn(cell, way) for cell in product(range(puzzle.height), range(puzzle.width))}
    rows, columns = zip(*turned.values(), strict=True)
    top, left = min(rows), min(columns) - is_hex * (min(columns) % 2)
    height, width = max(rows) + 1 - top, max(columns) + 1 - left

    def moved(cells):
        return [(turned[cell][0] - top, turned[cell][1] - left) for cell in cells]

    pairs = [dice.sample(moved(pair), 2) for pair in puzzle.pairs]
    dice.shuffle(pairs)
    holes = set(product(range(height), range(width))).difference(moved(puzzle.cells()))
    walls, warps = map(moved, puzzle.walls), map(moved, puzzle.warps)
    return Puzzle(width, height, pairs, (), holes, walls, puzzle.grid, warps, moved(puzzle.bridges))


def verdicts(puzzle, rules):
    dice, ways = random.Random(0), range(12 if puzzle.grid == "hex" else 8)
    return {solve(disguised(puzzle, way, dice), rules, time_limit=600).verdict for way in ways}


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


@pytest.mark.parametrize("kind", ["hexes", "warps", "bridges", "warps and bridges"])
def test_small_variants(kind):
    for seed in range(1000, 1012):
        puzzle = Puzzle(*oracle.random_variant(seed, kind, most_cells=16))
        assert len(verdicts(puzzle, Rules(*oracle.RULE_SETS[seed // 2 % 4]))) == 1, puzzle


@pytest.mark.parametrize("variant", VARIANTS)
def test_variant_levels(variant):
    assert verdicts(levels(variant)[15].puzzle, Rules()) == {"unique"}


@pytest.mark.parametrize(
    "features", [{}, {"grid": "hex"}, {"warps": [((5, 0), (5, 24))]}], ids=["plain", "hexes", "warps"]
)
def test_a_large_oblong(features):
    pairs = [((row, 0), (row, 24)) for row in range(22)]
    if "warps" in features:
        pairs[5:6] = ((5, 24), (5, 1)), ((5, 2), (5, 23))
    assert verdicts(Puzzle(25, 22, pairs, **features), Rules()) == {"unique"}
