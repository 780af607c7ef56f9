"""The repair that keeps every end: add pairs until one chosen solution is the only one.

Each rival that turns up rules out the changes that would leave it standing, so few are ever searched.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain, islice, pairwise
from math import inf
from time import perf_counter
from typing import TypeAlias

from pathpairs.numberlink.puzzle import MAX_PAIRS, Cell, Path, Puzzle, Solution
from pathpairs.numberlink.repair.result import Repair, Repairing, free_label
from pathpairs.numberlink.solve import search
from pathpairs.support.steps import Steps

_Rival: TypeAlias = frozenset[tuple[Cell, Cell, Cell]]
"""Another solution, as the steps of its paths: the path's root, from, and to."""

# Patience is in seconds of searching. A change that is slow to prove gives way to a further one.
_FIRST_PATIENCE, _LATER_PATIENCE = 2.0, 0.1
# Past this many cells even an easy proof takes longer, so patience grows with the board.
_CELLS_FOR_MORE_PATIENCE = 400
_FIRST_TRIES, _LATER_TRIES = 24, 3
_FEW_CHANGES = 3
# An open board needs dozens of changes. Past these many seconds, finishing matters more than the fewest.
_CHOOSING_SECONDS, _PRUNING_SECONDS = 3.0, 1.5


@dataclass(frozen=True)
class _Draft(Repair):
    roots: tuple[Cell, ...]
    """Where each path started before any cut, so that rivals of different drafts can be compared."""

    def with_paths(self, paths: Solution, root: Cell) -> "_Draft":
        labels = (*self.puzzle.labels, free_label(self.puzzle.labels))
        puzzle = replace(self.puzzle, pairs=tuple((path[0], path[-1]) for path in paths), labels=labels)
        return _Draft(puzzle, paths, (*self.roots, root))

    def as_repair(self) -> Repair:
        return Repair(self.puzzle, self.solution)

    def rival(self, other: Solution) -> _Rival:
        paths = zip(self.roots, _from_first_ends(self.puzzle, other), strict=True)
        return frozenset((root, *step) for root, path in paths for step in pairwise(path))


@dataclass(frozen=True)
class _Cut:
    """One path becomes two pairs."""

    root: Cell
    before: Cell
    after: Cell

    def stops(self, rival: _Rival) -> bool:
        return (self.root, self.before, self.after) not in rival

    def apply(self, draft: _Draft) -> _Draft:
        for index, path in enumerate(draft.solution):
            if self.after in path:
                place = path.index(self.after)
                paths = (*draft.solution[:index], path[:place], *draft.solution[index + 1 :], path[place:])
                return draft.with_paths(paths, self.root)
        return draft


@dataclass(frozen=True)
class _NewPath:
    """A new pair takes up cells that the solution leaves empty."""

    cells: Path

    def stops(self, rival: _Rival) -> bool:
        return any(cell in self.cells for _, _, cell in rival)

    def apply(self, draft: _Draft) -> _Draft:
        return draft.with_paths((*draft.solution, self.cells), self.cells[0])


@dataclass(frozen=True)
class _Wall:
    """The last resort, where paths are too short to cut."""

    one: Cell
    other: Cell

    def stops(self, rival: _Rival) -> bool:
        return any({here, there} == {self.one, self.other} for _, here, there in rival)

    def apply(self, draft: _Draft) -> _Draft:
        return replace(
            draft, puzzle=replace(draft.puzzle, walls=(*draft.puzzle.walls, (self.one, self.other)))
        )


_Change: TypeAlias = _Cut | _NewPath | _Wall


@dataclass
class _Prover:
    """Looks for other solutions, and counts the seconds spent on that, which a pause does not add to."""

    allowance: float
    seconds: float = 0.0

    @property
    def is_late(self) -> bool:
        return self.seconds > self.allowance

    def rivals(self, draft: _Draft, patience: float) -> Steps[list[_Rival] | None]:
        """An empty list is a proof that there are none. None means that patience ran out."""
        area = draft.puzzle.width * draft.puzzle.height
        patience = max(patience, _LATER_PATIENCE * area / _CELLS_FOR_MORE_PATIENCE)
        steps, deadline = search(draft.puzzle), self.seconds + patience
        while self.seconds < deadline:
            yield None
            started = perf_counter()
            try:
                next(steps)
            except StopIteration as done:
                kept = draft.rival(draft.solution)
                return [rival for rival in map(draft.rival, done.value) if rival != kept]
            finally:
                self.seconds += perf_counter() - started
        return None


def add_pairs(puzzle: Puzzle, solution: Solution, time_limit: float) -> Repairing:
    """New pairs come after the old ones. The time limit only sets the pace: the caller enforces it."""
    start = _Draft(puzzle, _from_first_ends(puzzle, solution), tuple(first for first, _ in puzzle.pairs))
    changes = yield from _enough_changes(start, _Prover(min(_CHOOSING_SECONDS, time_limit / 3)))
    yield _changed(start, changes).as_repair()
    pruner = _Prover(_PRUNING_SECONDS)
    for change in changes[:-1]:
        if pruner.is_late:
            break
        fewer = [other for other in changes if other is not change]
        if (yield from pruner.rivals(_changed(start, fewer), _LATER_PATIENCE)) == []:
            changes = fewer
    return _changed(start, changes).as_repair()


def _enough_changes(draft: _Draft, prover: _Prover) -> Steps[list[_Change]]:
    changes: list[_Change] = []
    rivals: list[_Rival] = []
    gave_up = False
    while True:
        early = len(changes) < _FEW_CHANGES and not (gave_up or prover.is_late)
        options = _options(draft)
        patience = min(_FIRST_PATIENCE, prover.allowance) if early else _LATER_PATIENCE
        found = yield from prover.rivals(draft, patience if options else inf)
        if found == []:
            return changes
        rivals += found or []
        if found and not any(option.stops(found[0]) for option in options):
            options = _walls(draft, found[0])
        promising = (option for option in options if all(map(option.stops, rivals)))
        for option in islice(promising, _FIRST_TRIES if early else _LATER_TRIES):
            if found is None or prover.is_late:
                break
            found = yield from prover.rivals(option.apply(draft), patience)
            if found == []:
                return [*changes, option]
            rivals += found or []
        gave_up = gave_up or found is None
        for _ in range(1 + len(changes) // 8 if prover.is_late else 1):
            best = yield from _stopping_most(options, rivals)
            changes.append(best)
            draft = best.apply(draft)
            rivals = [rival for rival in rivals if not best.stops(rival)]
            if not (options := _options(draft)):
                break


def _options(draft: _Draft) -> list[_Change]:
    """Each adds a pair."""
    return [*_new_paths(draft), *_cuts(draft)] if len(draft.solution) < MAX_PAIRS else []


def _stopping_most(options: list[_Change], rivals: list[_Rival]) -> Steps[_Change]:
    scores = []
    for option in options:
        scores.append(sum(map(option.stops, rivals)))
        yield None
    return options[scores.index(max(scores))]


def _cuts(draft: _Draft) -> list[_Change]:
    """The most even cuts of the longest paths come first: they give least away."""
    bridges = draft.puzzle.geometry.bridges
    cuts = [
        (min(place, len(path) - place), _Cut(root, path[place - 1], path[place]))
        for root, path in zip(draft.roots, draft.solution, strict=True)
        for place in range(2, len(path) - 1)
        if bridges.isdisjoint(path[place - 1 : place + 1])
    ]
    return [cut for _, cut in sorted(cuts, key=lambda entry: -entry[0])]


def _new_paths(draft: _Draft) -> list[_Change]:
    """Paths through the empty cells, the longest first."""
    free = dict.fromkeys(draft.puzzle.cells())
    for cell in chain(*draft.solution, draft.puzzle.bridges):
        free.pop(cell, None)
    paths = []
    while free:
        path = tuple(_wander(draft.puzzle, free))
        paths += [path] if len(path) > 1 else []
    return [_NewPath(path) for path in sorted(paths, key=len, reverse=True)]


def _wander(puzzle: Puzzle, free: dict[Cell, None]) -> Iterator[Cell]:
    """Take cells from `free` one after another, never coming back beside the path."""
    beside: set[Cell] = set()
    onward = [next(iter(free))]
    while onward:
        cell = onward[0]
        del free[cell]
        yield cell
        onward = [other for other in puzzle.neighbours(cell) if other in free and other not in beside]
        beside.update(onward)


def _walls(draft: _Draft, rival: _Rival) -> list[_Change]:
    used = {frozenset(step) for path in draft.solution for step in pairwise(path)}
    return [_Wall(here, there) for _, here, there in sorted(rival) if frozenset((here, there)) not in used]


def _changed(draft: _Draft, changes: list[_Change]) -> _Draft:
    return reduce(lambda so_far, change: change.apply(so_far), changes, draft)


def _from_first_ends(puzzle: Puzzle, solution: Solution) -> Solution:
    paths = zip(puzzle.pairs, solution, strict=True)
    return tuple(tuple(path if path[0] == first else path[::-1]) for (first, _), path in paths)
