import sys

import pytest


@pytest.fixture(params=["with python-sat", "without it"])
def either_way(request, monkeypatch):
    """With it, the SAT solver joins in at once and does most of the work, even on a small board."""
    if request.param == "without it":
        monkeypatch.setitem(sys.modules, "pysat.solvers", None)
        return
    from pathpairs.numberlink.solve import turns

    def eagerly(grid, shares, *rest):
        ranked = sorted(shares, key=lambda share: not share.strategy.__name__.startswith("learn"))
        return turns.take_turns(grid, [ranked[0]._replace(head_start=500), *ranked[1:]], *rest)

    for module in "solve.square.strategies.schedule", "solve.graph.engine", "hints.completions":
        monkeypatch.setattr(f"pathpairs.numberlink.{module}.take_turns", eagerly)
