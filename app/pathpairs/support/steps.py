"""Long work is a generator that yields every few milliseconds, so that its caller can pause or drop it.

Each yield gives either None or a report of progress. The generator returns the result.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import cycle
from time import monotonic
from typing import Protocol, TypeAlias, TypeVar

T = TypeVar("T")
Report = TypeVar("Report")
Relayed = TypeVar("Relayed")

Steps: TypeAlias = Generator[None, None, T]
"""Work that has no progress to report."""


class Map(Protocol):
    """The built-in `map`, or one that shares out the work and keeps the order."""

    def __call__(self, function: Callable[[Report], T], items: Iterable[Report], /) -> Iterator[T]: ...


def finish(steps: Generator[object, None, T]) -> T:
    """Run the work to its end."""
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: T = done.value
            return result


def relay(
    work: Generator[Report, None, T], convert: Callable[[Report], Relayed]
) -> Generator[Relayed, None, T]:
    """The same work, with each thing that it yields passed through `convert`."""
    while True:
        try:
            report = next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield convert(report)


def in_turns(*works: Steps[T]) -> Steps[T]:
    """The result of whichever ends first."""
    turns = cycle(works)
    try:
        while True:
            yield next(next(turns))
    except StopIteration as done:
        result: T = done.value
        return result


def within(steps: int, work: Steps[T]) -> Steps[T | None]:
    """The work's result, or None if it takes more steps than this."""
    try:
        for _ in range(steps):
            yield next(work)
    except StopIteration as done:
        result: T = done.value
        return result
    return None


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
