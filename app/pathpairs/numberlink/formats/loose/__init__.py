"""Grids as people really write them, with no signature to go by.

1. `lines` sorts the lines into kinds, and groups them into sections.
2. `tables` cuts a section's rows into cells, in every way that could be meant.
3. `marks` decides which cells are empty, and pairs up the rest.
4. `choosing` takes the likeliest legal reading, with the help of `headers`, and says what was in doubt.
5. `splitting` divides a section that is not one legal grid into several.
"""
