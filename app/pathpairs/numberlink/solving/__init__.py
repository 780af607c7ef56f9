"""The solver. docs/solver.md has the argument for each rule that it uses."""

from pathpairs.numberlink.solving.result import Cause, Result, Verdict
from pathpairs.numberlink.solving.solve import search, solve, solve_steps

__all__ = ["Cause", "Result", "Verdict", "search", "solve", "solve_steps"]
