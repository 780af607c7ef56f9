"""Random moves on a cover of a graph that favour few, long, winding paths.

All arithmetic is in integers, so that a seed gives the same board everywhere.
"""

from collections.abc import Iterator

from pathpairs.numberlink.generate.cover import Cover, Paths
from pathpairs.numberlink.graph.exits import ExitGraph
from pathpairs.numberlink.style import Drawing
from pathpairs.support.dice import Dice
from pathpairs.support.steps import Steps

_PAIR_COST, _STUB_COST, _SHORTEST_ROUTE_COST, _DULL_END_COST = 40, 12, 5, 1
# Ends far apart make a board unique. Alone, that would comb the paths into stripes.
_SPAN_REWARD, _LENGTH_REWARD, _TURN_REWARD, _WARP_REWARD = 3, 4, 1, 6
_STUB_NODES = 3
_CHANCES = [1024 * 4**rise // 5**rise for rise in range(32)]
"""Out of 1024, of taking a move that raises the cost by so much."""
_TRIES_BETWEEN_PAUSES = 200


class GraphCover(Cover):
    """Paths that fill the board and never touch or cross themselves. They merge until `fewest` are left.

    The cover counts the nodes from 0, without the gaps in the graph's numbers.
    """

    def __init__(self, graph: ExitGraph, fewest: int, dice: Dice) -> None:
        self.fewest, self._dice, self._numbers = fewest, dice, list(graph.steps)
        place = {number: index for index, number in enumerate(self._numbers)}
        self._sides = [{place[to]: side for side, to in onward.items()} for onward in graph.steps.values()]
        self._other_lane = lanes = {place[one]: place[other] for one, other in graph.other_lane.items()}
        neighbours = [list(sides) for sides in self._sides]
        super().__init__(neighbours, [(neighbours[lane][0], lane, neighbours[lane][1]) for lane in lanes])
        self._cells = cells = [graph.cells[number] for number in self._numbers]
        self._warps = {
            (one, other)
            for one, around in enumerate(neighbours)
            for other in around
            if graph.geometry.is_warp(cells[one], cells[other])
        }
        self._is_dull_end = [
            len(around) < graph.sides.count or not lanes.keys().isdisjoint(around) for around in neighbours
        ]
        self._distances: dict[int, list[int]] = {}
        long = len(cells) // 4 + 4
        self._length_costs = [
            _PAIR_COST
            + _STUB_COST * max(_STUB_NODES + 1 - length, 0)
            - _LENGTH_REWARD * min(length, long) ** 2 // (2 * long)
            for length in range(len(cells) + 1)
        ]
        # On hexes, a row of cells is already all turns.
        self._turn_reward = 0 if graph.geometry.grid == "hex" else _TURN_REWARD

    def ordered_paths(self) -> Paths:
        """A copy, in an order that depends only on the ends, so that the letters give nothing away."""
        return sorted(min(path[:], path[::-1]) for path in self.paths)

    def drawing(self) -> Drawing:
        return [[self._numbers[node] for node in path] for path in self.ordered_paths()]

    def turns(self) -> int:
        return sum(
            self._turns(*three)
            for path in self.paths
            for three in zip(path, path[1:], path[2:], strict=False)
        )

    def shortest_routes(self) -> int:
        return sum(self._distance(path[0], path[-1]) == len(path) - 1 for path in self.paths)

    def wander(self, tries: int) -> Steps[None]:
        for count in range(1, tries + 1):
            self._try_move()
            if count % _TRIES_BETWEEN_PAUSES == 0:
                yield

    def moves(self, tries: int) -> Iterator[int]:
        """What each move adds to the cost, as it is made."""
        return (rise for _ in range(tries) if (rise := self._try_move()) is not None)

    def _try_move(self) -> int | None:
        roll, luck = divmod(self._dice.below(len(self.paths) * 240 * 1024), 1024)
        if not (move := self.propose(roll, 240)):
            return None
        path, other, start = move
        if other[start - 1] in self._other_lane if start else len(self.paths) <= self.fewest:
            return None
        if self.would_touch(path, piece := other[start:]):
            return None
        rise = self._rise(path, other, start)
        if rise > 0 and (rise >= len(_CHANCES) or luck >= _CHANCES[rise]):
            return None
        if any(self.path_at[twin] is path and lane in piece for lane, twin in self._other_lane.items()):
            return None
        self.take_over(path, other, start)
        return rise

    def _rise(self, path: list[int], other: list[int], start: int) -> int:
        cost, turns, end, node = self._cost, self._turns, path[-1], other[start]
        rise = cost(path[0], other[-1], len(path) + len(other) - start) - _WARP_REWARD * (
            (end, node) in self._warps
        )
        rise -= cost(path[0], end, len(path)) + cost(other[0], other[-1], len(other))
        gained = int(len(path) > 1 and turns(path[-2], end, node))
        if start:
            rise += cost(other[0], other[start - 1], start) + _WARP_REWARD * (
                (other[start - 1], node) in self._warps
            )
            gained -= start > 1 and turns(*other[start - 2 : start + 1])
        for onward in other[start + 1 : start + 2]:
            gained += turns(end, node, onward) - (start > 0 and turns(other[start - 1], node, onward))
        return rise - self._turn_reward * gained

    def _turns(self, before: int, node: int, after: int) -> bool:
        return self._sides[before][node] != self._sides[node][after]

    def _cost(self, first: int, last: int, length: int) -> int:
        (row, column), (last_row, last_column) = self._cells[first], self._cells[last]
        distance = self._distance(first, last)
        return (
            self._length_costs[length]
            + _DULL_END_COST * (self._is_dull_end[first] + self._is_dull_end[last])
            + _SHORTEST_ROUTE_COST * (distance == length - 1)
            - _SPAN_REWARD * min(distance, max(abs(row - last_row), abs(column - last_column)))
        )

    def _distance(self, first: int, last: int) -> int:
        if first not in self._distances:
            self._distances[first] = distances = [-1] * len(self.neighbours)
            distances[first], reached = 0, [first]
            for node in reached:
                for onward in self.neighbours[node]:
                    if distances[onward] < 0:
                        distances[onward] = distances[node] + 1
                        reached.append(onward)
        return self._distances[first][last]
