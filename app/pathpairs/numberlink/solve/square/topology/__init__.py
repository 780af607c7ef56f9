"""Which side of each end every path passes, reasoned about before any path is drawn.

A *point* is a corner where cells meet; it has the bit of the cell below and to its right. Its *label* has
one bit a pair: whether that pair's path crosses an odd number of times above it. An end's label is that of
its top left point. The labels of all the ends make a *layout*.
"""
