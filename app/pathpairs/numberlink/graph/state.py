"""What is known part way through a search."""

from typing import NamedTuple, TypeAlias

from pathpairs.numberlink.graph.graph import Exits


class Style(NamedTuple):
    """Which drawings are wanted. A taut one cannot be pulled tighter, so it never touches itself."""

    fill: bool
    touch: bool
    taut: bool = False


CLEAN_STYLE = Style(fill=True, touch=False)
TAUT_STYLE = Style(fill=False, touch=False, taut=True)

Marks: TypeAlias = tuple[Exits, Exits, Exits, Exits]
"""The exits that may be used; those that must be; the turns that may be made; all exits of filled nodes."""
Paint: TypeAlias = tuple[int, int, int]
"""For each pair: the nodes that it may use, that it must, and that are joined to its first end."""
State: TypeAlias = tuple[Marks, Paint]


class DeadEnd(Exception):  # noqa: N818
    """No drawing fits. Its argument is the nodes where that showed."""
