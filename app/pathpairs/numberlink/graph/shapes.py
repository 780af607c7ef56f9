"""Deductions from the shape that a path makes in each node: which two exits it uses, or at an end which one.

A shape is filed under its first exit and its angle, the sides clockwise from there to its second. An end's
angle is 0. With the layers of exits written out twice, one shift turns every node's exits by a side.
"""

from pathpairs.numberlink.graph.exits import ExitGraph, Exits, Marks
from pathpairs.numberlink.graph.graph import Nodes
from pathpairs.numberlink.style import DeadEnd, Style


class Shapes:
    def __init__(self, graph: ExitGraph, ends: Nodes, style: Style) -> None:
        self._graph, self._corners, self._may_touch = graph, graph.corners, not style.no_touching
        count, size, copy = graph.sides.count, graph.size, graph.sides.copy_to_all
        self._whole = count * size
        self._everywhere, at_ends = copy(graph.nodes), copy(ends)
        self._pulled_into = graph.corners.pulled_into if style.sagging else 0
        twice = graph.exits | graph.exits << self._whole
        possible = [graph.exits & twice >> angle * size for angle in range(count // 2 + 1)]
        if style.no_touching:
            possible[1] &= ~graph.corners.sharp
        self.may_turn_sharply: Nodes = graph.sides.in_any(possible[1]) if graph.corners.angle > 1 else 0
        self._irregular = at_ends | copy(self.may_turn_sharply)
        self._angles = []
        for angle, anywhere in enumerate(possible):
            if shapes := anywhere & (~at_ends if angle else at_ends):
                unused = [side for side in range(1, count) if side != angle]
                # A straight shape is filed under both its exits, so each need only speak for half the rest.
                to_unused = [(count - side) * size for side in unused if 2 * angle < count or side < angle]
                self._angles.append((angle, shapes, unused, to_unused))
        self.start: Marks = graph.exits, 0, graph.exits, self._everywhere if style.fill else at_ends
        self.sweeps = 0

    def settle(self, marks: Marks) -> Marks:
        """An exit may be used if some shape left has it, and must be if all do and the node is filled."""
        may, must, turns, filled = marks
        facing, size, whole = self._graph.facing, self._graph.size, self._whole
        nesting_angle = None if self._may_touch else self._corners.angle
        may &= facing(may)
        must |= facing(must)
        applied = -1
        while True:
            self.sweeps += 1
            if must != applied:
                applied = must
                may, filled, fitting = self._fit(may, must, filled)
            may_twice = may | may << whole
            usable = avoidable = 0
            for angle, shapes, to_unused in fitting:
                shapes &= may & may_twice >> angle * size
                if angle == nesting_angle:
                    turns = shapes = self._nest(shapes & turns, may_twice, filled)
                twice = shapes | shapes << whole
                usable |= shapes | twice >> whole - angle * size
                for shift in to_unused:
                    avoidable |= twice >> shift
            usable &= may
            needed = must | filled & ~avoidable
            if failed := needed & ~usable:
                raise DeadEnd(self._graph.sides.in_any(failed))
            if needed != must:
                must = needed | facing(needed)
            elif usable == may == may & facing(may):
                return may, must, turns, filled
            may = usable & facing(usable)

    def _fit(
        self, may: Exits, must: Exits, filled: Exits
    ) -> tuple[Exits, Exits, list[tuple[int, Exits, list[int]]]]:
        """What the certain exits settle, and the shapes that have them all."""
        sides, whole = self._graph.sides, self._whole
        twice = must | must << whole
        turned = [twice >> shift & self._everywhere for shift in range(0, whole, sides.size)]
        for exits in turned:
            filled |= exits
        if not self._may_touch and (inner := self._corners.to_inner(must & turned[self._corners.angle])):
            # The node inside a turn cannot join either arm.
            twice = inner | inner << whole
            may &= ~(twice >> whole // 2 | twice >> sides.size)
            if pulled := inner & self._pulled_into:
                filled |= sides.copy_to_all(sides.in_any(pulled))
        fitting = []
        for angle, shapes, unused, to_unused in self._angles:
            barred = 0
            for side in unused:
                barred |= turned[side]
            fitting.append((angle, shapes & ~barred, to_unused))
        return may, filled, fitting

    def _nest(self, turns: Exits, may_twice: Exits, filled: Exits) -> Exits:
        """Inside a turn there is the same turn, an end or a sharp turn that leaves outwards, or nothing.

        ┌──    ┌──    ┌──
        │┌─    │A─    │·
        """
        corners, size = self._corners, self._graph.size
        outwards = may_twice | may_twice >> size | may_twice >> corners.angle * size
        innermost = outwards & self._irregular | self._everywhere & ~(filled | self._pulled_into)
        while lost := turns & corners.with_inner & ~corners.from_inner(turns | innermost):
            turns ^= lost
        return turns
