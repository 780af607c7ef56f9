"""A label's control characters never reach a sentence."""

import pytest

from pathpairs import Puzzle, hint, solve

LABELS = "\x1b[2JA", "\x1b[2JB"


@pytest.mark.parametrize("anywhere", [False, True])
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_hint(grid, anywhere):
    puzzle = Puzzle(3, 2, [((0, 0), (0, 2)), ((1, 0), (1, 2))], LABELS, grid=grid)
    reason = hint(puzzle, anywhere=anywhere).reason
    assert reason.isprintable()
    assert "2J" in reason


@pytest.mark.parametrize("side", [2, 3])
def test_a_cause(side):
    last = side - 1
    message = solve(
        Puzzle(side, side, [((0, 0), (last, last)), ((0, last), (last, 0))], LABELS)
    ).cause.message
    assert message.isprintable()
    assert "2J" in message
