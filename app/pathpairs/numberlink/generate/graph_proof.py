"""Proofs that a drawing is the only one, by a search whose order is fixed so that seeds and grades are."""

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.graph.graph import Drawing, Exits, Graph, Nodes
from pathpairs.numberlink.graph.search import GraphSearch
from pathpairs.numberlink.graph.state import Style
from pathpairs.support.steps import Steps


def work_to_prove(graph: Graph, drawing: Drawing, style: Style, budget: int) -> Steps[int | None]:
    """None if there is another drawing of this style, or if the work passes the budget."""
    search = GraphSearch(graph, [(path[0], path[-1]) for path in drawing], style)
    for other in search.drawings(_FewestChoices(graph)):
        if search.work > budget or other not in (None, drawing):
            return None
        yield
    return search.work


class _FewestChoices:
    """The head with the fewest ways to go, for how often guesses there have failed."""

    def __init__(self, graph: Graph) -> None:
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
