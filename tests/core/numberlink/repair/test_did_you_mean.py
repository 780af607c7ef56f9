import json
from dataclasses import replace

import pytest

from pathpairs import Puzzle, generate, solve, to_json, worker
from pathpairs.numberlink.puzzle import CLEAN
from pathpairs.numberlink.repair.did_you_mean import describe, moved_ends
from pathpairs.support.steps import finish


@pytest.mark.parametrize("seed", range(6))
def test_a_slip_of_one_cell_is_undone(seed):
    right = generate((7, 7), seed=seed).puzzle
    taken = {end for pair in right.pairs for end in pair}
    pair, slip = next(
        (pair, cell)
        for pair, (end, _) in enumerate(right.pairs)
        for cell in right.neighbours(end)
        if cell not in taken
    )
    pairs = [(slip if number == pair else a, b) for number, (a, b) in enumerate(right.pairs)]
    moves = finish(moved_ends(replace(right, pairs=pairs)))
    assert right in [move.puzzle for move in moves]
    for move in moves:
        result = solve(move.puzzle, CLEAN)
        assert (result.verdict, result.solutions) == ("unique", (move.solution,))


def test_no_move_is_offered_when_none_helps():
    assert finish(moved_ends(Puzzle(5, 5, [[(0, 2), (4, 2)], [(2, 0), (2, 4)]]))) == []


def test_the_sentence_and_the_workers_reply():
    puzzle = Puzzle(3, 1, [[(0, 0), (0, 1)]], labels=["7"])
    [move] = finish(moved_ends(puzzle))
    assert describe(move) == "Did you mean the 7 at row 1, column 2 to be at row 1, column 3?"
    *_, last = worker.run(json.dumps({"op": "solver.suggest", "params": {"puzzle": to_json(puzzle)}}))
    solution = [[[0, 0], [0, 1], [0, 2]]]
    assert json.loads(last)["result"]["moves"] == [
        {"pair": 0, "from": [0, 1], "to": [0, 2], "puzzle": to_json(move.puzzle), "solution": solution}
    ]
