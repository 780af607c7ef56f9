"""From one forced edge to its whole idea: a path's forced run, or a corner and those that nest in it."""

from typing import NamedTuple

from pathpairs.numberlink.hints.drawing import Drawing
from pathpairs.numberlink.hints.inference import GIVEN, OPEN, Code, Inference, Reason
from pathpairs.numberlink.hints.proofs import needed_for
from pathpairs.numberlink.hints.techniques import by_counting
from pathpairs.numberlink.puzzle import Rules
from pathpairs.support.steps import Steps


class Step(NamedTuple):
    node: int
    edge: int
    """Drawn from that node."""


class Run:
    """The edges of one deduction, in order, and all the reasons that they rest on."""

    def __init__(self, drawing: Drawing, rules: Rules) -> None:
        """Call `inference.take_in` next."""
        self.inference = Inference(drawing, rules)
        self.steps: list[Step] = []
        self.reasons: list[Reason] = []
        self.techniques: list[str] = []
        """Those of the steps after the first."""
        self.corners: list[int] = []
        self.has_neighbour = False

    def along_a_path(self, first: Step) -> Steps[None]:
        """It goes on, from either tip, for as long as it has one way out.

        Two that run side by side force each other's steps in turn, so the first that it pushes comes along.
        """
        inference = self.inference
        waiting_before = set(inference.forced)
        self._draw(first)
        own, pushed = first.node, None
        while True:
            yield
            if step := self._onward(own) or (None if pushed is None else self._onward(pushed)):
                self._draw(step)
            elif pushed is None and (tips := self._tips_pushed(waiting_before)):
                pushed, self.has_neighbour = tips[0], True
            else:
                return

    def _onward(self, node: int) -> Step | None:
        """The next forced step of whatever is drawn through a node, from the nearer tip first."""
        inference, latest = self.inference, self.steps[-1]
        beside = inference.graph.around[latest.node]
        tips = (tip for tip in self._forced_tips() if inference.strands[tip].nodes >> node & 1)
        tip = max(tips, key=lambda tip: beside >> tip & 1, default=None)
        return None if tip is None else Step(tip, *self._open_edges(tip))

    def _tips_pushed(self, waiting_before: set[int]) -> list[int]:
        graph = self.inference.graph
        beside = graph.beside(graph.nodes_of(step.edge for step in self.steps))
        tips = (tip for tip in self._forced_tips() if beside >> tip & 1)
        return [tip for tip in tips if waiting_before.isdisjoint(self._open_edges(tip))]

    def _forced_tips(self) -> list[int]:
        inference = self.inference
        nodes = (node for edge in inference.forced for node in inference.graph.edges[edge])
        return [node for node in nodes if inference.lacking[node] == 1 and by_counting(inference, node)]

    def through_a_cell(self, node: int) -> None:
        """Both its edges, and those of each cell that must turn inside it."""
        inference, graph = self.inference, self.inference.graph
        while True:
            edges = self._open_edges(node)
            self.corners.append(node)
            for edge in edges:
                self._draw(Step(node, edge))
            one, other = (graph.around[graph.ways[node][edge]] for edge in edges)
            node = (one & other ^ 1 << node).bit_length() - 1
            if node < 0 or by_counting(inference, node) != "corner":
                return

    def _open_edges(self, node: int) -> list[int]:
        return [edge for edge in self.inference.graph.ways[node] if self.inference.state[edge] == OPEN]

    def _draw(self, step: Step) -> None:
        inference = self.inference
        # The first step is the proof's own, as is the other edge of its cell.
        if self.steps and not (self.corners and step.node == self.corners[0]):
            self.techniques += filter(None, [by_counting(inference, step.node)])
            exits = inference.graph.ways[step.node]
            code: Code = "two-neighbours" if inference.lacking[step.node] == 2 else "only-way-out"
            reason = Reason(code, edges=exits)
            self.reasons += reason, *(fact.reason for fact in needed_for(inference, reason))
        self.steps.append(step)
        inference.decide(step.edge, True, GIVEN)


def all_that_is_obvious(drawing: Drawing, rules: Rules) -> Steps[list[int]]:
    """Every edge that counting ways out leads to. The drawing must be one that can be finished."""
    inference, drawn = Inference(drawing, rules), list[int]()
    yield from inference.take_in()
    while inference.forced:
        drawn += inference.forced
        inference.draw_forced()
        yield
    return drawn
