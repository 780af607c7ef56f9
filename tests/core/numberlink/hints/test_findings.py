"""A take-back needs a proof, and right work is seen to be right."""

import json
import random
from itertools import pairwise, repeat

import pytest

from pathpairs import LimitError, Puzzle, Rules, generate, hint, to_json, worker
from pathpairs.cli import main
from pathpairs.numberlink.hints import findings
from pathpairs.numberlink.hints.drawing import read_drawing
from pathpairs.support.steps import finish, within

OPEN = Puzzle(3, 3, [((0, 0), (2, 2))], rules=Rules(fill=False))
SEGMENT, KNOWN = [[(1, 0), (1, 1)]], [[(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]]


@pytest.fixture
def stalled(monkeypatch):
    """Solutions are found, but no search for one that keeps the drawing ever ends."""
    for search in "by_the_solver", "edge_by_edge":
        monkeypatch.setattr(findings, search, lambda *_: (None for _ in repeat(None)))
    monkeypatch.setattr(findings.Findings.__init__, "__defaults__", (None, None, 0.05))


@pytest.mark.usefixtures("stalled")
def test_without_a_proof_nothing_is_taken_back(tmp_path, capsys):
    away = [[(0, 2), (1, 2)], [(2, 0), (2, 1)]]
    with pytest.raises(LimitError, match="could not tell"):
        hint(OPEN, away, anywhere=True, time_limit=0.05)

    for op in "hints.explain", "hints.reveal":
        params = {"puzzle": to_json(OPEN), "drawn": SEGMENT, "solution": KNOWN}
        *_, reply = worker.run(json.dumps({"op": op, "params": params}))
        assert "could not tell" in json.loads(reply)["message"]

    (file := tmp_path / "open.json").write_text(json.dumps(to_json(OPEN) | {"drawn": away}))
    assert main(["hint", str(file), "--anywhere", "--time-limit", "0.05"]) != 0
    assert "could not tell" in "".join(capsys.readouterr())


def loosened(seed):
    """A board less one pair, with scattered segments and marks that agree with a solution."""
    board, dice = generate((9, 9), difficulty="tricky", seed=seed), random.Random(seed)
    puzzle = Puzzle(9, 9, board.puzzle.pairs[1:], rules=Rules(fill=False))
    used = {tuple(sorted(step)) for path in board.solution[1:] for step in pairwise(path)}
    unused = {(cell, other) for cell in puzzle.cells() for other in puzzle.neighbours(cell) if cell < other}
    return puzzle, dice.sample(sorted(used), 10), dice.sample(sorted(unused - used), 10)


@pytest.mark.parametrize("seed", range(4))
def test_a_right_drawing_on_an_open_board_is_finished_in_few_steps(seed):
    puzzle, drawn, marks = loosened(seed)
    drawing = finish(read_drawing(puzzle, drawn, marks))
    assert finish(within(10_000, findings.Findings(puzzle, time_limit=600).can_finish(drawing))) is True


def test_one_mistake_among_right_segments_is_all_that_is_wrong():
    puzzle, drawn, marks = loosened(0)
    end = next(end for pair in puzzle.pairs for end in pair if not any(end in step for step in drawn))
    boxed_in = [(end, other) for other in puzzle.neighbours(end)]
    drawing = finish(read_drawing(puzzle, drawn, marks + boxed_in))
    nearest = finish(findings.Findings(puzzle, time_limit=600).solution_near(drawing))
    assert drawing.mistakes(nearest) & drawing.graph.edges_along(boxed_in)
    assert len(drawing.mistakes(nearest)) <= 2
