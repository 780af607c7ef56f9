"""Read each model of the encoding as a drawing, and then rule it out."""

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.solve.square.grid import Cells, Grid
from pathpairs.numberlink.solve.square.learning.encoding import Encoding
from pathpairs.numberlink.solve.square.learning.propagation import GIVEN, Fact
from pathpairs.numberlink.solve.square.learning.search import LearningSearch
from pathpairs.numberlink.solve.square.search import Drawings
from pathpairs.numberlink.style import Style


def learnt_drawings(grid: Grid, style: Style) -> Drawings:
    """Every drawing of this style, and perhaps some that leave empty what a stray loop filled."""
    encoding = Encoding(grid, style)
    yield from encoding.build()
    known = encoding.known

    def edges_on(facts: list[Fact]) -> Cells:
        return sum(1 << edge for edge, fact in enumerate(facts) if known.holds[fact])

    for is_decided in LearningSearch(known, encoding.promise, encoding.right + encoding.down).models():
        if not is_decided:
            yield None
            continue
        right, down = edges_on(encoding.right), edges_on(encoding.down)
        drawing = grid.trace(right, down)
        yield drawing
        # The encoding lets stray loops through. Ruling out the loop rules out every model that has it.
        if stray := grid.left_empty(drawing) & right:
            loop = grid.reach(stray & -stray, grid.left_empty(drawing))
            right, down = right & loop, down & loop
        known.go_back_to(GIVEN)
        known.forbid(
            *[encoding.right[edge] for edge in members(right)],
            *[encoding.down[edge] for edge in members(down)],
        )
