"""Many boards from one seed: the same boards in the same order, however the work is shared out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, islice
from random import SystemRandom
from typing import TypeAlias

from pathpairs.errors import LimitError, PuzzleError
from pathpairs.numberlink.fingerprint import fingerprint
from pathpairs.numberlink.generate import Board, board_steps
from pathpairs.numberlink.generate.board import Making, Seed, batch_seed
from pathpairs.numberlink.hints.rating import rating_steps
from pathpairs.numberlink.puzzle import DEFAULT_RULES, Rules
from pathpairs.support.seen import Seen, digest
from pathpairs.support.steps import Map, finish

_Keyed: TypeAlias = tuple[Board, bytes]
"""A board, and what its repeats share."""

# Released batches rest on this number.
_MOST_REPEATS_SKIPPED = 20
_MOST_MISSES_IN_A_ROW = 1000
_RATINGS = range(1, 6)


@dataclass(frozen=True)
class Order:
    """Which boards are wanted."""

    kind: str | tuple[int, int]
    """A preset's name, or a width and a height."""
    difficulty: str | None = None
    variant: str | None = None
    rules: Rules = DEFAULT_RULES
    rating: int | None = None
    distinct: bool = False

    def __post_init__(self) -> None:
        if self.rating not in (None, *_RATINGS):
            raise PuzzleError(f"A rating is from 1 to {_RATINGS[-1]}, not {self.rating}.")
        if isinstance(self.kind, str) and self.rules != DEFAULT_RULES:
            raise PuzzleError(
                "A preset is proved unique only when every cell must be filled and paths may touch "
                "themselves. Give a size instead: those boards are unique under any rules."
            )


def boards(
    order: Order,
    seed: Seed,
    say: Callable[[str], None],
    each: Map = map,
    run: Callable[[Making], Board] = finish,
) -> Iterator[Board]:
    """Boards without end. `say` is told if a small size runs out, so that they start to repeat.

    `each` may share out the work, and `run` may show its progress.
    """
    first = SystemRandom().getrandbits(48) if seed is None else seed
    seeds = (str(batch_seed(first, index)) for index in count())
    seen, given, repeats, has_said = Seen(), 0, 0, False
    for board, key in _of_the_rating(order, each(partial(_candidate, order, run), seeds)):
        repeats = 0 if seen.is_new(key) else repeats + 1
        if order.distinct and repeats >= _MOST_MISSES_IN_A_ROW:
            raise LimitError(
                f"This size has run out of distinct boards after {given:,}: "
                f"the last {repeats:,} were all repeats. Try a larger size."
            )
        if repeats and (order.distinct or repeats <= _MOST_REPEATS_SKIPPED):
            continue
        if repeats and not has_said:
            has_said = True
            say(f"This size is running out of boards after {given:,}, so some will come twice.")
        given += 1
        yield board


def _of_the_rating(order: Order, candidates: Iterator[_Keyed | None]) -> Iterator[_Keyed]:
    while found := next(filter(None, islice(candidates, _MOST_MISSES_IN_A_ROW)), None):
        yield found
    raise LimitError(
        f"None of the last {_MOST_MISSES_IN_A_ROW:,} boards had the rating {order.rating}. "
        "High ratings are commonest on large tricky or expert boards, and low ones on small gentle boards."
    )


def _candidate(order: Order, run: Callable[[Making], Board], seed: str) -> _Keyed | None:
    board = run(board_steps(order.kind, order.difficulty, seed, order.variant))
    puzzle = board.puzzle.under(order.rules)
    if order.rating and finish(rating_steps(puzzle, board.solution)).rating != order.rating:
        return None
    key = fingerprint(puzzle) if order.distinct else digest(repr(puzzle))
    return replace(board, puzzle=puzzle, seed=seed), key
