"""Marking an answer in the forms that people write one. Whatever the form, the checker has the last word."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from time import monotonic
from typing import Any, NamedTuple, TypeAlias

from pathpairs.numberlink.check import Fault, FaultCode, first_fault, in_pair_order, touching, unjoined
from pathpairs.numberlink.formats.label_grid import pairs_marked, spellings, split_rows
from pathpairs.numberlink.formats.parsed import shorten
from pathpairs.numberlink.geometry import ACROSS, DOWN, Node
from pathpairs.numberlink.puzzle import Cell, Path, Puzzle, Rules, cell_name
from pathpairs.numberlink.solve import search
from pathpairs.support.steps import Steps, finish, until


class Grid(NamedTuple):
    rows: Sequence[Sequence[object]]


Written: TypeAlias = Grid | Mapping[str, Path] | Sequence[Path]
_Owners: TypeAlias = dict[Cell, int]
"""The pair that each labelled cell shows."""
_Region: TypeAlias = dict[Node, list[Node]]
"""The nodes of one path, each with its neighbours among them."""

_OUT_OF_TIME = Fault(
    "undecided", "Time ran out before a drawing that fits the grid was found. Give a longer time limit."
)


@dataclass(frozen=True)
class Check:
    """It is true if the answer is valid."""

    valid: bool | None
    """None if time ran out."""
    fault: FaultCode | None = None
    message: str | None = None
    cells: tuple[Cell, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.valid)


def mark(puzzle: Puzzle, answer: Written, time_limit: float) -> Check:
    """The time limit is for a grid that hides which way a path runs."""
    drawing: Sequence[Path] | Fault
    if isinstance(answer, Grid):
        drawing = _from_grid(puzzle, answer, monotonic() + time_limit)
    elif isinstance(answer, Mapping):
        drawing = _from_labels(puzzle, answer)
    else:
        drawing = in_pair_order(puzzle, answer)
    fault = drawing if isinstance(drawing, Fault) else first_fault(puzzle, drawing)
    return Check(None if fault is _OUT_OF_TIME else False, *fault) if fault else Check(valid=True)


def _from_labels(puzzle: Puzzle, paths: Mapping[str, Path]) -> list[Path] | Fault:
    pairs = spellings(puzzle.labels)
    drawing: list[Path] = [()] * len(puzzle.pairs)
    for label, path in paths.items():
        if label not in pairs or drawing[pairs[label]]:
            return Fault("unknown-label", f"No pair has the label {shorten(label)}.", path)
        drawing[pairs[label]] = path
    return drawing


def _from_grid(puzzle: Puzzle, grid: Grid, deadline: float) -> list[Path] | Fault:
    owners = _owners(puzzle, split_rows(grid.rows, puzzle))
    if isinstance(owners, Fault):
        return owners
    nodes: list[list[Node]] = [[] for _ in puzzle.pairs]
    for cell, pair in owners.items():
        if cell not in puzzle.geometry.bridges:
            nodes[pair].append((*cell, ACROSS))
    lanes = _lanes(puzzle, owners)
    if isinstance(lanes, Fault):
        return lanes
    drawing, is_late = [], False
    for pair, own in enumerate(nodes):
        found = _Label(puzzle, pair, own, lanes[pair]).path(deadline)
        if found is _OUT_OF_TIME:
            # Another label may still be plainly wrong.
            is_late = True
        elif isinstance(found, Fault):
            return found
        else:
            drawing.append(found)
    return _OUT_OF_TIME if is_late else drawing


def _owners(puzzle: Puzzle, rows: list[list[str]]) -> _Owners | Fault:
    board = f"the board is {puzzle.width}×{puzzle.height}"
    if len(rows) != puzzle.height:
        return Fault("wrong-size", f"The grid has {_some(len(rows), 'row')}, but {board}.")
    for number, row in enumerate(rows, 1):
        if len(row) != puzzle.width:
            return Fault("wrong-size", f"Row {number} has {_some(len(row), 'cell')}, but {board}.")
    marks = {(row, column): mark for row, marks in enumerate(rows) for column, mark in enumerate(marks)}
    meanings, geometry = pairs_marked(puzzle, marks), puzzle.geometry
    for cell, mark in marks.items():
        if mark not in meanings and cell not in geometry.bridges and cell not in geometry.holes:
            message = f"No pair has the label {shorten(mark)}, which is at {cell_name(cell)}."
            return Fault("unknown-label", message, (cell,))
    owners = {cell: pair for cell, mark in marks.items() if (pair := meanings.get(mark)) is not None}
    for pair, label in enumerate(puzzle.names):
        for end in puzzle.pairs[pair]:
            if owners.get(end) != pair:
                shown = shorten(marks[end]) or "nothing"
                return Fault("wrong-end", f"The end of {label} at {cell_name(end)} shows {shown}.", (end,))
    for hole in filter(owners.__contains__, puzzle.holes):
        message = f"Path {puzzle.names[owners[hole]]} is on the hole at {cell_name(hole)}."
        return Fault("on-hole", message, (hole,))
    return owners


def _lanes(puzzle: Puzzle, owners: _Owners) -> list[list[list[Node | None]]] | Fault:
    """For each pair, and each bridge that it may cross, the lanes that it may take. None is to take neither.

    A bridge shows either of its paths, or any mark that is not a label.
    """
    choices: list[list[list[Node | None]]] = [[] for _ in puzzle.pairs]
    for bridge in puzzle.bridges:
        lanes_of: dict[int, list[Node | None]] = {}
        for lane in (*bridge, ACROSS), (*bridge, DOWN):
            banks = [owners.get(bank) for bank in _banks(puzzle, lane)]
            if len(banks) == 2 and banks[0] == banks[1] and banks[0] is not None:
                lanes_of.setdefault(banks[0], []).append(lane)
        shown = owners.get(bridge)
        if shown is not None and shown not in lanes_of:
            message = (
                f"Path {puzzle.names[shown]} does not go straight over the bridge at {cell_name(bridge)}."
            )
            return Fault("bridge-turn", message, (bridge,))
        for pair, lanes in lanes_of.items():
            choices[pair].append(lanes if puzzle.rules.fill or pair == shown else [*lanes, None])
    return choices


def _banks(puzzle: Puzzle, lane: Node) -> list[Cell]:
    """The cells that a lane leads to, beyond any more bridges."""
    geometry, reached = puzzle.geometry, [lane]
    for node in reached:
        if node[:2] in geometry.bridges:
            reached += [other for other in geometry.node_neighbours(node) if other not in reached]
    return [node[:2] for node in reached if node[:2] not in geometry.bridges]


class _Label:
    """The cells that show one label. Its path must pass through them all, whatever the other paths do."""

    def __init__(self, puzzle: Puzzle, pair: int, nodes: list[Node], lanes: list[list[Node | None]]) -> None:
        self._puzzle, self._name, self._ends = puzzle, puzzle.names[pair], puzzle.pairs[pair]
        self._nodes, self._lanes = nodes, lanes
        self._start, self._goal = ((*end, ACROSS) for end in self._ends)

    def path(self, deadline: float) -> Path | Fault:
        widest = self._region([lane for lanes in self._lanes for lane in lanes])
        reached = self._reached(widest)
        if self._goal not in reached:
            return unjoined(self._name, self._ends)
        if strays := tuple(node[:2] for node in self._nodes if node not in reached):
            message = f"The cell at {cell_name(strays[0])} is cut off from path {self._name}."
            return Fault("no-drawing", message, strays)
        if len(reached) == len(widest) and not any(self._crowded(widest)):
            return tuple(node[:2] for node in reached)
        found = finish(until(deadline, self._search()))
        return _OUT_OF_TIME if found is None else found or self._why_not(widest)

    def _search(self) -> Steps[Path]:
        for region in map(self._region, product(*self._lanes)):
            yield
            if len(self._reached(region)) == len(region):
                puzzle, (top, left) = self._as_puzzle(region)
                for (path,) in (yield from search(puzzle, most=1)):
                    return tuple((row + top, column + left) for row, column in path)
        return ()

    def _region(self, lanes: Sequence[Node | None]) -> _Region:
        nodes = dict.fromkeys([*self._nodes, *filter(None, lanes)])
        around = self._puzzle.geometry.node_neighbours
        return {node: [other for other in around(node) if other in nodes] for node in nodes}

    def _reached(self, region: _Region) -> list[Node]:
        """In order of distance from the first end."""
        reached, seen = [self._start], {self._start}
        for node in reached:
            reached += [other for other in region[node] if other not in seen]
            seen.update(region[node])
        return reached

    def _crowded(self, region: _Region) -> Iterator[Node]:
        """The nodes with more neighbours of their own than a path can join them to."""
        return (node for node, others in region.items() if len(others) > 2 - (node[:2] in self._ends))

    def _as_puzzle(self, region: _Region) -> tuple[Puzzle, Cell]:
        """One pair that must fill the region, on a board cut down to fit it, and that board's corner.

        A lane becomes a cell, with walls along its sides.
        """
        whole, onward = self._puzzle, {node[:2]: {other[:2] for other in region[node]} for node in region}
        rows, columns = zip(*onward, strict=True)
        # An even number of columns is cut off, as the odd columns of a hex board sit higher.
        top, left = min(rows), min(columns) - (whole.grid == "hex") * (min(columns) % 2)
        box = range(top, max(rows) + 1), range(left, max(columns) + 1)

        def moved(cells: Iterable[Cell]) -> Any:
            return tuple((row - top, column - left) for row, column in cells)

        sides = ((cell, other) for cell in onward for other in whole.geometry.around(cell) if other in onward)
        puzzle = Puzzle(
            len(box[1]),
            len(box[0]),
            (moved(self._ends),),
            holes=moved(cell for cell in product(*box) if cell not in onward),
            walls=tuple(moved((cell, other)) for cell, other in sides if other not in onward[cell]),
            grid=whole.grid,
            warps=tuple(moved(warp) for warp in whole.warps if all(map(onward.__contains__, warp))),
            rules=Rules(fill=True, touch=whole.rules.touch),
        )
        return puzzle, (top, left)

    def _why_not(self, region: _Region) -> Fault:
        if not self._puzzle.rules.touch:
            for node in self._crowded(region):
                return touching(self._name, node[:2], *[other[:2] for other in region[node]])
        message = f"No path between the ends of {self._name} passes through every cell that shows it."
        return Fault("no-drawing", message, tuple(node[:2] for node in self._nodes))


def _some(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"
