"""What follows from a drawing one edge at a time, with the reason for each edge kept.

Edges that cannot be drawn are ruled out at once. Edges that must be drawn wait in `forced`, so that the
caller can offer one as a hint, or draw them all and see what follows.
"""

from collections.abc import Container, Iterable
from typing import Literal, NamedTuple, TypeAlias

from pathpairs.numberlink.graph.graph import Nodes
from pathpairs.numberlink.hints.drawing import Drawing
from pathpairs.numberlink.puzzle import Rules
from pathpairs.support.steps import Steps

OPEN, DRAWN, RULED_OUT = range(3)

Code: TypeAlias = Literal[
    "given",
    "supposed",
    "refuted",
    # Why an edge must be drawn.
    "only-way-out",
    "two-neighbours",
    # Why an edge cannot be.
    "taken",
    "other-pair",
    "dead-end",
    "loop",
    "touch",
    "own-bridge",
    # Why nothing can be finished. The three above are such reasons too, if the edge is drawn anyway.
    "boxed-in",
    "stranded",
    "cut-off",
    "unreachable",
    "isolated",
    "crossing",
]


class Reason(NamedTuple):
    code: Code
    nodes: Nodes = 0
    """Where to point."""
    edges: Iterable[int] = ()
    """It rests on whatever was known of these edges,"""
    along: Nodes = 0
    """and on the edges that were drawn at these nodes."""
    pairs: tuple[int, ...] = ()


GIVEN, SUPPOSED = Reason("given"), Reason("supposed")


class Clash(Exception):  # noqa: N818 (a finding, not an error)
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


class Strand(NamedTuple):
    """Nodes known to be on one path: a lone node, a segment, or both halves of a pair."""

    nodes: Nodes
    beside: Nodes
    other_lanes: Nodes
    tips: tuple[int, int]
    pair: int | None = None

    def other_tip(self, tip: int) -> int:
        return self.tips[0] + self.tips[1] - tip

    @property
    def pairs(self) -> tuple[int, ...]:
        return () if self.pair is None else (self.pair,)


class Inference:
    def __init__(self, drawing: Drawing, rules: Rules) -> None:
        """`rules` may be stricter than the puzzle's. Call `take_in` next."""
        self.graph = graph = drawing.graph
        self.rules, self._drawing = rules, drawing
        self.state = bytearray(len(graph.edges))
        self.known: dict[int, tuple[int, Reason]] = {}
        """For each edge that is not open, how many were known before it, and why."""
        self.forced: dict[int, Reason] = {}
        self.passable = dict(graph.shifts)
        """The edges that are not ruled out."""
        self.lacking = [2] * graph.size
        """How many more edges each node needs, if it is used."""
        self.strands = [
            Strand(1 << node, around, 0, (node, node)) for node, around in enumerate(graph.around)
        ]
        """Kept up to date only at tips."""
        for lane, other in graph.other_lane.items():
            self.strands[lane] = self.strands[lane]._replace(other_lanes=1 << other)
        self.unjoined: dict[int, Strand] = {}
        self.on_paths: Nodes = 0
        self.on_segments: Nodes = 0
        for pair, (a, b) in enumerate(drawing.ends):
            self.lacking[a] = self.lacking[b] = 1
            self._keep(Strand(1 << a | 1 << b, graph.around[a] | graph.around[b], 0, (a, b), pair))
        self._waiting: list[int] = []

    def copy(self) -> "Inference":
        twin = object.__new__(Inference)
        twin.__dict__.update(self.__dict__)
        twin.state, twin.lacking, twin.strands = self.state[:], self.lacking[:], self.strands[:]
        twin.known, twin.forced = self.known.copy(), self.forced.copy()
        twin.passable, twin.unjoined, twin._waiting = self.passable.copy(), self.unjoined.copy(), []
        return twin

    def take_in(self) -> Steps[None]:
        """Start from the drawing. This and the next two methods raise Clash if it cannot be finished."""
        drawing = self._drawing
        for edge in sorted(drawing.marks):
            self._rule_out(edge, GIVEN)
        for edge in (edge for piece in drawing.pieces for edge in piece.edges):
            objection = self.objection(*self.graph.edges[edge])
            self._draw(edge, GIVEN)
            if objection:
                raise Clash(objection)
            if len(self.known) % 128 == 0:
                yield
        for count, node in enumerate(self.graph.cells, 1):
            self._waiting = [node]
            self._settle()
            if count % 64 == 0:
                yield

    def decide(self, edge: int, is_drawn: bool, reason: Reason) -> None:
        """Draw or rule out an edge, if it is still open."""
        if self.state[edge] == OPEN:
            (self._draw if is_drawn else self._rule_out)(edge, reason)
            self._settle()

    def decide_all(self, edges: Iterable[int], solution: Container[int], reason: Reason) -> None:
        """Settle these edges as the solution has them, all before anything follows from one."""
        for edge in edges:
            if self.state[edge] == OPEN:
                (self._draw if edge in solution else self._rule_out)(edge, reason)
        self._settle()

    def draw_forced(self) -> None:
        """One round: what these moves force in turn is left waiting."""
        for edge, reason in list(self.forced.items()):
            self.decide(edge, True, reason)

    def _draw(self, edge: int, reason: Reason) -> None:
        self.state[edge], self.known[edge] = DRAWN, (len(self.known), reason)
        self.forced.pop(edge, None)
        a, b = self.graph.edges[edge]
        one, other = self.strands[a], self.strands[b]
        self.lacking[a] -= 1
        self.lacking[b] -= 1
        if one is not other:
            tips = one.other_tip(a), other.other_tip(b)
            lanes, pair = one.other_lanes | other.other_lanes, other.pair if one.pair is None else one.pair
            self._keep(Strand(one.nodes | other.nodes, one.beside | other.beside, lanes, tips, pair))
            self._waiting += tips
        elif one.pair is not None:
            del self.unjoined[one.pair]
        self._waiting += a, b

    def _keep(self, strand: Strand) -> None:
        self.strands[strand.tips[0]] = self.strands[strand.tips[1]] = strand
        if strand.pair is None:
            self.on_segments |= strand.nodes
        else:
            self.unjoined[strand.pair] = strand
            self.on_paths |= strand.nodes
            self.on_segments &= ~strand.nodes

    def _rule_out(self, edge: int, reason: Reason) -> None:
        self.state[edge], self.known[edge] = RULED_OUT, (len(self.known), reason)
        low, high = self.graph.edges[edge]
        self.passable[high - low] ^= 1 << low
        self._waiting += low, high

    def _settle(self) -> None:
        """A path that is boxed in is easier to see than a stranded cell, so it comes first."""
        stranded = None
        while self._waiting:
            if clash := self._count_exits(self._waiting.pop()):
                if clash.code == "boxed-in":
                    raise Clash(clash)
                stranded = stranded or clash
        if stranded:
            raise Clash(stranded)

    def _count_exits(self, node: int) -> Reason | None:
        """An end has one edge, and any other node two or, if it may be empty, none. Gives any clash."""
        exits, state, lacking = self.graph.ways[node], self.state, self.lacking[node]
        ways = []
        for edge, other in exits.items():
            if state[edge] == OPEN:
                if objection := self.objection(node, other):
                    self._rule_out(edge, objection)
                else:
                    ways.append(edge)
        if not lacking or len(ways) > lacking:
            return None
        bit, strand = 1 << node, self.strands[node]
        if lacking == 2 and not self.rules.fill:
            if len(ways) == 1:
                self._rule_out(ways[0], Reason("dead-end", bit, exits))
        elif len(ways) < lacking:
            return Reason("boxed-in" if lacking == 1 else "stranded", bit, exits, 0, strand.pairs)
        else:
            reason = Reason("only-way-out" if lacking == 1 else "two-neighbours", bit, exits, 0, strand.pairs)
            for edge in ways:
                self.forced.setdefault(edge, reason)
        return None

    def objection(self, a: int, b: int) -> Reason | None:
        """Why these two neighbours cannot be joined."""
        if not (self.lacking[a] and self.lacking[b]):
            taken = 1 << (b if self.lacking[a] else a)
            return Reason("taken", taken, (), taken)
        one, other = self.strands[a], self.strands[b]
        if one is other:
            return Reason("loop", one.nodes, (), one.nodes) if one.pair is None else None
        if other.pair is not None:
            if one.pair is not None:
                return Reason("other-pair", 1 << a | 1 << b, (), one.nodes | other.nodes)
            a, b, one, other = b, a, other, one
        if bridge := one.other_lanes & other.nodes:
            return Reason("own-bridge", bridge, (), one.nodes | other.nodes, one.pairs)
        if not self.rules.touch and (touching := self._touching(a, b, one, other)):
            return Reason("touch", touching, (), one.nodes | other.nodes, one.pairs)
        return None

    def _touching(self, a: int, b: int, one: Strand, other: Strand) -> Nodes:
        """Where two strands would touch, if joined from `a` to `b`. Only the first may have a pair."""
        joint, beside = 1 << a | 1 << b, self.graph.around
        contact = one.beside & other.nodes | other.beside & one.nodes
        if one.pair is not None:
            far_a, far_b = one.other_tip(a), other.other_tip(b)
            if beside[a] >> far_a & 1:
                return 1 << a | 1 << far_a
            # The other two tips may meet as well, since joining them would finish the path.
            is_crosswise = far_b != b and (beside[a] >> far_b | beside[b] >> far_a) & 1
            if beside[far_a] >> far_b & 1 and not is_crosswise:
                joint |= 1 << far_a | 1 << far_b
        return 0 if contact == joint else contact
