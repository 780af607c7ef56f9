"""The short cycles of a board, which say where a path that turns would touch itself.

    turn ─ one       A turn through `one` and `other` has the node `inner` inside it, if all four edges
      │     ┊        are open. On hexes, `one` and `other` are two sides apart; one side apart, they are
    other ┄ inner    neighbours themselves, and the turn is sharp.

A turn is filed under the first of its two exits, clockwise.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pathpairs.numberlink.bits import Layers, bit_set, mover
from pathpairs.numberlink.graph.graph import StepTable
from pathpairs.support.steps import Steps

_NODES_BETWEEN_PAUSES = 200


class Corners(NamedTuple):
    sides: Layers
    angle: int
    """The sides from a turn's first exit to its second."""
    to_inner: Callable[[int], int]
    """Moves each turn to its inner node."""
    from_inner: Callable[[int], int]
    with_inner: int
    pulled_into: int
    """The turns, at their inner nodes, that a taut path would move there if the node were empty."""
    sharp: int


def find_corners(
    steps: StepTable, sides: Layers, remoteness: Mapping[int, tuple[int, int]]
) -> Steps[Corners]:
    """Paths are pulled towards the least remote node. No two nodes may be equally remote."""
    count, size = sides.count, sides.size
    angle = count // 2 - 1
    inner_of, pulled_into, sharp = {}, [], []
    for done, (node, onward) in enumerate(steps.items(), 1):
        for side, one in onward.items():
            second = (side + angle) % count
            inner = steps[one].get(second)
            if inner is not None and second in onward and steps[onward[second]].get(side) == inner:
                inner_of[side * size + node] = side * size + inner
                if remoteness[inner] < remoteness[node]:
                    pulled_into.append(side * size + inner)
            if onward.get((side + 1) % count) in steps[one].values():
                sharp.append(side * size + node)
        if done % _NODES_BETWEEN_PAUSES == 0:
            yield
    from_inner = mover({inner: turn for turn, inner in inner_of.items()})
    return Corners(
        sides, angle, mover(inner_of), from_inner, from_inner(-1), bit_set(pulled_into), bit_set(sharp)
    )
