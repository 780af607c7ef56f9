"""What a player has drawn so far."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

from pathpairs.errors import PuzzleError
from pathpairs.numberlink.puzzle import Cell, Path, Puzzle, Solution, cell_name

Lengths: TypeAlias = tuple[int, ...]
"""A number of cells for each half."""


@dataclass(frozen=True)
class Halves:
    """Pair p is drawn from its ends as halves 2p and 2p + 1. An unused end is a half of one cell.

    A half's last cell is its head. The pair is joined once one half's head lies on the other half.
    """

    puzzle: Puzzle
    halves: tuple[Path, ...]

    @property
    def lengths(self) -> Lengths:
        return tuple(map(len, self.halves))

    def is_joined(self, pair: int) -> bool:
        return self.halves[2 * pair][-1] in self.halves[2 * pair + 1]

    def paths(self) -> list[Path]:
        """What is drawn, with halves that have met made into one path."""
        paths: list[Path] = []
        for first, last in zip(self.halves[::2], self.halves[1::2], strict=True):
            if first[-1] in last:
                paths.append(first + last[: last.index(first[-1])][::-1])
            else:
                paths += [half for half in (first, last) if len(half) > 1]
        return paths

    def cut_to(self, lengths: Lengths) -> "Halves":
        halves = tuple(half[:length] for half, length in zip(self.halves, lengths, strict=True))
        return Halves(self.puzzle, halves)

    def path_from(self, half: int, solution: Solution) -> Path:
        """The solution's path, from this half's end."""
        path = solution[half // 2]
        return path if path[0] == self.halves[half][0] else path[::-1]

    def agreement(self, solution: Solution) -> Lengths:
        """How far each half follows the solution."""
        return tuple(
            _shared_start(half, self.path_from(index, solution)) for index, half in enumerate(self.halves)
        )


def paths_from_ends(puzzle: Puzzle, drawn: Iterable[Sequence[Cell]]) -> list[Path]:
    paths = [tuple((row, column) for row, column in cells) for cells in filter(None, drawn)]
    ends = {end for pair in puzzle.pairs for end in pair}
    for path in paths:
        if path[0] not in ends:
            raise PuzzleError(f"A drawn path starts at {cell_name(path[0])}, which is not an end.")
    return paths


def read_halves(puzzle: Puzzle, drawn: Iterable[Path]) -> Halves:
    """Refuse paths that no player could have drawn."""
    ends = [end for pair in puzzle.pairs for end in pair]
    half_at = {end: index for index, end in enumerate(ends)}
    halves: list[Path] = [(end,) for end in ends]
    for path in drawn:
        index = half_at[path[0]]
        _check_steps(puzzle, path, index, half_at)
        shorter, halves[index] = sorted((halves[index], path), key=len)
        if halves[index][: len(shorter)] != shorter:
            raise PuzzleError(f"Two drawn paths start at {cell_name(path[0])}.")
    drawing = Halves(puzzle, tuple(halves))
    _check_overlaps(drawing)
    return drawing


def _check_steps(puzzle: Puzzle, path: Path, half: int, half_at: dict[Cell, int]) -> None:
    name = f"The drawn path of {puzzle.names[half // 2]}"
    for here, there in pairwise(path):
        if there not in puzzle.neighbours(here):
            raise PuzzleError(f"{name} cannot step from {cell_name(here)} to {cell_name(there)}.")
        if there in half_at and not (half_at[there] == half ^ 1 and there == path[-1]):
            raise PuzzleError(f"{name} runs into the end at {cell_name(there)}.")


def _check_overlaps(drawing: Halves) -> None:
    """Two halves of a pair may share the stretch where they meet, and nothing else is shared."""
    used: set[Cell] = set()
    for first, last in zip(drawing.halves[::2], drawing.halves[1::2], strict=True):
        rest = last
        if first[-1] in last:
            meeting = last.index(first[-1])
            if first[::-1][: len(last) - meeting] == last[meeting:]:
                rest = last[:meeting]
        for cell in first + rest:
            if cell in used:
                raise PuzzleError(f"The drawn paths use {cell_name(cell)} twice.")
            used.add(cell)


def _shared_start(a: Path, b: Path) -> int:
    shared = zip(a, b, strict=False)
    return next((index for index, (x, y) in enumerate(shared) if x != y), min(len(a), len(b)))
