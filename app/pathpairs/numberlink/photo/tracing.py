"""Join the arms in the cells into the paths that were drawn from the ends."""

from collections.abc import Collection, Iterator, Mapping
from typing import TypeAlias

from pathpairs.numberlink.geometry import Geometry
from pathpairs.numberlink.puzzle import Cell, Path, Puzzle

Links: TypeAlias = Mapping[Cell, Collection[Cell]]
"""The cells that each cell's arms point at. Some are off the board, where a path takes a warp."""


def drawn_paths(puzzle: Puzzle, links: Links) -> tuple[Path, ...]:
    """What a player could have drawn on this puzzle. A path that joins two different pairs is left out."""
    pair_at = {end: pair for pair in puzzle.pairs for end in pair}
    paths = trace(puzzle.geometry, pair_at, links)
    return tuple(path for path in paths if pair_at.get(path[-1]) in (None, pair_at[path[0]]))


def trace(geometry: Geometry, ends: Collection[Cell], links: Links) -> Iterator[Path]:
    """Each path that leaves an end, once, and as far as it runs without a fork."""

    def points_at(cell: Cell, other: Cell) -> bool:
        way = geometry.around(cell)[other]
        return (cell[0] + way.rows, cell[1] + way.columns) in links.get(cell, ())

    def steps(cell: Cell) -> list[list[Cell]]:
        """An end may hide its own arm, and a bridge's rails hide all four."""
        found = []
        for other in geometry.neighbours(cell):
            run = [cell, other]
            while run[-1] in geometry.bridges and len(run) <= len(geometry.bridges) + 1:
                onward = (node[:2] for node in geometry.node_neighbours(geometry.node(run[-1], run[-2])))
                run.append(next((each for each in onward if each != run[-2]), run[-2]))
            tips = (cell, other), (run[-1], run[-2])
            seen = [points_at(*tip) for tip in tips if tip[0] not in ends] or [
                points_at(*tip) for tip in tips
            ]
            if all(seen) and run[-1] != cell:
                found.append(run[1:])
        return found

    for end in sorted(ends):
        path, ahead = [end], steps(end)
        while len(ahead) == 1:
            longer = path + ahead[0]
            ahead = [step for step in steps(longer[-1]) if step[0] != longer[-2]]
            if len(ahead) > (longer[-1] not in ends):
                break
            path = longer
        if len(path) > 1 and (path[-1] not in ends or end < path[-1]):
            yield tuple(path)
