"""Route inspection: the shortest round that walks every path at least once and comes home.

A round leaves each post as often as it enters, so some paths must be walked again. With two-way paths the
cheapest repeats join the odd posts in pairs, which is a matching. With one-way paths they are a flow.
"""

from collections.abc import Sequence
from decimal import Decimal
from math import lcm

from pathpairs.errors import LimitError, PuzzleError
from pathpairs.trail.balance import surpluses
from pathpairs.trail.networks import cheapest_flow, shortest_pairing
from pathpairs.trail.park import Park, Path, Post, path_between, reached_from, ways_along
from pathpairs.trail.solving import Naming, Obstacle, every_way_once, find_obstacle

MOST_ODD_POSTS = 400
MOST_SEARCHED = 10_000_000
"""Odd posts times paths, since each odd post takes a search of the whole park."""
MOST_TO_BALANCE = 20_000
"""One-way paths, unless they balance already."""
MOST_STEPS = 2_000_000


class Streets:
    """A park's paths with their lengths in whole units, so that sums are exact and ties are true ties."""

    def __init__(self, park: Park) -> None:
        if park.is_mixed:
            raise PuzzleError(
                "This park is mixed: it has both one-way and two-way paths. The shortest round of a "
                "mixed park is NP-hard to find, so make every path one-way, or every path two-way."
            )
        self.park = park
        self.is_one_way = any(a != b for a, b in map(park.paths.__getitem__, park.one_way))
        exact = {length: Decimal(repr(length)).as_integer_ratio() for length in set(park.lengths)}
        self._unit = lcm(*(bottom for _, bottom in exact.values()))
        units = [top * self._unit // bottom for top, bottom in map(exact.__getitem__, park.lengths)]
        self.units = units or [1] * len(park.paths)
        longest_first = sorted(range(len(park.paths)), key=self.units.__getitem__, reverse=True)
        self._shortest = {self._road(*park.paths[path]): path for path in longest_first}
        self._roads = {(a, b): self.units[path] for (a, b), path in self._shortest.items() if a != b}

    def cost(self, paths: Sequence[int]) -> int:
        return sum(map(self.units.__getitem__, paths))

    def length(self, paths: Sequence[int]) -> float:
        """In the park's own units."""
        whole, rest = divmod(self.cost(paths), self._unit)
        return self.cost(paths) / self._unit if rest else whole

    def repeats(self, paths: Sequence[int], here: Post, home: Post) -> list[int]:
        """The cheapest further paths with which these balance as a walk from `here` to `home`."""
        needs = surpluses([*map(self.park.paths.__getitem__, paths), (home, here)], len(self.park.posts))
        if self.is_one_way:
            roads = self._flow(needs) if any(needs) else []
        else:
            odd = [post for post, extra in enumerate(needs) if extra % 2]
            roads = self._pairing(odd) if odd else []
        return [self._shortest[self._road(*road)] for road in roads]

    def in_order(self, paths: Sequence[int], start: Post) -> list[int]:
        """As far as they can be reached from the start. A path is walked as often as it is listed."""
        ends = enumerate(map(self.park.paths.__getitem__, paths))
        ways = ways_along(ends, len(self.park.posts), range(len(paths)) if self.is_one_way else ())
        return [paths[index] for index in every_way_once(ways, start)]

    def _flow(self, needs: list[int]) -> list[Path]:
        if len(self.park.paths) > MOST_TO_BALANCE:
            raise LimitError(
                f"The park has {len(self.park.paths):,} one-way paths that do not balance; "
                f"the limit for the shortest round is {MOST_TO_BALANCE:,}."
            )
        flow = cheapest_flow(self._roads, needs)
        if (steps := flow.total() + len(self.park.paths)) > MOST_STEPS:
            raise LimitError(f"The round has {steps:,} steps; the limit is {MOST_STEPS:,}.")
        return list(flow.elements())

    def _pairing(self, odd: list[Post]) -> list[Path]:
        limit = min(MOST_ODD_POSTS, MOST_SEARCHED // len(self.park.paths))
        if len(odd) > limit:
            raise LimitError(
                f"The park has {len(odd):,} odd posts; with {len(self.park.paths):,} paths, "
                f"the limit for the shortest round is {limit}."
            )
        return shortest_pairing(self._roads, odd)

    def _road(self, a: Post, b: Post) -> Path:
        return (a, b) if self.is_one_way else path_between(a, b)


def obstacle_to_round(park: Park, start: Post, name: Naming | None = None) -> Obstacle | None:
    """There is a round exactly when every post on a path leads to every other."""
    name = name or park.name_or_number
    if len(park.pieces()) > 1:
        return find_obstacle(park, name=name)
    in_use = park.posts_by_piece[0]
    if not park.ways[start]:
        return Obstacle(
            "start", f"No path meets post {name(start)}, so no round starts there.", tuple(in_use)
        )
    backwards = ways_along(enumerate((b, a) for a, b in park.paths), len(park.posts), park.arrows)
    for ways, direction in (park.ways_out, 1), (backwards, -1):
        if cut_off := set(in_use) - reached_from(start, ways):
            a, b = (start, min(cut_off))[::direction]
            return Obstacle("no-way-back", f"No way leads from post {name(a)} to post {name(b)}.", (a, b))
    return None
