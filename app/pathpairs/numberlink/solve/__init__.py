"""The solver. docs/internals/solver.md has the argument for each rule that it uses."""

from pathpairs.numberlink.solve.completing import search
from pathpairs.numberlink.solve.result import Cause, Result, Verdict
from pathpairs.numberlink.solve.verdict import DEFAULT_TIME_LIMIT, reports, solve, solve_steps

__all__ = ["DEFAULT_TIME_LIMIT", "Cause", "Result", "Verdict", "reports", "search", "solve", "solve_steps"]
