"""Grids as people really write them.

1. `tidying` undoes typography, and turns nested lists into rows.
2. `lines` sorts the lines into kinds, and groups them into sections.
3. `tables` cuts a section's rows into cells, in every way that could be meant.
4. `marks` decides which cells are empty, and pairs up the rest.
5. `choosing` takes the likeliest legal reading, with the help of `headers`, and says what was in doubt.
"""
