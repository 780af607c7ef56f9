"""The matching must decide exactly the edges on which all ways to give each cell its edges agree."""

import random
from itertools import combinations

import pytest

import oracle
from pathpairs import Puzzle
from pathpairs.numberlink.bits import members
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.matching import Matching
from pathpairs.numberlink.style import DeadEnd
from pathpairs.support.steps import finish


def every_matching(grid, right, down):
    edges = [[a, a + 1] for a in members(right)] + [[a, a + grid.stride] for a in members(down)]
    wanted = sorted([*members(grid.cells), *members(grid.middles)])
    return [
        grid.edges_of(chosen)
        for chosen in combinations(edges, len(wanted) // 2)
        if sorted(cell for edge in chosen for cell in edge) == wanted
    ]


def test_against_a_list_of_every_matching():
    refuted = narrowed = 0
    for seed in range(160):
        dice, grid = random.Random(seed), Grid(Puzzle(*oracle.random_board(seed, seed % 2, most_cells=12)))
        matching = Matching(grid)
        for shut in 0, 1 << dice.choice(list(members(grid.cells))):
            edges = grid.right & ~shut, grid.down, grid.padded, grid.padded
            if not (found := every_matching(grid, *edges[:2])):
                refuted += 1
                with pytest.raises(DeadEnd):
                    finish(matching.settle(edges))
                continue
            expected = [0, 0, 0, 0]
            for right, down in found:
                masks = right, down, grid.padded ^ right, grid.padded ^ down
                expected = [old | new for old, new in zip(expected, masks, strict=True)]
            assert finish(matching.settle(edges)) == tuple(expected), seed
            narrowed += len(found) > 1 and tuple(expected) != edges
    assert min(refuted, narrowed) > 3
