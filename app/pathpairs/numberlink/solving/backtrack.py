"""The exhaustive search: deduce, then try an edge both ways."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solving.colours import Colours
from pathpairs.numberlink.solving.grid import Grid, Line, positions
from pathpairs.numberlink.solving.shapes import Edges, Shapes


def drawings(
    grid: Grid, rules: Rules, taut: bool = False, drawn: Sequence[Line] = ()
) -> Iterator[list[Line] | None]:
    shapes, colours, stride = Shapes(grid, rules, taut), Colours(grid, rules.touch), grid.stride
    off = [grid.padded, grid.padded]
    for line in drawn:
        for a, b in pairwise(line):
            off[abs(a - b) == stride] &= ~(1 << min(a, b))
    start: Edges = grid.right, grid.down, off[0], off[1]
    stack = [(start, shapes.start, colours.start, 0)]
    weights, bump = [1.0] * grid.size, 1.0
    while stack:
        yield None
        edges, planes, paint, head = stack.pop()
        failed = True
        while (shaped := shapes.settle(edges, planes)) and (painted := colours.settle(shaped[0], paint)):
            planes, (edges, paint) = shaped[1], painted
            if edges == shaped[0]:
                failed = False
                break
        if failed:
            bump += 1
            weights[head] += bump
            continue
        right, down = edges[0] & edges[2], edges[1] & edges[3]
        if not right | down:
            yield grid.trace(edges[0], edges[1])
            continue
        head = max(
            positions((right | right << 1 | down | down << stride) & paint[2]), key=weights.__getitem__
        )
        across, upright = right & (1 << head | 1 << head - 1), down & (1 << head | 1 << head - stride)
        across &= -across
        upright = 0 if across else upright & -upright
        stack.append(((edges[0] ^ across, edges[1] ^ upright, edges[2], edges[3]), planes, paint, head))
        stack.append(((edges[0], edges[1], edges[2] ^ across, edges[3] ^ upright), planes, paint, head))
