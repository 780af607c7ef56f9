"""From labelled cells to pairs."""

from collections.abc import Iterable
from itertools import islice

from pathpairs.errors import PuzzleError
from pathpairs.numberlink.formats.parsed import shorten
from pathpairs.numberlink.formats.settings import cell_word
from pathpairs.numberlink.puzzle import Cell, Puzzle, cell_name

_MOST_NAMED = 4


def pair_up(width: int, height: int, ends: Iterable[tuple[Cell, str]], holes: Iterable[Cell] = ()) -> Puzzle:
    """Pairs come in the order that their labels first appear. An error's details hold the stray cells."""
    places: dict[str, list[Cell]] = {}
    for cell, label in ends:
        places.setdefault(label, []).append(cell)
    strays = {label: cells for label, cells in places.items() if len(cells) != 2}
    if strays:
        error = PuzzleError(_complaint(strays))
        marked = [{"cell": cell, "label": label} for label, cells in places.items() for cell in cells]
        error.details = {
            "cells": [cell for cells in strays.values() for cell in cells],
            "draft": {"width": width, "height": height, "ends": marked, "holes": list(holes)},
        }
        raise error
    pairs = tuple((first, second) for first, second in places.values())
    return Puzzle(width, height, pairs, tuple(places), tuple(holes))


def _complaint(strays: dict[str, list[Cell]]) -> str:
    sentences = [_count(label, cells) for label, cells in islice(strays.items(), _MOST_NAMED)]
    if len(strays) > _MOST_NAMED:
        sentences.append(f"{len(strays) - _MOST_NAMED} more labels are not in pairs.")
    return " ".join([*sentences, _advice(strays)])


def _count(label: str, cells: list[Cell]) -> str:
    times = "once" if len(cells) == 1 else f"{len(cells)} times"
    where = "; ".join(map(cell_name, cells[:_MOST_NAMED])) + ("; …" if len(cells) > _MOST_NAMED else "")
    return f"Label {shorten(label)} appears {times} ({where})."


def _advice(strays: dict[str, list[Cell]]) -> str:
    by_letter: dict[str, str] = {}
    for label in (label for label, cells in strays.items() if len(cells) == 1):
        twin = by_letter.setdefault(label.casefold(), label)
        if twin != label:
            return (
                f"Upper and lower case are different labels: if {shorten(twin)} and {shorten(label)} "
                "are one pair, write both in the same case."
            )
    advice = "Each label must appear exactly twice."
    if cells := strays.get("+"):
        line = " ".join(["bridges:", *map(cell_word, cells[:_MOST_NAMED]), *"…" * (len(cells) > _MOST_NAMED)])
        return f"{advice} If + is a bridge, write an empty cell there, and add the line “{line}”."
    if signs := [
        label for label, cells in strays.items() if len(cells) > 2 and not label.strip("xX").isalnum()
    ]:
        return f"{advice} If {shorten(signs[0])} is a hole, write # instead."
    return advice
