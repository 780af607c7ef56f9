"""The answer checker. It shares nothing with the solver, so that each can catch the other out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise, product
from operator import sub

from pathpairs.numberlink.puzzle import DEFAULT_RULES, MAX_SIDE, Cell, Puzzle, Rules, cell_name

# Cells are numbered, so that a step is a difference and sets do the looping.
_RIGHT, _DOWN = 1, MAX_SIDE + 1
_STEPS = frozenset((_RIGHT, -_RIGHT, _DOWN, -_DOWN))

_Line = list[int]
_Walls = set[tuple[int, int]]


def find_fault(puzzle: Puzzle, drawing: Iterable[Sequence[Cell]], rules: Rules = DEFAULT_RULES) -> str | None:
    """The first rule that the drawing breaks, as a sentence, or None if it is a solution."""
    rows = {row: row * _DOWN for row in range(puzzle.height)}
    columns = {column: column for column in range(puzzle.width)}
    try:
        lines = [[rows[row] + columns[column] for row, column in path] for path in drawing]
    except KeyError:
        return "A line leaves the board."
    walls = {(a, b) for wall in map(_numbers, puzzle.walls) for a, b in (wall, wall[::-1])}
    return (
        _unjoined_pair(puzzle, lines)
        or _illegal_step(puzzle, lines, walls)
        or _shared_cell(lines)
        or (_empty_cell(puzzle, lines) if rules.fill else None)
        or (None if rules.touch else _touching_line(puzzle, lines, walls))
    )


def _numbers(cells: Iterable[Cell]) -> _Line:
    return [row * _DOWN + column for row, column in cells]


def _name(number: int) -> str:
    return cell_name(divmod(number, _DOWN))


def _unjoined_pair(puzzle: Puzzle, lines: list[_Line]) -> str | None:
    if len(lines) != len(puzzle.pairs):
        return f"There are {len(lines)} lines for {len(puzzle.pairs)} pairs."
    for label, (a, b), line in zip(puzzle.labels, puzzle.pairs, lines, strict=True):
        if not line or (divmod(line[0], _DOWN), divmod(line[-1], _DOWN)) not in ((a, b), (b, a)):
            return f"Line {label} does not join its two ends."
    return None


def _illegal_step(puzzle: Puzzle, lines: list[_Line], walls: _Walls) -> str | None:
    holes = set(_numbers(puzzle.holes))

    def is_legal(line: Sequence[int]) -> bool:
        is_blocked = (holes and not holes.isdisjoint(line)) or (
            walls and not walls.isdisjoint(pairwise(line))
        )
        return not is_blocked and _STEPS.issuperset(map(sub, line[1:], line))

    for label, line in zip(puzzle.labels, lines, strict=True):
        if not is_legal(line):
            here, there = next(step for step in pairwise(line) if not is_legal(step))
            return f"Line {label} cannot step from {_name(here)} to {_name(there)}."
    return None


def _shared_cell(lines: list[_Line]) -> str | None:
    if len(set(chain(*lines))) == sum(map(len, lines)):
        return None
    return f"The cell at {_name(Counter(chain(*lines)).most_common(1)[0][0])} is used twice."


def _empty_cell(puzzle: Puzzle, lines: list[_Line]) -> str | None:
    """Counting is enough, once the cells are known to be distinct and on the board."""
    if sum(map(len, lines)) == puzzle.width * puzzle.height - len(puzzle.holes):
        return None
    return f"The cell at {_name(min(set(_numbers(puzzle.cells())).difference(*lines)))} is empty."


def _touching_line(puzzle: Puzzle, lines: list[_Line], walls: _Walls) -> str | None:
    for label, line in zip(puzzle.labels, lines, strict=True):
        cells = set(line)
        # With no more neighbouring cells than steps, there is no touch to look for.
        if sum([(cell + _RIGHT in cells) + (cell + _DOWN in cells) for cell in line]) < len(line):
            continue
        allowed = walls.union(pairwise(line), pairwise(reversed(line)))
        for cell, step in product(line, (_RIGHT, _DOWN)):
            if cell + step in cells and (cell, cell + step) not in allowed:
                return f"Line {label} touches itself at {_name(cell)}."
    return None
