"""A bar for a long batch, on standard error and only on a terminal."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock, Thread
from time import monotonic
from typing import Self

from pathpairs.cli.output import PROGRESS_SECONDS, ProgressLine


class BatchBar:
    """A thread keeps it ticking, as one item may take minutes."""

    def __init__(self, total: int, noun: str) -> None:
        self._total, self._noun, self._done, self._started = total, noun, 0, monotonic()
        self._line, self._drawing, self._over = ProgressLine(), Lock(), Event()
        self._is_seen, self._terminal = sys.stderr.isatty(), sys.stderr

    def __enter__(self) -> Self:
        if self._is_seen:
            Thread(target=self._tick, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._over.set()
        with self._drawing:
            self._line.clear()

    @contextmanager
    def step(self, has_notes: bool = False) -> Iterator[None]:
        """Count an item, and keep the bar out of the way of what is printed for it."""
        with self._drawing:
            self._done += 1
            if self._is_seen and (has_notes or sys.stdout.isatty()):
                self._line.clear()
            yield

    def _tick(self) -> None:
        while not self._over.wait(PROGRESS_SECONDS):
            text = self._text()
            with self._drawing:
                if not self._over.is_set():
                    self._line.show(text)

    def _text(self) -> str:
        try:
            from tqdm import tqdm
        except ImportError:
            return f"{self._noun.capitalize()}s: {self._done} of {self._total}"
        columns = (os.get_terminal_size(self._terminal.fileno()).columns or 80) - 1
        return tqdm.format_meter(
            self._done, self._total, monotonic() - self._started, columns, unit=self._noun
        )
