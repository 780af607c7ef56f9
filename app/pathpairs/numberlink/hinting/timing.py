"""Giving up on a search."""

from time import monotonic
from typing import TypeVar

from pathpairs.steps import Steps

T = TypeVar("T")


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
