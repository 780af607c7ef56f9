"""The puzzles that a picture might show, the likeliest first. The solver chooses among them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from pathpairs.numberlink.photo.contents import Contents
from pathpairs.numberlink.photo.layout import Layout
from pathpairs.numberlink.photo.outline import flood
from pathpairs.numberlink.photo.pairing import Pairing
from pathpairs.numberlink.puzzle import Cell, Puzzle, Wall

_MOST_SWAPS = 8


@dataclass(frozen=True)
class Candidate:
    puzzle: Puzzle
    caveat: str = ""
    """Set when the picture itself speaks against it."""
    cells: tuple[Cell, ...] = ()
    """What the caveat is about."""


def candidates(layout: Layout, contents: Contents, pairing: Pairing) -> Iterator[Candidate]:
    grid = Puzzle(layout.width, layout.height, pairing.pairs, grid="hex" if layout.is_hex else "square")
    hole_sets = [layout.outside | contents.filled]
    if notches := layout.unclosed - contents.ends.keys():
        hole_sets.insert(0 if layout.outside and not layout.walls else 1, hole_sets[0] | notches)
    wall_sets = dict.fromkeys([layout.walls, layout.walls | layout.faint_walls])
    shaped = [_shaped(grid, contents, holes, walls) for holes, walls in product(hole_sets, wall_sets)]
    warps = tuple(
        warp for warp in _every_warp(layout) if warp in layout.warps and hole_sets[0].isdisjoint(warp)
    )
    readings = [replace(puzzle, warps=warps) for puzzle in shaped]
    first = readings[0]
    bridges = tuple(contents.strange.difference(first.holes))
    yield from map(Candidate, readings)
    if bridges and not layout.is_hex and len(bridges) < layout.width * layout.height / 5:
        yield Candidate(replace(first, bridges=bridges))
    for swap in pairing.swaps[:_MOST_SWAPS]:
        yield Candidate(replace(first, pairs=pairing.after(swap)))
    if warps:
        # A frame may be faint in places. If the board is sound without its warps, they are in doubt.
        yield Candidate(shaped[0])
    if first.walls or first.holes:
        blocked = tuple({*first.holes, *(cell for wall in first.walls for cell in wall)})
        yield Candidate(grid, "What look like walls or holes have been left out.", blocked)
    if not (warps or layout.is_hex) and min(layout.width, layout.height) >= 3:
        yield Candidate(
            replace(first, warps=_every_warp(layout)), "It has been read as a board with warps on every side."
        )


def _shaped(grid: Puzzle, contents: Contents, holes: frozenset[Cell], walls: frozenset[Wall]) -> Puzzle:
    """A walled region with no end in it is a hole too. A wall beside a hole is just its outline."""
    walled = replace(grid, holes=tuple(holes - contents.ends.keys()), walls=tuple(walls))
    cells = flood(contents.ends, walled.neighbours)
    return replace(
        grid,
        holes=tuple(set(grid.cells()) - cells),
        walls=tuple(wall for wall in walls if cells.issuperset(wall)),
    )


def _every_warp(layout: Layout) -> tuple[Wall, ...]:
    across = [((row, 0), (row, layout.width - 1)) for row in range(layout.height)]
    return (*across, *(((0, column), (layout.height - 1, column)) for column in range(layout.width)))
