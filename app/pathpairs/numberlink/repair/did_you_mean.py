"""Did you mean? An end entered one cell out is the usual reason for a puzzle with no solution."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import monotonic

from pathpairs.numberlink.puzzle import CLEAN, Cell, Puzzle, Solution, cell_name
from pathpairs.numberlink.solve import search
from pathpairs.support.steps import Steps, until

# Most moves are settled at once, so the few hard ones wait for a second round.
_ROUND_SECONDS = (0.05, 1.0)
_TOTAL_SECONDS = 8.0


@dataclass(frozen=True)
class Move:
    """One end of a pair moves to the next cell. The changed puzzle has just this clean solution."""

    pair: int
    origin: Cell
    target: Cell
    puzzle: Puzzle
    solution: Solution


def moved_ends(puzzle: Puzzle) -> Steps[list[Move]]:
    """Each move is proved. On a very hard board some may be missed, since time is limited."""
    moves, deadline = [], monotonic() + _TOTAL_SECONDS
    waiting = list(_steps_aside(puzzle))
    for seconds in _ROUND_SECONDS:
        trying, waiting = waiting, []
        for pair, origin, target in trying:
            if monotonic() > deadline:
                break
            pairs = [(target if a == origin else a, target if b == origin else b) for a, b in puzzle.pairs]
            moved = replace(puzzle, pairs=tuple(pairs))
            solutions = yield from until(monotonic() + seconds, search(moved.under(CLEAN)))
            if solutions is None:
                waiting.append((pair, origin, target))
            elif len(solutions) == 1:
                moves.append(Move(pair, origin, target, moved, solutions[0]))
            yield
    return sorted(moves, key=lambda move: (move.pair, move.origin, move.target))


def describe(move: Move) -> str:
    label = move.puzzle.names[move.pair]
    return f"Did you mean the {label} at {cell_name(move.origin)} to be at {cell_name(move.target)}?"


def _steps_aside(puzzle: Puzzle) -> Iterator[tuple[int, Cell, Cell]]:
    """A slip of the finger is not stopped by a wall."""
    taken = {*puzzle.holes, *puzzle.bridges, *(end for pair in puzzle.pairs for end in pair)}
    for pair, ends in enumerate(puzzle.pairs):
        for origin in ends:
            yield from (
                (pair, origin, target) for target in puzzle.geometry.around(origin) if target not in taken
            )
