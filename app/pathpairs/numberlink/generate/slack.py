"""Preset boards that can also be finished with cells left empty."""

from itertools import count
from sys import maxsize

from pathpairs.numberlink.generate.board import Making, Seed, batch_seed, preset_steps
from pathpairs.numberlink.generate.ladder.proof import prove_unique
from pathpairs.numberlink.puzzle import Rules


def slack_steps(name: str, difficulty: str | None = None, seed: Seed = None) -> Making:
    """The seed's own board if it has slack, and otherwise the first that has of those which follow it."""
    for index in count():
        board = yield from preset_steps(name, difficulty, batch_seed(seed, index, "/slack"))
        # Only one drawing fills the board, so any other leaves a cell empty.
        if (yield from prove_unique(board.puzzle, board.solution, Rules(False, False), maxsize)) is None:
            break
    return board
