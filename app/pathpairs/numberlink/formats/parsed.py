"""What the reader gives back for each puzzle it finds."""

from dataclasses import dataclass

from pathpairs.numberlink.puzzle import Path, Puzzle


@dataclass(frozen=True)
class Parsed:
    """`fill` and `touch` are None when the input does not say. `notes` tell of any doubt or guess."""

    puzzle: Puzzle
    fill: bool | None = None
    touch: bool | None = None
    notes: tuple[str, ...] = ()
    title: str = ""
    drawn: tuple[Path, ...] = ()
    marks: object = None
    """The JSON of the edges marked ×, unchecked: only some hints look at it."""


def shorten(text: str) -> str:
    """A piece of the input, safe to quote in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:40])
    return f"{shown}…" if len(text) > 40 else shown
