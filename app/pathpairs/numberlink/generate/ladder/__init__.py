"""The fixed ladder of deductions that grades boards and explains hints.

It is apart from the solver on purpose. The solver may be tuned freely; any change to what happens here,
even to the order of the rungs, changes seeded boards and the daily.
"""
