"""Any board as a graph, and the deductions that hold on it. docs/internals/solver.md has the arguments.

The variants' seeds and grades rest on these rules, so they are fixed. The solver's search is tuned elsewhere.
"""
