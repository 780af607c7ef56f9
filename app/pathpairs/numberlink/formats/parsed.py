"""What the reader gives back for each puzzle it finds."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import ParamSpec, TypeAlias

from pathpairs.errors import PathPairsError
from pathpairs.numberlink.formats.json_form import edges_from_json
from pathpairs.numberlink.puzzle import Path, Puzzle

NO_PUZZLE = "No puzzle was found. Write a line for each row, with . for an empty cell and each label twice."


@dataclass(frozen=True)
class Parsed:
    """A puzzle, and what its input says beside it."""

    puzzle: Puzzle
    notes: tuple[str, ...] = ()
    """Any doubt or guess."""
    title: str = ""
    names_rules: bool = False
    """Whether the input speaks of rules at all. If not, the solver page leaves its switches alone."""
    drawn: tuple[Path, ...] = ()
    marks: object = None
    """The JSON of the edges marked ×, unchecked: only some hints look at it."""
    solution: object = field(default=None, compare=False)
    """The JSON of an answer, unchecked."""
    identity: dict[str, object] = field(default_factory=dict, compare=False)
    """The `id` and `name` that its answer repeats."""
    seconds: float = 0.0
    """What reading a picture took out of the time limit."""

    def under(self, rules: object) -> "Parsed":
        return self if rules is None else replace(self, puzzle=self.puzzle.under(rules), names_rules=True)

    def marked_edges(self) -> tuple[Path, ...]:
        return edges_from_json(self.marks or [], "marks")

    def time_left(self, limit: float) -> float:
        return max(0.0, limit - self.seconds)


Entry: TypeAlias = Parsed | PathPairsError
"""A puzzle of a file, or what is wrong with it."""

_Arguments = ParamSpec("_Arguments")


def attempt(
    read: Callable[_Arguments, Parsed], *arguments: _Arguments.args, **keywords: _Arguments.kwargs
) -> Entry:
    try:
        return read(*arguments, **keywords)
    except PathPairsError as error:
        return error


def noted(entry: Entry, *notes: str) -> Entry:
    return replace(entry, notes=(*entry.notes, *notes)) if notes and isinstance(entry, Parsed) else entry


def skipped_note(lines: list[str]) -> list[str]:
    """At most one note, about lines of the input that were left out."""
    texts = list(dict.fromkeys(line.strip(" ") for line in lines))
    more = f" and {len(texts) - 1} more" if len(texts) > 1 else ""
    return [f"Not read as part of the grid: the line “{shorten(text)}”{more}." for text in texts[:1]]


def shorten(text: str) -> str:
    """A piece of the input, safe to quote in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:40])
    return f"{shown}…" if len(text) > 40 else shown
