"""The page has its own geometry. Its tests read these same cases."""

from math import dist

import pytest

from pathpairs import Puzzle
from shared_cases import read_cases


def cases(name):
    return pytest.mark.parametrize("case", read_cases(name), ids=lambda case: case["name"])


@cases("geometry.json")
def test_neighbours(case):
    puzzle = Puzzle(**case["puzzle"])
    places = [divmod(index, puzzle.width) for index in range(puzzle.width * puzzle.height)]
    found = [[] if cell in puzzle.holes else list(map(list, puzzle.neighbours(cell))) for cell in places]
    assert found == case["neighbours"]


@cases("geometry.json")
def test_neighbours_are_one_apart_and_share_a_side_unless_a_warp_joins_them(case):
    geometry = Puzzle(**case["puzzle"]).geometry
    width, height = geometry.extent
    for cell in geometry.cells():
        assert all(-1e-9 < x < width + 1e-9 and -1e-9 < y < height + 1e-9 for x, y in geometry.outline(cell))
        for other in geometry.around(cell):
            gaps = list(map(dist, geometry.side(cell, other), geometry.side(other, cell)[::-1]))
            if geometry.is_warp(cell, other):
                assert gaps == [width if cell[0] == other[0] else height] * 2
            else:
                assert gaps == pytest.approx([0, 0])
                assert dist(geometry.centre(cell), geometry.centre(other)) == pytest.approx(1)
