"""What every command needs for printing."""

import argparse
import json
import sys
from collections.abc import Callable, Generator
from time import monotonic
from types import TracebackType
from typing import Self, TypeAlias

from pathpairs.support.steps import Report, T, finish, relay

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

PROGRESS_SECONDS = 0.25


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def print_json(data: object) -> None:
    print(json.dumps(data, separators=(",", ":")), flush=True)


def finish_with_progress(work: Generator[Report, None, T], describe: Callable[[Report], str]) -> T:
    """An empty description leaves the line as it is."""
    with ProgressLine() as progress:
        return finish(relay(work, lambda report: progress.show(describe(report))))


class ProgressLine:
    """One line on standard error that rewrites itself, only on a terminal and only during long work."""

    def __init__(self) -> None:
        self._due = monotonic() + PROGRESS_SECONDS
        self._stream, self._is_seen = sys.stderr, sys.stderr.isatty()
        self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        self.clear()

    def is_due(self) -> bool:
        return self._is_seen and monotonic() >= self._due

    def show(self, text: str) -> None:
        if text and self.is_due():
            self._due = monotonic() + PROGRESS_SECONDS
            print(f"\r{text:<{self._width}}", end="", file=self._stream, flush=True)
            self._width = len(text)

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':<{self._width}}\r", end="", file=self._stream, flush=True)
            self._width = 0
