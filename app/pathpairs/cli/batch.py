"""Answering a file of several puzzles or parks, where a bad one does not stop the rest."""

import argparse
import io
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext, redirect_stderr, redirect_stdout
from functools import partial
from itertools import chain, islice
from typing import NamedTuple, Protocol, TypeVar

from pathpairs.cli.bar import BatchBar
from pathpairs.cli.output import print_json
from pathpairs.errors import PathPairsError, printable
from pathpairs.support.steps import Map

_NOTE = "pathpairs: note"


class Reading(Protocol):
    @property
    def notes(self) -> Iterable[str]: ...


Entry = TypeVar("Entry", bound=Reading)


def map_for(jobs: int) -> AbstractContextManager[Map]:
    if jobs == 1:
        return nullcontext(map)
    from pathpairs.cli.jobs import pooled_map

    return pooled_map(jobs)


def answer_each(
    entries: Iterable[Entry | PathPairsError],
    answer: Callable[[Entry, argparse.Namespace], None],
    options: argparse.Namespace,
    *,
    noun: str = "Puzzle",
    headings: bool = True,
    gap: str = "",
) -> None:
    """`answer` prints, perhaps in another process, so it is a function of a module.

    Each entry's notes, and any error, are reported in its place. `gap` goes between two answers.
    """
    rest = iter(entries)
    first = list(islice(rest, 2))
    if len(first) == 1:
        _answer(answer, options, first[0])
        return
    # Entries are read as they are needed, unless a heading or the bar must say how many there are.
    headings, entries, total = headings and not options.json, chain(first, rest), 0
    if headings or sys.stderr.isatty():
        entries = list(entries)
        total = len(entries)
    refused = number = 0
    with map_for(options.jobs) as each, BatchBar(total, noun.lower()) as bar:
        for number, said in enumerate(each(partial(_recorded, answer, options), entries), 1):
            with bar.step(has_notes=said.has_notes):
                if headings:
                    print("\n" * (number > 1) + f"{noun} {number} of {total}{said.name}", flush=True)
                elif said.error is None and number > refused + 1:
                    print(end=gap)
                _repeat(said, f"{noun} {number}", options.json)
            refused += said.error is not None
    if refused:
        raise PathPairsError(f"{refused} of {number} {noun.lower()}s got no answer.")


def print_note(note: str) -> None:
    print(f"{_NOTE}: {note}", file=sys.stderr)


class _Said(NamedTuple):
    identity: Mapping[str, object]
    printed: list[tuple[bool, str]]
    """Each piece in order, after whether it was for standard error."""
    error: str | None

    @property
    def name(self) -> str:
        return "".join(f": {printable(str(value))}" for value in self.identity.values())

    @property
    def has_notes(self) -> bool:
        return self.error is not None or any(is_note for is_note, _ in self.printed)


class _Recorder(io.StringIO):
    def __init__(self, printed: list[tuple[bool, str]], is_note: bool) -> None:
        super().__init__()
        self._printed, self._is_note = printed, is_note

    def write(self, text: str) -> int:
        self._printed.append((self._is_note, text))
        return len(text)


def _answer(
    answer: Callable[[Entry, argparse.Namespace], None],
    options: argparse.Namespace,
    entry: Entry | PathPairsError,
) -> None:
    if isinstance(entry, PathPairsError):
        raise entry
    for note in entry.notes:
        print_note(note)
    answer(entry, options)


def _recorded(
    answer: Callable[[Entry, argparse.Namespace], None],
    options: argparse.Namespace,
    entry: Entry | PathPairsError,
) -> _Said:
    said = _Said(getattr(entry, "identity", None) or {}, [], None)
    with redirect_stdout(_Recorder(said.printed, False)), redirect_stderr(_Recorder(said.printed, True)):
        try:
            _answer(answer, options, entry)
        except PathPairsError as error:
            return said._replace(error=str(error))
    return said


def _repeat(said: _Said, subject: str, as_json: bool) -> None:
    for is_note, text in said.printed:
        if is_note:
            print(end=text.replace(_NOTE, f"{_NOTE} on {subject.lower()}", 1), file=sys.stderr)
        else:
            print(end=text, flush=text.endswith("\n"))
    if said.error is not None:
        print(f"pathpairs: {subject}: {said.error}", file=sys.stderr)
        if as_json:
            print_json({**said.identity, "error": said.error})
