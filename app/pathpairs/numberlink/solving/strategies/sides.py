"""Decide which side of each end every line passes, and only then draw.

Few layouts fit through the board's narrow places, and the engine settles most of those without a guess.
"""

from collections import deque
from collections.abc import Generator

from pathpairs.numberlink.puzzle import CLEAN, Rules
from pathpairs.numberlink.solving.engine.backtrack import Drawings, Engine
from pathpairs.numberlink.solving.engine.grid import Drawing, Grid
from pathpairs.numberlink.solving.engine.state import Style, style_of
from pathpairs.numberlink.solving.heuristics.redrawing import Redrawer
from pathpairs.numberlink.solving.strategies import Strategy
from pathpairs.numberlink.solving.topology.cuts import Geometry
from pathpairs.numberlink.solving.topology.layouts import Layout, LayoutSearch
from pathpairs.numberlink.solving.topology.pinning import Pinning

# Shortcutting a touch can change the layout. Taking out hairpins and dropping corners cannot.
_TAUT_WITHIN_LAYOUT = Style(fill=False, no_hairpins=True, no_touching=False, sagging=True)
# The number of unknowns grows with the square of the pairs.
_MOST_PAIRS = 80
_FIRST_ALLOWANCE = 40
_MOST_PUT_OFF = 2000
_TRIES_TO_MEND = 2


def sides(grid: Grid, rules: Rules) -> Strategy:
    if len(grid.pairs) > _MOST_PAIRS:
        return False
    geometry = Geometry(grid)
    search = LayoutSearch(geometry, (yield from geometry.cuts()))
    drafter = _Drafter(grid, rules)
    for layout in search.layouts():
        if layout:
            yield from drafter.begin(layout)
            yield from drafter.catch_up(leaving=_MOST_PUT_OFF)
        yield None
    yield from drafter.catch_up(leaving=0)
    return True


class _Drafter:
    """Draws layouts. A hard one is put off, to begin again with twice the allowance, so it blocks none."""

    def __init__(self, grid: Grid, rules: Rules) -> None:
        self._grid, self._rules = grid, rules
        self._exact, self._taut = Engine(grid, style_of(rules)), Engine(grid, _TAUT_WITHIN_LAYOUT)
        self._pinning, self._mender = Pinning(grid, self._exact.lanes), Redrawer(grid, rules)
        self._put_off: deque[tuple[Layout, int]] = deque()

    def begin(self, layout: Layout, allowance: int = _FIRST_ALLOWANCE) -> Drawings:
        drawings = self._drawings(layout)
        for _ in range(allowance):
            try:
                yield next(drawings)
            except StopIteration:
                return
        self._put_off.append((layout, allowance * 2))

    def catch_up(self, leaving: int) -> Drawings:
        while len(self._put_off) > leaving:
            yield from self.begin(*self._put_off.popleft())

    def _drawings(self, layout: Layout) -> Drawings:
        pinned = self._pinning.rule_for(layout)
        if self._rules != CLEAN:
            slack = yield from self._until_slack(self._taut.drawings(extra_rule=pinned))
            if not slack:
                return
            yield from self._mender.mend(slack, _TRIES_TO_MEND)
        yield from self._exact.drawings(extra_rule=pinned)

    def _until_slack(self, drawings: Drawings) -> Generator[Drawing | None, None, Drawing | None]:
        for drawing in drawings:
            if drawing and self._grid.has_slack(drawing):
                return drawing
            yield drawing
        return None
