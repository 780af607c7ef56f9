"""Join the pairs by negotiation: paths may share cells at first, and shared cells grow dearer each round."""

from heapq import heappop, heappush

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.solve.engine import BitGrid
from pathpairs.numberlink.style import Drawing
from pathpairs.support.dice import Dice
from pathpairs.support.steps import Steps

_ROUNDS = 60
_PRESSURE_GROWTH = 1.15
_GRUDGE = 0.5
_UNREACHED = float("inf")


def route(grid: BitGrid, dice: Dice) -> Steps[Drawing | None]:
    """Cheapest paths that share no cell, or None if they do not settle. No cheapest path touches itself."""
    price = [_UNREACHED] * grid.size
    for cell in members(grid.middles):
        price[cell] = 1 + dice.fraction()
    users = [0] * grid.size
    paths: Drawing = [[] for _ in grid.pairs]
    order, pressure = list(range(len(paths))), 0.5
    for _ in range(_ROUNDS):
        dice.shuffle(order)
        for pair in order:
            for cell in paths[pair]:
                users[cell] -= 1
            paths[pair] = _cheapest_path(grid.around, *grid.pairs[pair], price, users, pressure)
            if not paths[pair]:
                return None
            for cell in paths[pair]:
                users[cell] += 1
            yield
        shared = [cell for cell, count in enumerate(users) if count > 1]
        if not shared:
            return paths
        for cell in shared:
            price[cell] += _GRUDGE * pressure
        pressure *= _PRESSURE_GROWTH
    return None


def _cheapest_path(
    around: list[list[int]], start: int, goal: int, price: list[float], users: list[int], pressure: float
) -> list[int]:
    came_from = {goal: goal}
    waiting = [(0.0, goal)]
    while waiting:
        cost, cell = heappop(waiting)
        for other in around[cell]:
            if other == start:
                path = [start, cell]
                while path[-1] != goal:
                    path.append(came_from[path[-1]])
                return path
            # A cell costs the same from every side, so the first way in is the cheapest.
            if other not in came_from and price[other] != _UNREACHED:
                came_from[other] = cell
                heappush(waiting, (cost + price[other] * (1 + pressure * users[other]), other))
    return []
