"""A puzzle without the walls and the margins that its only solution does not need."""

from collections import deque
from collections.abc import Generator, Iterable
from dataclasses import replace
from itertools import chain, islice, pairwise

from pathpairs.numberlink.check import find_fault, strictest_rules
from pathpairs.numberlink.geometry import Node
from pathpairs.numberlink.puzzle import Cell, Puzzle, Solution, Wall
from pathpairs.numberlink.solve import search
from pathpairs.support.steps import Steps

# In steps of the solver. A wall stays if doing without it is too slow to prove.
_STEPS_A_TRIAL, _STEPS_FOR_ALL_TRIALS, _STEPS_WITH_NO_WALLS = 500, 8000, 30_000
_MOST_CHOICES = 32


def without_margins(puzzle: Puzzle, solution: Solution) -> tuple[Puzzle, Solution]:
    """No outer row or column is all holes, and no wall or warp is beside a hole."""
    if not puzzle.holes:
        return puzzle, solution
    cells = set(puzzle.cells())
    rows, columns = zip(*cells, strict=True)
    top, left = min(rows), min(columns)
    if puzzle.grid == "hex":
        # The odd columns are the higher ones, so they must stay odd.
        left -= left % 2
    height, width = max(rows) + 1 - top, max(columns) + 1 - left

    def moved(some: Iterable[Cell]) -> tuple[Cell, ...]:
        shifted = ((row - top, column - left) for row, column in some)
        return tuple((row, column) for row, column in shifted if 0 <= row < height and 0 <= column < width)

    def between_cells(couples: Iterable[Wall]) -> tuple[Wall, ...]:
        return tuple((one, other) for one, other in map(moved, filter(cells.issuperset, couples)))

    cropped = replace(
        puzzle,
        width=width,
        height=height,
        pairs=between_cells(puzzle.pairs),
        holes=moved(puzzle.holes),
        walls=between_cells(puzzle.walls),
        warps=between_cells(puzzle.warps),
        bridges=moved(puzzle.bridges),
    )
    return cropped, tuple(map(moved, solution))


def parting_walls(puzzle: Puzzle, solution: Solution) -> frozenset[Wall]:
    """Those with the same path on both sides."""
    paths = [set(path) for path in solution]
    return frozenset(wall for wall in puzzle.walls if any(path.issuperset(wall) for path in paths))


def idle_walls(puzzle: Puzzle) -> frozenset[Wall]:
    """Those between ends of different pairs, where no path could go."""
    pair_at = {end: pair for pair in puzzle.pairs for end in pair}
    return frozenset((a, b) for a, b in puzzle.walls if a in pair_at and b in pair_at and b not in pair_at[a])


class WallTrials:
    """Which of a unique puzzle's walls are enough to keep its solution the only one."""

    def __init__(self, puzzle: Puzzle, solution: Solution) -> None:
        self._puzzle, self._solution = puzzle, solution
        self._rivals: list[tuple[set[Wall], Solution]] = []
        """Each with the edges that it uses."""
        self._proved = {frozenset(puzzle.walls), frozenset(puzzle.walls) - idle_walls(puzzle)}
        self._steps_left = _STEPS_FOR_ALL_TRIALS

    def _are_enough(self, walls: frozenset[Wall], most_steps: int = 0) -> Steps[bool]:
        # Where paths may not touch, a further wall can let a rival in, by parting it from itself.
        if walls in self._proved or (self._puzzle.rules.touch and any(map(walls.issuperset, self._proved))):
            return True
        yield
        trial = replace(self._puzzle, walls=tuple(walls))
        if find_fault(trial, self._solution) or any(
            walls.isdisjoint(used) and not find_fault(trial, rival) for used, rival in self._rivals
        ):
            return False
        found = yield from self._search(trial, most_steps or min(_STEPS_A_TRIAL, self._steps_left))
        if len(found) == 1:
            self._proved.add(walls)
        self._rivals += [(_edges(rival), rival) for rival in found if rival != self._solution]
        return len(found) == 1

    def with_each(self, choices: Iterable[frozenset[Wall]]) -> Generator[Puzzle | None, None, None]:
        """The puzzle with each of these sets of walls that is enough."""
        for walls in islice(choices, _MOST_CHOICES):
            if (yield from self._are_enough(walls)):
                yield replace(self._puzzle, walls=tuple(walls))

    def _search(self, trial: Puzzle, most_steps: int) -> Steps[list[Solution]]:
        """Empty if it runs out of steps."""
        searching = search(trial)
        try:
            for _ in range(most_steps):
                self._steps_left -= 1
                yield next(searching)
        except StopIteration as done:
            found: list[Solution] = done.value
            return found
        return []

    def least_walled(self) -> Generator[Puzzle | None, None, None]:
        """The puzzle with no wall to spare, in each way that there is, since two walls may do one job.

        A wall that parts a clean solution from itself lets a player reason that paths do not touch, so the
        ways that keep all such walls count as well.
        """
        puzzle, solution = self._puzzle, self._solution
        parting = parting_walls(puzzle, solution)
        if parting and not strictest_rules(puzzle, solution).touch:
            yield from self._least_with(parting)
        yield from self._least_with(frozenset())
        # This comes last, as any rival met by now settles it at once.
        if frozenset() not in self._proved and (
            yield from self._are_enough(frozenset(), _STEPS_WITH_NO_WALLS)
        ):
            yield replace(puzzle, walls=())

    def _least_with(self, kept: frozenset[Wall]) -> Generator[Puzzle | None, None, None]:
        if (yield from self._are_enough(kept)):
            yield replace(self._puzzle, walls=tuple(kept))
            return
        every = frozenset(self._puzzle.walls) - idle_walls(self._puzzle)
        waiting, seen = deque([every]), {every}
        choices: list[frozenset[Wall]] = []
        while waiting and len(choices) < _MOST_CHOICES and (self._steps_left > 0 or not choices):
            allowed = waiting.popleft()
            if not (choice := next(filter(allowed.issuperset, choices), None)):
                if not (yield from self._are_enough(allowed)):
                    continue
                choices.append(choice := (yield from self._thinned(allowed, sorted(allowed - kept))))
                yield replace(self._puzzle, walls=tuple(choice))
            # Any other choice lacks some wall of this one.
            fewer = [rest for wall in sorted(choice - kept) if (rest := allowed - {wall}) not in seen]
            seen.update(fewer)
            waiting += fewer
            self._steps_left -= 1
            yield None

    def _thinned(self, walls: frozenset[Wall], doubted: list[Wall]) -> Steps[frozenset[Wall]]:
        """Drop all the doubted walls at once, or else try each half of them."""
        if (yield from self._are_enough(fewer := walls.difference(doubted))):
            return fewer
        if half := len(doubted) // 2:
            walls = yield from self._thinned(walls, doubted[:half])
            walls = yield from self._thinned(walls, doubted[half:])
        return walls


def walls_give_it_away(puzzle: Puzzle, solution: Solution) -> bool:
    """Counting each cell's ways out solves it with its walls, and does not without them."""
    return _is_forced(puzzle, solution) and not _is_forced(replace(puzzle, walls=()), solution)


def _is_forced(puzzle: Puzzle, solution: Solution) -> bool:
    """A node with no way to spare uses them all, and a node whose edges are known uses no other."""
    geometry, ends = puzzle.geometry, set(chain(*puzzle.pairs))
    steps = [step for path in solution for step in pairwise(geometry.nodes_along(path))]
    unknown = {node: set[Node]() for step in steps for node in step}
    for one, other in steps:
        unknown[one].add(other)
        unknown[other].add(one)
    spare = {
        node: {to for to in geometry.node_neighbours(node) if not {node[:2], to[:2]} <= ends} - onward
        for node, onward in unknown.items()
    }
    waiting = list(unknown)
    while waiting:
        node = waiting.pop()
        if not (spare[node] and unknown[node]):
            for edges in spare, unknown:
                for other in edges[node] & edges.keys():
                    edges[other].remove(node)
                    waiting.append(other)
                edges[node].clear()
    return not any(unknown.values())


def _edges(solution: Solution) -> set[Wall]:
    return {(min(step), max(step)) for path in solution for step in pairwise(path)}
