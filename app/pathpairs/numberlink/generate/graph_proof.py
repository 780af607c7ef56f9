"""A variant's difficulty: the work of proving its solution, by a search whose order is fixed."""

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.check import strictest_rules
from pathpairs.numberlink.generate.difficulty import DIFFICULTIES, Difficulty
from pathpairs.numberlink.geometry import Geometry
from pathpairs.numberlink.graph.exits import ExitGraph, Exits
from pathpairs.numberlink.graph.graph import Nodes
from pathpairs.numberlink.graph.search import GraphSearch
from pathpairs.numberlink.puzzle import Puzzle, Solution
from pathpairs.numberlink.style import Drawing, Style, style_of
from pathpairs.support.steps import Steps

_LEAST_WORK_FOR_TEN_PAIRS = (0, 24, 31, 38, 200)
"""Where each difficulty starts, and where the generator stops."""


def work_to_prove(graph: ExitGraph, drawing: Drawing, style: Style, budget: int) -> Steps[int | None]:
    """None if there is another drawing of this style, or if the work passes the budget."""
    search = GraphSearch(graph, [(path[0], path[-1]) for path in drawing], style)
    for other in search.drawings(_FewestChoices(graph)):
        if search.work > budget or other not in (None, drawing):
            return None
        yield
    return search.work


class _FewestChoices:
    """The head with the fewest ways to go, for how often guesses there have failed."""

    def __init__(self, graph: ExitGraph) -> None:
        self._graph, self._every_side = graph, graph.sides.copy_to_all(1)
        self._blame = [1] * graph.size

    def choose(self, heads: Nodes, undecided: Exits) -> tuple[int, int]:
        def ways(head: int) -> Exits:
            return undecided >> head & self._every_side

        head = max(members(heads), key=lambda head: 60 * self._blame[head] // (ways(head).bit_count() - 1))
        return head, ways(head).bit_length() // self._graph.size

    def blame(self, guessed: Nodes, failed: Nodes) -> None:
        for node in members(guessed):
            self._blame[node] += 1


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
    style = style_of(strictest_rules(puzzle, solution))
    graph = yield from ExitGraph.build(puzzle.geometry)
    ranges = {band: work_range(band, len(solution), puzzle.geometry) for band in DIFFICULTIES}
    work = yield from work_to_prove(graph, graph.drawing(solution), style, ranges["expert"].start)
    return next((band for band in DIFFICULTIES if work in ranges[band]), "expert")
