"""The answer checker. It shares nothing with the solver, so that each can catch the other out."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise

from pathpairs.numberlink.puzzle import DEFAULT_RULES, Cell, Puzzle, Rules, Wall, cell_name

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
    rows, columns, holes, walls = range(puzzle.height), range(puzzle.width), set(puzzle.holes), _walls(puzzle)
    for label, path in zip(puzzle.labels, paths, strict=True):
        for step in pairwise(path):
            here, (row, column) = step
            is_a_step = abs(row - here[0]) + abs(column - here[1]) == 1 and row in rows and column in columns
            if not is_a_step or (holes and step[1] in holes) or (walls and step in walls):
                return f"Line {label} cannot step from {cell_name(here)} to {cell_name(step[1])}."
    return None


def _shared_cell(paths: Drawing) -> str | None:
    cells = list(chain(*paths))
    if len(set(cells)) == len(cells):
        return None
    return f"The cell at {cell_name(Counter(cells).most_common(1)[0][0])} is used twice."


def _empty_cell(puzzle: Puzzle, paths: Drawing) -> str | None:
    """Counting is enough, once the cells are known to be distinct and on the board."""
    if sum(map(len, paths)) == puzzle.width * puzzle.height - len(puzzle.holes):
        return None
    return f"The cell at {cell_name(min(set(puzzle.cells()).difference(*paths)))} is empty."


def _touching_line(puzzle: Puzzle, paths: Drawing) -> str | None:
    walls = _walls(puzzle)
    for label, path in zip(puzzle.labels, paths, strict=True):
        place = {cell: index for index, cell in enumerate(path)}
        for (row, column), index in place.items():
            for other in (row + 1, column), (row, column + 1):
                if other in place and abs(place[other] - index) > 1 and (path[index], other) not in walls:
                    return f"Line {label} touches itself at {cell_name(other)}."
    return None


def _walls(puzzle: Puzzle) -> set[Wall]:
    return {*puzzle.walls, *((b, a) for a, b in puzzle.walls)}
