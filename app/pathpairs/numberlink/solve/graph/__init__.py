"""The engine for boards with bridges, warps or hexes. docs/internals/solver.md has the arguments."""

from pathpairs.numberlink.solve.graph.engine import start_engine

__all__ = ["start_engine"]
