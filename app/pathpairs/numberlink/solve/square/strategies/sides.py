"""Decide which side of each end every path passes, and only then draw.

Few layouts fit through the board's narrow places, and the engine settles most of those without a guess.
"""

from collections import deque

from pathpairs.numberlink.puzzle import CLEAN, Rules
from pathpairs.numberlink.solve.engine import Drawings, Strategy
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.matching import Matching
from pathpairs.numberlink.solve.square.redrawing import Redrawer
from pathpairs.numberlink.solve.square.search import GridSearch
from pathpairs.numberlink.solve.square.topology.cuts import Plane
from pathpairs.numberlink.solve.square.topology.layouts import Layout, LayoutSearch, Progress
from pathpairs.numberlink.solve.square.topology.pinning import Pinning
from pathpairs.numberlink.style import Style, style_of

# Shortcutting a touch can change the layout. Taking out hairpins and dropping corners cannot.
_TAUT_WITHIN_LAYOUT = Style(fill=False, no_hairpins=True, no_touching=False, sagging=True)
# The number of unknowns grows with the square of the pairs.
_MOST_PAIRS = 80
_FIRST_ALLOWANCE = 40
_MOST_PUT_OFF = 2000
_TRIES_TO_MEND = 2
_EXACT_STEPS_A_TAUT_ONE = 4


def sides(
    grid: Grid, rules: Rules, progress: Progress | None = None, is_fill_in_doubt: bool = False
) -> Strategy:
    """With `is_fill_in_doubt`, each layout is searched under the chosen rules from the start as well.

    Expert seeds rest on the number of steps that this takes without the fill rule.
    """
    if len(grid.pairs) > _MOST_PAIRS:
        return False
    plane = Plane(grid)
    search = LayoutSearch(plane, (yield from plane.cuts()), progress)
    drafter = _Drafter(grid, rules, is_fill_in_doubt)
    for layout in search.layouts():
        if layout:
            yield from drafter.begin(layout)
            yield from drafter.catch_up(leaving=_MOST_PUT_OFF)
        yield None
    yield from drafter.catch_up(leaving=0)
    return True


class _Drafter:
    """Draws layouts. A hard one is put off, to begin again with twice the allowance, so it blocks none."""

    def __init__(self, grid: Grid, rules: Rules, is_fill_in_doubt: bool) -> None:
        self._grid, self._rules = grid, rules
        self._most_exact_steps = self._exact_steps = _EXACT_STEPS_A_TAUT_ONE if is_fill_in_doubt else 0
        self._exact = GridSearch(
            grid, style_of(rules), Matching(grid) if rules.fill and rules.touch else None
        )
        self._taut = GridSearch(grid, _TAUT_WITHIN_LAYOUT)
        self._pinning, self._mender = Pinning(grid, self._exact.layers), Redrawer(grid, rules)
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
        exact = self._exact.drawings(extra_rule=pinned)
        if self._rules == CLEAN or not (yield from self._race(self._taut.drawings(extra_rule=pinned), exact)):
            yield from exact

    def _race(self, taut: Drawings, exact: Drawings) -> Strategy:
        """True if either search ends before a taut drawing leaves a cell empty.

        The exact one starts only once the taut one has had to guess, and gets fewer steps each time it loses.
        """
        step = 0
        for step, drawing in enumerate(taut):
            if drawing and self._grid.has_slack(drawing):
                self._exact_steps = self._most_exact_steps
                yield from self._mender.mend(drawing, _TRIES_TO_MEND)
                return False
            yield drawing
            try:
                for _ in range(self._exact_steps if step else 0):
                    yield next(exact)
            except StopIteration:
                return True
        if step:
            self._exact_steps //= 2
        return True
