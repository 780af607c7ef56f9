"""The SAT solver, and all that knows which one it is."""

from collections.abc import Callable, Iterable
from itertools import count, repeat
from typing import TypeAlias

from pathpairs.support.steps import Steps

Literal: TypeAlias = int
"""A variable's number, or minus that for its opposite."""

TRUE, FALSE = 1, -1

_CONFLICTS_A_SLICE = 200
_PROPAGATIONS_A_SLICE = 100_000
# About the work that any other search does in a step.
_PROPAGATIONS_A_STEP = 1500


class Formula:
    """Minicard is MiniSat with "at most" built in. Unlike Glucose and CaDiCaL, it stops when told to."""

    def __init__(self) -> None:
        from pysat.solvers import Minicard

        self._solver = Minicard(bootstrap_with=[[TRUE]])
        self.variable: Callable[[], Literal] = count(TRUE + 1).__next__
        self.require: Callable[[Iterable[Literal]], None] = self._solver.add_clause
        """At least one of these holds."""

    def close(self) -> None:
        self._solver.delete()

    def limit(self, literals: list[Literal], most: int) -> None:
        """At most so many of these hold. No variable may be among them twice."""
        most -= literals.count(TRUE)
        unknown = [literal for literal in literals if abs(literal) != TRUE]
        if most < 0:
            self.require([FALSE])
        elif most < len(unknown):
            self._solver.add_atmost(unknown, most)

    def differ(self, one: Literal, other: Literal) -> Literal:
        """A literal that holds when exactly one of these does."""
        if TRUE in (abs(one), abs(other)):
            return -one * other
        if abs(one) == abs(other):
            return -one // other
        self.tie(difference := self.variable(), one, other)
        return difference

    def tie(self, difference: Literal, one: Literal, other: Literal) -> None:
        self.require((-difference, one, other))
        self.require((-difference, -one, -other))
        self.require((difference, -one, other))
        self.require((difference, one, -other))

    def solve(self) -> Steps[set[Literal] | None]:
        """The literals that hold in some model, or None if there is no model."""
        solver = self._solver
        while True:
            before = solver.accum_stats()["propagations"]
            solver.conf_budget(_CONFLICTS_A_SLICE)
            solver.prop_budget(_PROPAGATIONS_A_SLICE)
            # Without this the library takes Ctrl+C for itself, and keeps it afterwards.
            is_satisfied = solver.solve_limited(expect_interrupt=True)
            if is_satisfied is not None:
                return set(solver.get_model()) if is_satisfied else None
            yield from repeat(
                None, 1 + (solver.accum_stats()["propagations"] - before) // _PROPAGATIONS_A_STEP
            )
