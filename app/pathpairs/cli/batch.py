"""Answering a file of several puzzles or parks, where a bad one does not stop the rest."""

import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from pathpairs.cli.output import print_json
from pathpairs.errors import PathPairsError

Entry = TypeVar("Entry")


def answer_each(
    entries: Sequence[Entry | PathPairsError],
    answer: Callable[[Entry], None],
    *,
    as_json: bool,
    noun: str = "Puzzle",
    headings: bool = True,
) -> None:
    """An entry that is an error, or whose answer raises one, is reported in its place."""
    refused = 0
    for number, entry in enumerate(entries, 1):
        if len(entries) > 1 and headings and not as_json:
            print("\n" * (number > 1) + f"{noun} {number} of {len(entries)}", flush=True)
        try:
            if isinstance(entry, PathPairsError):
                raise entry
            answer(entry)
        except PathPairsError as error:
            if len(entries) == 1:
                raise
            refused += 1
            print(f"pathpairs: {noun} {number}: {error}", file=sys.stderr)
            if as_json:
                print_json({"error": str(error)})
    if refused:
        raise PathPairsError(f"{refused} of {len(entries)} {noun.lower()}s got no answer.")
