import pytest

import oracle
from pathpairs.numberlink.puzzle import Puzzle, Rules
from pathpairs.numberlink.solving import solve


@pytest.mark.parametrize("obstacles", [False, True])
def test_verdicts_match(obstacles):
    for seed in range(300):
        puzzle = Puzzle(*oracle.random_board(seed, obstacles))
        drawings = oracle.all_drawings(puzzle)
        for fill, touch in oracle.RULE_SETS:
            expected = oracle.verdict(oracle.solutions(drawings, fill, touch))
            assert solve(puzzle, Rules(fill, touch)).verdict == expected, (seed, fill, touch)
