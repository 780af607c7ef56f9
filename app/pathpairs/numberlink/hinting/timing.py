"""Sharing time between searches, and giving up on them."""

from itertools import cycle
from time import monotonic
from typing import TypeVar

from pathpairs.steps import Steps

T = TypeVar("T")


def in_turns(*works: Steps[T]) -> Steps[T]:
    """The result of whichever ends first."""
    turns = cycle(works)
    try:
        while True:
            yield next(next(turns))
    except StopIteration as done:
        result: T = done.value
        return result


def until(deadline: float, work: Steps[T]) -> Steps[T | None]:
    """The work's result, or None if `time.monotonic()` passes the deadline first."""
    while monotonic() < deadline:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield
    return None
