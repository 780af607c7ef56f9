"""The solution checker. It shares nothing with the solver, so that each can catch the other out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, count, pairwise, product
from operator import sub
from typing import Literal, NamedTuple, TypeAlias

from pathpairs.numberlink.geometry import Node
from pathpairs.numberlink.puzzle import (
    MAX_SIDE,
    Cell,
    Pair,
    Path,
    Puzzle,
    Rules,
    Solution,
    cell_name,
)

# Cells are numbered, so that a step is a difference and sets do the looping.
_RIGHT, _DOWN = 1, MAX_SIDE + 1
_STEPS = frozenset((_RIGHT, -_RIGHT, _DOWN, -_DOWN))

_Path = list[int]
_Walls = set[tuple[int, int]]

FaultCode: TypeAlias = Literal[
    "off-board",
    "path-count",
    "unjoined",
    "bad-step",
    "shared-cell",
    "empty-cell",
    "touching",
    "bridge-turn",
    "self-crossing",
    "unknown-label",
    "wrong-size",
    "wrong-end",
    "on-hole",
    "no-drawing",
    "undecided",
]
"""The last six are for answers that name their labels, which `marking` takes."""


class Fault(NamedTuple):
    code: FaultCode
    message: str
    cells: tuple[Cell, ...] = ()


def find_fault(puzzle: Puzzle, drawing: Sequence[Sequence[Cell]]) -> str | None:
    """The sentence of the first fault."""
    fault = first_fault(puzzle, drawing)
    return fault.message if fault else None


def first_fault(puzzle: Puzzle, drawing: Sequence[Sequence[Cell]]) -> Fault | None:
    """The first rule that the drawing breaks, or None if it is a solution."""
    rules = puzzle.rules
    rows = {row: row * _DOWN for row in range(puzzle.height)}
    columns = {column: column for column in range(puzzle.width)}
    try:
        paths = [[rows[row] + columns[column] for row, column in path] for path in drawing]
    except KeyError:
        outside = [
            (row, column) for row, column in chain(*drawing) if row not in rows or column not in columns
        ]
        return Fault("off-board", "A path leaves the board.", tuple(outside))
    if puzzle.grid != "square" or puzzle.warps or puzzle.bridges:
        return _unjoined_pair(puzzle, paths) or _fault_among_nodes(puzzle, paths)
    walls = {(a, b) for wall in map(_numbers, puzzle.walls) for a, b in (wall, wall[::-1])}
    return (
        _unjoined_pair(puzzle, paths)
        or _illegal_step(puzzle, paths, walls)
        or _shared_cell(paths)
        or (_empty_cell(puzzle, paths) if rules.fill else None)
        or (None if rules.touch else _touching_path(puzzle, paths, walls))
    )


def strictest_rules(puzzle: Puzzle, solution: Solution) -> Rules:
    """Every rule that a solution happens to obey."""
    return Rules(
        fill=not find_fault(puzzle.under(Rules(fill=True, touch=True)), solution),
        touch=bool(find_fault(puzzle.under(Rules(fill=False, touch=False)), solution)),
    )


def in_pair_order(puzzle: Puzzle, drawing: Iterable[Path]) -> list[Path]:
    """Each path in the place of the pair that it starts or ends at. The others take the places left."""
    pair_at = {end: index for index, pair in enumerate(puzzle.pairs) for end in pair}
    placed: dict[int, Path] = {}
    others = []
    for path in drawing:
        tips = [pair_at[tip] for tip in path[:1] + path[-1:] if tip in pair_at]
        if free := [pair for pair in tips if pair not in placed]:
            placed[free[0]] = path
        else:
            others.append(path)
    places = (index for index in count() if index not in placed)
    return [path for _, path in sorted((placed | dict(zip(places, others, strict=False))).items())]


def _numbers(cells: Iterable[Cell]) -> _Path:
    return [row * _DOWN + column for row, column in cells]


def _cell(number: int) -> Cell:
    return divmod(number, _DOWN)


def _unjoined_pair(puzzle: Puzzle, paths: list[_Path]) -> Fault | None:
    if len(paths) != len(puzzle.pairs):
        tips = {_cell(tip) for path in paths for tip in path[:1] + path[-1:]}
        message = f"There are {len(paths)} paths for {len(puzzle.pairs)} pairs."
        return Fault("path-count", message, tuple(sorted(tips.symmetric_difference(chain(*puzzle.pairs)))))
    for label, (a, b), path in zip(puzzle.names, puzzle.pairs, paths, strict=True):
        if not path or (divmod(path[0], _DOWN), divmod(path[-1], _DOWN)) not in ((a, b), (b, a)):
            return unjoined(label, (a, b))
    return None


def unjoined(label: str, ends: Pair) -> Fault:
    return Fault("unjoined", f"Path {label} does not join its two ends.", ends)


def touching(label: str, cell: Cell, *others: Cell) -> Fault:
    return Fault("touching", f"Path {label} touches itself at {cell_name(cell)}.", (cell, *others))


def _bad_step(label: str, here: Cell, there: Cell) -> Fault:
    message = f"Path {label} cannot step from {cell_name(here)} to {cell_name(there)}."
    return Fault("bad-step", message, (here, there))


def _used_twice(cell: Cell) -> Fault:
    return Fault("shared-cell", f"The cell at {cell_name(cell)} is used twice.", (cell,))


def _left_empty(puzzle: Puzzle, cells: list[Cell]) -> Fault:
    what = "A lane of the bridge" if cells[0] in puzzle.bridges else "The cell"
    return Fault("empty-cell", f"{what} at {cell_name(cells[0])} is empty.", tuple(cells))


def _illegal_step(puzzle: Puzzle, paths: list[_Path], walls: _Walls) -> Fault | None:
    holes = set(_numbers(puzzle.holes))

    def is_legal(path: Sequence[int]) -> bool:
        is_blocked = (holes and not holes.isdisjoint(path)) or (
            walls and not walls.isdisjoint(pairwise(path))
        )
        return not is_blocked and _STEPS.issuperset(map(sub, path[1:], path))

    for label, path in zip(puzzle.names, paths, strict=True):
        if not is_legal(path):
            return _bad_step(label, *map(_cell, next(step for step in pairwise(path) if not is_legal(step))))
    return None


def _shared_cell(paths: list[_Path]) -> Fault | None:
    if len(set(chain(*paths))) == sum(map(len, paths)):
        return None
    return _used_twice(_cell(Counter(chain(*paths)).most_common(1)[0][0]))


def _empty_cell(puzzle: Puzzle, paths: list[_Path]) -> Fault | None:
    """Counting is enough, once the cells are known to be distinct and on the board."""
    if sum(map(len, paths)) == puzzle.width * puzzle.height - len(puzzle.holes):
        return None
    rows = (range(left, left + puzzle.width) for left in range(0, puzzle.height * _DOWN, _DOWN))
    empty = sorted(set(chain(*rows)).difference(_numbers(puzzle.holes), *paths))
    return _left_empty(puzzle, [divmod(number, _DOWN) for number in empty])


def _touching_path(puzzle: Puzzle, paths: list[_Path], walls: _Walls) -> Fault | None:
    for label, path in zip(puzzle.names, paths, strict=True):
        cells = set(path)
        # With no more neighbouring cells than steps, there is no touch to look for.
        if sum([(cell + _RIGHT in cells) + (cell + _DOWN in cells) for cell in path]) < len(path):
            continue
        allowed = walls.union(pairwise(path), pairwise(reversed(path)))
        for cell, step in product(path, (_RIGHT, _DOWN)):
            if cell + step in cells and (cell, cell + step) not in allowed:
                return touching(label, _cell(cell), _cell(cell + step))
    return None


def _fault_among_nodes(puzzle: Puzzle, paths: list[_Path]) -> Fault | None:
    """The same rules, asked of the geometry, for boards where a step is not one of four differences."""
    geometry, rules = puzzle.geometry, puzzle.rules
    owners: dict[Node, tuple[str, int]] = {}
    for label, path in zip(puzzle.names, paths, strict=True):
        nodes = geometry.nodes_along([divmod(number, _DOWN) for number in path])
        own_cells = set()
        for place, node in enumerate(nodes):
            cell, around = node[:2], geometry.node_neighbours(node)
            if node in owners:
                return _used_twice(cell)
            if cell in own_cells:
                message = f"Path {label} crosses itself on the bridge at {cell_name(cell)}."
                return Fault("self-crossing", message, (cell,))
            for onward in nodes[place + 1 : place + 2]:
                if onward in around:
                    continue
                if onward[:2] in geometry.neighbours(cell):
                    message = f"Path {label} turns on the bridge at {cell_name(cell)}."
                    return Fault("bridge-turn", message, (cell,))
                return _bad_step(label, cell, onward[:2])
            if not rules.touch:
                for other in around:
                    if other in owners and owners[other][0] == label and owners[other][1] != place - 1:
                        return touching(label, other[:2], cell)
            owners[node] = label, place
            own_cells.add(cell)
    if rules.fill and (empty := [node[:2] for node in geometry.nodes() if node not in owners]):
        return _left_empty(puzzle, list(dict.fromkeys(empty)))
    return None
