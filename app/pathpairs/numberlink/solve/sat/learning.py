"""The strategy for boards that stall the others: hand them to a solver that learns from each failure."""

from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Protocol

from pathpairs.numberlink.puzzle import CLEAN, Rules
from pathpairs.numberlink.solve.engine import BitGrid, Strategy
from pathpairs.numberlink.solve.sat.paths import Paths
from pathpairs.numberlink.style import TAUT, DeadEnd, Drawing, Style, style_of
from pathpairs.support import optional
from pathpairs.support.steps import Steps

_MOST_BITS_TIMES_PAIRS = 100_000
# Loading the library holds up the site's worker for longer than an easy search takes.
_STEPS_BEFORE_FETCHING = 2000
# Beside a search that keeps a drawing, the others get far more steps for each of these.
_STEPS_BEFORE_FETCHING_FOR_A_DRAWING = 300


class Encoder(Protocol):
    """What an engine tells the SAT solver."""

    @property
    def grid(self) -> BitGrid: ...

    def allowed(self, style: Style, drawn: Drawing, shut: Drawing) -> Steps[list[int]]:
        """The nodes that each pair may use, after all that follows without a guess. Raises DeadEnd."""

    def add_clauses(self, paths: Paths) -> Steps[None]:
        """Those that depend on the kind of board."""


def learn_taut_first(
    encoder: Encoder, rules: Rules, mend: Callable[[Drawing], Iterator[Drawing | None]]
) -> Strategy:
    """The taut drawings first, as they are far fewer, and nothing more is needed if each fills the board."""
    if rules != CLEAN:
        with closing(learn_exactly(encoder, TAUT, [], [])) as taut:
            try:
                while not ((drawing := next(taut)) and encoder.grid.has_slack(drawing)):
                    yield drawing
            except StopIteration as done:
                return bool(done.value)
        yield from mend(drawing)
    return (yield from learn_exactly(encoder, style_of(rules), [], []))


def learn_exactly(encoder: Encoder, style: Style, drawn: Drawing, shut: Drawing) -> Strategy:
    """It gives up at once without the library, or on a board that would take too much memory."""
    if encoder.grid.size * len(encoder.grid.pairs) > _MOST_BITS_TIMES_PAIRS:
        return False
    patience = _STEPS_BEFORE_FETCHING_FOR_A_DRAWING if drawn or shut else _STEPS_BEFORE_FETCHING
    if not (yield from optional.load("pysat.solvers", patience)):
        return False
    try:
        allowed = yield from encoder.allowed(style, drawn, shut)
    except DeadEnd:
        return True
    paths = Paths(encoder.grid, style)
    with closing(paths.formula):
        yield from paths.build(allowed)
        paths.fix(drawn, shut)
        yield from encoder.add_clauses(paths)
        return (yield from paths.drawings())
