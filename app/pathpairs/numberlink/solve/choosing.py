"""The one place where an engine is chosen."""

from collections.abc import Collection, Sequence

from pathpairs.numberlink.geometry import Node
from pathpairs.numberlink.puzzle import Puzzle
from pathpairs.numberlink.solve.engine import Engine
from pathpairs.numberlink.solve.square.engine import SquareEngine
from pathpairs.support.steps import Steps


def engine_for(
    puzzle: Puzzle, heads: Sequence[tuple[Node, Node]] = (), taken: Collection[Node] = ()
) -> Steps[Engine]:
    """With `heads`, it joins those in place of the pairs, and keeps off the `taken` nodes.

    The square engine argues from the plane, which is unsound with bridges, warps or hexes.
    """
    if not puzzle.geometry.is_plain:
        from pathpairs.numberlink.solve.graph.engine import start_engine

        return (yield from start_engine(puzzle, heads, taken))
    if heads:
        pairs = tuple((one[:2], other[:2]) for one, other in heads)
        holes = *puzzle.holes, *[node[:2] for node in taken]
        puzzle = Puzzle(puzzle.width, puzzle.height, pairs, (), holes, puzzle.walls)
    return SquareEngine(puzzle)
