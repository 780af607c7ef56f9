"""A grid in which every cell shows the label of its path, as solvers print their answers."""

from collections.abc import Mapping, Sequence

from pathpairs.numberlink.formats.pairing import pair_up
from pathpairs.numberlink.formats.parsed import Parsed
from pathpairs.numberlink.geometry import Cell, Geometry

_NOTE = "Every cell was filled in, so the grid was read as a solution, and the ends of its paths were kept."


def read_filled(width: int, height: int, marks: Mapping[Cell, str], holes: Sequence[Cell]) -> Parsed | None:
    """None unless each label's cells are joined, and it is certain which two of them are its ends."""
    geometry = Geometry(width, height, holes)
    for label_of in (str, str.upper):
        regions: dict[str, list[Cell]] = {}
        for cell in geometry.cells():
            regions.setdefault(label_of(marks[cell]), []).append(cell)
        pairs = [_ends(region, marks, geometry) for region in regions.values()]
        if min(width, height, len(pairs)) > 1 and all(len(pair) == 2 for pair in pairs):
            ends = sorted((end, label) for label, pair in zip(regions, pairs, strict=True) for end in pair)
            return Parsed(pair_up(width, height, ends, holes), notes=(_NOTE,))
    return None


def _ends(region: list[Cell], marks: Mapping[Cell, str], geometry: Geometry) -> list[Cell]:
    """The two capitals in a path of small letters, or else the cells with one neighbour of their own."""
    inside = set(region)
    beside = {cell: inside.intersection(geometry.neighbours(cell)) for cell in region}
    reached = [inside.pop()]
    for cell in reached:
        reached += beside[cell] & inside
        inside -= beside[cell]
    tips = [cell for cell in region if len(beside[cell]) == 1]
    capitals = [cell for cell in region if marks[cell].isupper()]
    if inside:
        return []
    if 0 < len(capitals) < len(region):
        return capitals if set(tips) <= set(capitals) else []
    return tips
