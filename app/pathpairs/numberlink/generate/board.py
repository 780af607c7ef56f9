"""What every generator shares: it tries candidates until one is proved unique and has the wanted work."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from random import getrandbits
from typing import Any, TypeAlias

from pathpairs.errors import LimitError, PuzzleError
from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.generate.difficulty import (
    BANDS,
    DIFFICULTIES,
    Difficulty,
)
from pathpairs.numberlink.puzzle import Puzzle, Rules, Solution
from pathpairs.support.dice import Dice

SHORTEST_SIDE = 5


@dataclass(frozen=True)
class Board:
    """A puzzle with its only solution."""

    puzzle: Puzzle
    solution: Solution
    difficulty: Difficulty
    seed: str | None = field(default=None, compare=False, kw_only=True)
    """What makes this board alone. It is always text, so that a dataset's column has one type."""

    def to_json(self) -> dict[str, Any]:
        solution = [[list(cell) for cell in path] for path in self.solution]
        seed = {} if self.seed is None else {"seed": self.seed}
        return puzzle_to_json(self.puzzle) | {"solution": solution, "difficulty": self.difficulty} | seed


Making: TypeAlias = Generator[int | None, None, Board]
"""Its progress is the number of candidates tried so far."""
Seed: TypeAlias = int | str | None
"""None gives a different board each time."""


def check_size(kind: str, width: int, height: int, shortest: int, longest: int) -> None:
    if not all(type(side) is int and shortest <= side <= longest for side in (width, height)):
        raise LimitError(f"{kind} boards are {shortest} to {longest} cells a side, not {width}×{height}.")


def batch_seed(seed: Seed, index: int, purpose: str = "") -> Seed:
    """Not seed + index: the batches of neighbouring seeds would be nearly the same."""
    return f"{seed}{purpose}/{index}" if index and seed is not None else seed


def dice_and_band(
    kind: str, difficulty: str | None, seed: Seed, choices: tuple[Difficulty, ...] = BANDS
) -> tuple[Dice, Difficulty]:
    """With no difficulty given, the three bands are equally likely."""
    dice = Dice(kind, difficulty or "any", getrandbits(64) if seed is None else seed)
    if difficulty is None:
        return dice, dice.pick(BANDS)
    if difficulty not in choices:
        raise PuzzleError(
            f"There is no difficulty called {difficulty}. Choose from {', '.join(DIFFICULTIES)}."
        )
    return dice, choices[choices.index(difficulty)]


def as_puzzle(width: int, height: int, paths: Sequence[Sequence[int]]) -> tuple[Puzzle, Solution]:
    """Pairs come in reading order, so that their letters give nothing away."""
    ordered = sorted(path if path[0] < path[-1] else path[::-1] for path in map(tuple, paths))
    solution = tuple(tuple([divmod(cell, width) for cell in path]) for path in ordered)
    return Puzzle(width, height, tuple((path[0], path[-1]) for path in solution)), solution


def first_success(attempt: Callable[[], Generator[int | None, None, Board | None]], rules: Rules) -> Making:
    tried = 0
    while (board := (yield from attempt())) is None:
        tried += 1
        yield tried
    if fault := find_fault(board.puzzle.under(rules), board.solution):
        raise AssertionError(f"The generator made a wrong solution. {fault}")
    return board
