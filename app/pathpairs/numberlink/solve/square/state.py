"""What the search knows at one node. It is all integers, so there is nothing to undo."""

from typing import TypeAlias

from pathpairs.numberlink.solve.square.grid import Cells
from pathpairs.numberlink.style import Paint

Edges: TypeAlias = tuple[Cells, Cells, Cells, Cells]
"""The right and down edges that may be on, then the right and down edges that may be off."""
Planes: TypeAlias = tuple[Cells, Cells, Cells, Cells, Cells]
"""The cells that may be ┌, ┐, └, ┘ and empty."""
State: TypeAlias = tuple[Edges, Planes, Paint]
Layered: TypeAlias = int
"""A set of cells for each pair, each in its own layer."""
