"""Where each variant puts its feature, and how to tell that a solution needs it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, combinations, islice, pairwise
from math import isqrt
from typing import Any, NamedTuple, TypeAlias

from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.generate.board import SHORTEST_SIDE
from pathpairs.numberlink.generate.spare_walls import parting_walls
from pathpairs.numberlink.geometry import Cell, Edge, Geometry
from pathpairs.numberlink.puzzle import CLEAN, Puzzle, Solution
from pathpairs.support.dice import Dice

Features: TypeAlias = dict[str, Any]
"""Arguments for both `Geometry` and `Puzzle`."""

LONGEST_SIDE = 14
_LONGEST_RUN = 3
_MOST_SETS_TRIED, _SETS_BETWEEN_PAUSES = 10_000, 200


class Variant(NamedTuple):
    place: Callable[[int, int, Dice], Features]
    """From the width and the height."""
    is_needed: Callable[[Geometry, Solution], bool]
    """True only if, without the feature, this would not be the one solution."""


def _edges(solution: Solution) -> list[Edge]:
    return [edge for path in solution for edge in pairwise(path)]


def _place_walls(width: int, height: int, dice: Dice) -> Features:
    """Straight runs that never meet, so none shuts a region off or makes a dead end."""
    walls: list[Edge] = []
    posts: set[Cell] = set()
    runs = _run_count(width, height)
    while runs:
        down = dice.below(2)
        row, column, length = dice.below(height + 1), dice.below(width + 1), 1 + dice.below(_LONGEST_RUN)
        run = [(row + down * step, column + (1 - down) * step) for step in range(length + 1)]
        if all(0 < r < height and 0 < c < width for r, c in run) and posts.isdisjoint(run):
            walls += [((r - 1 + down, c - down), (r, c)) for r, c in run[:-1]]
            posts.update(run)
            runs -= 1
    return {"walls": walls}


def _run_count(width: int, height: int) -> int:
    return 1 + width * height // 30


def generated_walls(puzzle: Puzzle, solution: Solution) -> Iterator[frozenset[Edge] | None]:
    """The sets of these walls that could be a generated board's, the largest first, with None as a pause."""
    width, height = puzzle.width, puzzle.height
    if not (
        puzzle.geometry.is_plain
        and not puzzle.holes
        and SHORTEST_SIDE <= min(width, height) <= max(width, height) <= LONGEST_SIDE
        and min(map(len, solution)) > 2
        and _needs_walls(puzzle.geometry, solution)
        and not find_fault(puzzle.under(CLEAN), solution)
    ):
        return
    parting = parting_walls(puzzle, solution)
    others = [wall for wall in puzzle.walls if wall not in parting]
    counts = range(min(len(others), _LONGEST_RUN * _run_count(width, height) - len(parting)), -1, -1)
    choices = chain.from_iterable(combinations(others, count) for count in counts)
    for tried, choice in enumerate(islice(choices, _MOST_SETS_TRIED), 1):
        if _could_be_placed(sorted(walls := parting.union(choice)), width, height):
            yield walls
        elif tried % _SETS_BETWEEN_PAUSES == 0:
            yield None


def _could_be_placed(walls: Sequence[Edge], width: int, height: int) -> bool:
    """The walls are sorted, so each run is met from its first post."""
    runs: dict[tuple[Cell, int], list[Cell]] = {}
    for before, (row, column) in walls:
        down = column - before[1]
        post = row + down, column + 1 - down
        runs[post, down] = [*runs.pop(((row, column), down), [(row, column)]), post]
    posts = [post for run in runs.values() for post in run]
    return (
        len(runs) == _run_count(width, height)
        and max(map(len, runs.values())) <= _LONGEST_RUN + 1
        and len(set(posts)) == len(posts)
        and all(0 < row < height and 0 < column < width for row, column in posts)
    )


def _needs_walls(geometry: Geometry, solution: Solution) -> bool:
    """A path turns back round a wall's tip. Without it, the path beyond could take over the two cells.

    ┌───┐      ┌┐ ┌┐
    │┌─┐│      │└─┘│
    ││┃││      │┌─┐│
    """
    edges = set(_edges(solution))
    for path in solution:
        for before, one, other, after in zip(path, path[1:], path[2:], path[3:], strict=False):
            if after in geometry.around(before):
                down, right = one[0] - before[0], one[1] - before[1]
                beyond = (one[0] + down, one[1] + right), (other[0] + down, other[1] + right)
                if beyond in edges or beyond[::-1] in edges:
                    return True
    return False


def _place_bridges(width: int, height: int, dice: Dice) -> Features:
    """Off the rim, and far enough apart that no cell is beside two."""
    sites = [(row, column) for row in range(1, height - 1) for column in range(1, width - 1)]
    bridges = []
    for _ in range(1 + (width * height + dice.below(30) - 25) // 45):
        row, column = bridge = dice.pick(sites)
        sites = [(r, c) for r, c in sites if abs(r - row) + abs(c - column) > 2]
        bridges.append(bridge)
    return {"bridges": bridges}


def _place_warps(width: int, height: int, dice: Dice) -> Features:
    seams = [((row, 0), (row, width - 1)) for row in range(1, height - 1)]
    seams += [((0, column), (height - 1, column)) for column in range(1, width - 1)]
    dice.shuffle(seams)
    return {"warps": seams[: isqrt(width * height) // 3 + dice.below(2)]}


def _needs_warps(geometry: Geometry, solution: Solution) -> bool:
    """At least half of them are used."""
    used = sum(geometry.is_warp(*edge) for edge in _edges(solution))
    return 2 * used >= len(geometry.warps) // 2


def _needs_hexes(_: Geometry, solution: Solution) -> bool:
    return any(one[0] != other[0] and one[1] != other[1] for one, other in _edges(solution))


BY_NAME = {
    "walls": Variant(_place_walls, _needs_walls),
    # Filling both lanes of a bridge puts its cell in two paths.
    "bridges": Variant(_place_bridges, lambda *_: True),
    "warps": Variant(_place_warps, _needs_warps),
    "hexes": Variant(lambda *_: {"grid": "hex"}, _needs_hexes),
}
VARIANTS = tuple(BY_NAME)
