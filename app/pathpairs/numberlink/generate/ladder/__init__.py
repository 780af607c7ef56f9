"""The fixed ladder of deductions that proves and grades plain boards.

It is apart from the solver on purpose. The solver may be tuned freely; any change to what happens here,
even to the order of the rungs, changes seeded boards and the daily.
"""
