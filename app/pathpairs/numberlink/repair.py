"""Make it unique: change a puzzle a little, so that one chosen answer becomes its only one.

Each rival answer that turns up rules out the changes that would leave it standing, so few are ever searched.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain, count, islice, pairwise
from math import inf
from string import ascii_lowercase, ascii_uppercase
from time import perf_counter
from typing import TypeAlias

from pathpairs.errors import PuzzleError
from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.puzzle import Cell, Path, Puzzle, Rules, Solution
from pathpairs.numberlink.solving import search, solve_steps
from pathpairs.steps import Steps, relay

_Rival: TypeAlias = frozenset[tuple[Cell, Cell, Cell]]
"""Another answer, as the steps of its lines: the line's root, from, and to."""

# Patience is in seconds of searching. A change that is slow to prove gives way to a further one.
_FIRST_PATIENCE, _LATER_PATIENCE = 2.0, 0.1
_FIRST_TRIES, _LATER_TRIES = 24, 3
_FEW_CHANGES = 3
# An open board needs dozens of changes. Past these many seconds, finishing matters more than the fewest.
_CHOOSING_SECONDS, _PRUNING_SECONDS = 3.0, 1.5


@dataclass(frozen=True)
class Repair:
    """A puzzle that is proved to have just this solution. New pairs come after the old ones."""

    puzzle: Puzzle
    solution: Solution


@dataclass(frozen=True)
class _Draft(Repair):
    roots: tuple[Cell, ...]
    """Where each line started before any cut, so that rivals of different drafts can be compared."""

    def with_lines(self, lines: Solution, root: Cell) -> "_Draft":
        labels = (*self.puzzle.labels, _free_label(self.puzzle.labels))
        puzzle = replace(self.puzzle, pairs=tuple((line[0], line[-1]) for line in lines), labels=labels)
        return _Draft(puzzle, lines, (*self.roots, root))

    def rival(self, other: Solution) -> _Rival:
        lines = zip(self.roots, _from_first_ends(self.puzzle, other), strict=True)
        return frozenset((root, *step) for root, line in lines for step in pairwise(line))


@dataclass(frozen=True)
class _Cut:
    """One line becomes two pairs."""

    root: Cell
    before: Cell
    after: Cell

    def stops(self, rival: _Rival) -> bool:
        return (self.root, self.before, self.after) not in rival

    def apply(self, draft: _Draft) -> _Draft:
        for index, line in enumerate(draft.solution):
            if self.after in line:
                place = line.index(self.after)
                lines = (*draft.solution[:index], line[:place], *draft.solution[index + 1 :], line[place:])
                return draft.with_lines(lines, self.root)
        return draft


@dataclass(frozen=True)
class _NewLine:
    """A new pair takes up cells that the answer leaves empty."""

    cells: Path

    def stops(self, rival: _Rival) -> bool:
        return any(cell in self.cells for _, _, cell in rival)

    def apply(self, draft: _Draft) -> _Draft:
        return draft.with_lines((*draft.solution, self.cells), self.cells[0])


@dataclass(frozen=True)
class _Wall:
    """The last resort, where lines are too short to cut."""

    one: Cell
    other: Cell

    def stops(self, rival: _Rival) -> bool:
        return any({here, there} == {self.one, self.other} for _, here, there in rival)

    def apply(self, draft: _Draft) -> _Draft:
        return replace(
            draft, puzzle=replace(draft.puzzle, walls=(*draft.puzzle.walls, (self.one, self.other)))
        )


_Change: TypeAlias = _Cut | _NewLine | _Wall


@dataclass
class _Prover:
    """Looks for other answers, and counts the seconds spent on that, which a pause does not add to."""

    rules: Rules
    seconds: float = 0.0

    @property
    def is_late(self) -> bool:
        return self.seconds > _CHOOSING_SECONDS

    def rivals(self, draft: _Draft, patience: float) -> Steps[list[_Rival] | None]:
        """An empty list is a proof that there are none. None means that patience ran out."""
        steps, deadline = search(draft.puzzle, self.rules), self.seconds + patience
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


def repair_steps(puzzle: Puzzle, rules: Rules, keep: Solution | None = None) -> Steps[Repair]:
    """Keep the given answer, or else a clean one if there is one. A unique puzzle comes back unchanged."""
    answer = keep or (yield from _best_answer(puzzle, rules))
    if fault := find_fault(puzzle, answer, rules):
        raise PuzzleError(f"The answer to keep is not a solution. {fault}")
    start = _Draft(puzzle, _from_first_ends(puzzle, answer), tuple(first for first, _ in puzzle.pairs))
    changes = yield from _enough_changes(start, _Prover(rules))
    pruner = _Prover(rules)
    for change in changes[:-1]:
        if pruner.seconds > _PRUNING_SECONDS:
            break
        fewer = [other for other in changes if other is not change]
        if (yield from pruner.rivals(_changed(start, fewer), _LATER_PATIENCE)) == []:
            changes = fewer
    draft = _changed(start, changes)
    return Repair(draft.puzzle, draft.solution)


def _best_answer(puzzle: Puzzle, rules: Rules) -> Steps[Solution]:
    result = yield from relay(solve_steps(puzzle, rules), lambda _: None)
    if not result.solutions:
        raise PuzzleError("The puzzle has no solution, so there is none to make unique.")
    return result.solutions[0]


def _enough_changes(draft: _Draft, prover: _Prover) -> Steps[list[_Change]]:
    changes: list[_Change] = []
    rivals: list[_Rival] = []
    gave_up = False
    while True:
        early = len(changes) < _FEW_CHANGES and not (gave_up or prover.is_late)
        options = _options(draft)
        patience = _FIRST_PATIENCE if early else _LATER_PATIENCE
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
    return [*_new_lines(draft), *_cuts(draft)]


def _stopping_most(options: list[_Change], rivals: list[_Rival]) -> Steps[_Change]:
    scores = []
    for option in options:
        scores.append(sum(map(option.stops, rivals)))
        yield None
    return options[scores.index(max(scores))]


def _cuts(draft: _Draft) -> list[_Change]:
    """The most even cuts of the longest lines come first: they give least away."""
    cuts = [
        (min(place, len(line) - place), _Cut(root, line[place - 1], line[place]))
        for root, line in zip(draft.roots, draft.solution, strict=True)
        for place in range(2, len(line) - 1)
    ]
    return [cut for _, cut in sorted(cuts, key=lambda entry: -entry[0])]


def _new_lines(draft: _Draft) -> list[_Change]:
    """Lines through the empty cells, the longest first."""
    free = dict.fromkeys(draft.puzzle.cells())
    for cell in chain(*draft.solution):
        del free[cell]
    lines = []
    while free:
        line = tuple(_wander(draft.puzzle, free))
        lines += [line] if len(line) > 1 else []
    return [_NewLine(line) for line in sorted(lines, key=len, reverse=True)]


def _wander(puzzle: Puzzle, free: dict[Cell, None]) -> Iterator[Cell]:
    """Take cells from `free` one after another, never coming back beside the line."""
    beside: set[Cell] = set()
    onward = [next(iter(free))]
    while onward:
        cell = onward[0]
        del free[cell]
        yield cell
        onward = [other for other in puzzle.neighbours(cell) if other in free and other not in beside]
        beside.update(onward)


def _walls(draft: _Draft, rival: _Rival) -> list[_Change]:
    used = {frozenset(step) for line in draft.solution for step in pairwise(line)}
    return [_Wall(here, there) for _, here, there in sorted(rival) if frozenset((here, there)) not in used]


def _changed(draft: _Draft, changes: list[_Change]) -> _Draft:
    return reduce(lambda so_far, change: change.apply(so_far), changes, draft)


def _from_first_ends(puzzle: Puzzle, solution: Solution) -> Solution:
    lines = zip(puzzle.pairs, solution, strict=True)
    return tuple(tuple(line if line[0] == first else line[::-1]) for (first, _), line in lines)


def _free_label(labels: Sequence[str]) -> str:
    """One of the same kind as the others."""
    if all(map(str.isdigit, labels)):
        letters = ""
    elif all(map(str.islower, labels)):
        letters = ascii_lowercase + ascii_uppercase
    else:
        letters = ascii_uppercase + ascii_lowercase
    return next(label for label in chain(letters, map(str, count(1))) if label not in labels)
