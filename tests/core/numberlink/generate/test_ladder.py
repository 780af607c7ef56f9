"""The ladder and its proofs against brute force."""

import pytest

import oracle
from pathpairs.numberlink.generate.board import as_puzzle
from pathpairs.numberlink.generate.ladder.grid import Grid
from pathpairs.numberlink.generate.ladder.proof import prove_tight, prove_unique
from pathpairs.numberlink.generate.ladder.rungs import Ladder
from pathpairs.numberlink.generate.long_paths import long_path_steps, walk
from pathpairs.numberlink.puzzle import Puzzle, Rules
from pathpairs.numberlink.style import style_of
from pathpairs.support.dice import Dice
from pathpairs.support.steps import finish

PLENTY = 10**6


@pytest.mark.parametrize("obstacles", [False, True])
def test_the_ladder_loses_no_answer_and_proves_exactly_the_unique_ones(obstacles):
    seen = set()
    for seed in range(400):
        puzzle = Puzzle(*oracle.random_board(seed, obstacles, most_cells=20))
        grid, drawings = Grid(puzzle), oracle.all_drawings(puzzle)
        for fill, touch in oracle.RULE_SETS:
            if not (answers := oracle.solutions(drawings, fill, touch)):
                continue
            ladder = Ladder(grid, style_of(Rules(fill, touch)))
            ladder.climb(known := ladder.start())
            for right, down in map(grid.edges, answers):
                assert not right & ~known.right | down & ~known.down, seed
                assert right | known.no_right == down | known.no_down == grid.everything, seed
            work = finish(prove_unique(puzzle, answers[0], Rules(fill, touch), PLENTY))
            assert (work is not None) == (len(answers) == 1), seed
            seen.add((fill, touch, work is None))
        for clean in oracle.solutions(drawings, fill=True, touch=False):
            assert (finish(prove_tight(puzzle, clean, PLENTY)) is not None) == (len(drawings) == 1), seed
    assert len(seen) >= 7, "small boards with two clean answers are rare, but the other outcomes must occur"


def test_a_cover_is_proved_tight_exactly_when_nothing_else_can_be_drawn():
    verdicts = []
    for seed in range(150):
        if lines := next(filter(None, walk(5, 5, 3 + seed % 2, 0, Dice(seed))), None):
            puzzle, answer = as_puzzle(5, 5, lines)
            verdicts.append(finish(prove_tight(puzzle, answer, PLENTY)) is not None)
            assert verdicts[-1] == (len(oracle.all_drawings(puzzle)) == 1), seed
    assert set(verdicts) == {False, True}


def test_a_proof_that_runs_out_of_budget_proves_nothing():
    board = finish(long_path_steps(10, 10, "tricky", seed=1))
    work = finish(prove_tight(board.puzzle, board.solution, PLENTY))
    assert finish(prove_tight(board.puzzle, board.solution, work)) == work
    assert finish(prove_tight(board.puzzle, board.solution, work // 2)) is None
