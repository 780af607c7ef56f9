"""A variant's difficulty: the work of proving its solution, for each pair."""

from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.generate.difficulty import DIFFICULTIES, Difficulty
from pathpairs.numberlink.generate.graph_proof import work_to_prove
from pathpairs.numberlink.geometry import Geometry
from pathpairs.numberlink.graph.graph import build_graph
from pathpairs.numberlink.graph.state import Style
from pathpairs.numberlink.puzzle import Puzzle, Rules, Solution
from pathpairs.support.steps import Steps

_LEAST_WORK_FOR_TEN_PAIRS = (0, 24, 31, 38, 200)
"""Where each difficulty starts, and where the generator stops."""


def work_range(difficulty: Difficulty, pairs: int, geometry: Geometry) -> range:
    """Warps and hexes give every path more ways to go, the more so on a large board."""
    is_roomy = geometry.warps or geometry.grid == "hex"
    extra = min(geometry.width * geometry.height, 150) // 15 if is_roomy else 0
    at = DIFFICULTIES.index(difficulty)
    return range(
        *(least and (least + extra) * pairs // 10 for least in _LEAST_WORK_FOR_TEN_PAIRS[at : at + 2])
    )


def variant_band(puzzle: Puzzle, solution: Solution) -> Steps[Difficulty]:
    """For a puzzle whose only solution this is. The proof may use each rule that the solution keeps."""
    style = Style(
        fill=not find_fault(puzzle, solution, Rules(fill=True, touch=True)),
        touch=bool(find_fault(puzzle, solution, Rules(fill=False, touch=False))),
    )
    graph = yield from build_graph(puzzle.geometry)
    ranges = {band: work_range(band, len(solution), puzzle.geometry) for band in DIFFICULTIES}
    work = yield from work_to_prove(graph, graph.drawing(solution), style, ranges["expert"].start)
    return next((band for band in DIFFICULTIES if work in ranges[band]), "expert")
