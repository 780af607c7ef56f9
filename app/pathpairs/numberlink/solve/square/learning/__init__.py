"""A search that learns from each failure: conflict-driven clause learning, and a puzzle stated for it.

A *fact* is a number, and `fact ^ 1` is its opposite. A *nogood* is some facts that cannot all hold.
The solver is our own because the wheel is pure Python, and because it must pause every millisecond.
"""
