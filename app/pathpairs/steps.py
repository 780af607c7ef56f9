"""Long work is a generator that yields every few milliseconds, so that its caller can pause or drop it.

Each yield gives either None or a report of progress. The generator returns the result.
"""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Steps: TypeAlias = Generator[None, None, T]
"""Work that has no progress to report."""


def finish(steps: Generator[object, None, T]) -> T:
    """Run the work to its end."""
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: T = done.value
            return result
