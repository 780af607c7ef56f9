"""The answer checker. It shares nothing with the solver, so that each can catch the other out."""

from collections.abc import Sequence
from itertools import pairwise

from pathpairs.numberlink.puzzle import DEFAULT_RULES, Cell, Puzzle, Rules, cell_name

Drawing = Sequence[Sequence[Cell]]


def find_fault(puzzle: Puzzle, drawing: Drawing, rules: Rules = DEFAULT_RULES) -> str | None:
    """The first rule that the drawing breaks, as a sentence, or None if it is a solution."""
    paths = [[(row, column) for row, column in path] for path in drawing]
    return (
        _unjoined_pair(puzzle, paths)
        or _illegal_step(puzzle, paths)
        or _shared_cell(paths)
        or (_empty_cell(puzzle, paths) if rules.fill else None)
        or (None if rules.touch else _touching_line(puzzle, paths))
    )


def _unjoined_pair(puzzle: Puzzle, paths: Drawing) -> str | None:
    if len(paths) != len(puzzle.pairs):
        return f"There are {len(paths)} lines for {len(puzzle.pairs)} pairs."
    for label, pair, path in zip(puzzle.labels, puzzle.pairs, paths, strict=True):
        if not path or {path[0], path[-1]} != set(pair):
            return f"Line {label} does not join its two ends."
    return None


def _illegal_step(puzzle: Puzzle, paths: Drawing) -> str | None:
    for label, path in zip(puzzle.labels, paths, strict=True):
        for here, there in pairwise(path):
            if there not in puzzle.neighbours(here):
                return f"Line {label} cannot step from {cell_name(here)} to {cell_name(there)}."
    return None


def _shared_cell(paths: Drawing) -> str | None:
    used: set[Cell] = set()
    for path in paths:
        for cell in path:
            if cell in used:
                return f"The cell at {cell_name(cell)} is used twice."
            used.add(cell)
    return None


def _empty_cell(puzzle: Puzzle, paths: Drawing) -> str | None:
    used = {cell for path in paths for cell in path}
    for cell in puzzle.cells():
        if cell not in used:
            return f"The cell at {cell_name(cell)} is empty."
    return None


def _touching_line(puzzle: Puzzle, paths: Drawing) -> str | None:
    for label, path in zip(puzzle.labels, paths, strict=True):
        place = {cell: index for index, cell in enumerate(path)}
        for index, cell in enumerate(path):
            if any(place.get(other, 0) > index + 1 for other in puzzle.neighbours(cell)):
                return f"Line {label} touches itself at {cell_name(cell)}."
    return None
