"""Hints for the postman, who must walk every path and come home by the shortest round."""

from collections import Counter
from collections.abc import Sequence

from pathpairs.errors import PuzzleError
from pathpairs.support.steps import Steps
from pathpairs.trail.hinting import ParkHint
from pathpairs.trail.inspection import Streets, obstacle_to_round
from pathpairs.trail.park import Park, Path, Post, WalkSteps, reached_from, ways_along
from pathpairs.trail.solving import listed


def hint_round(park: Park, start: Post | None = None, steps: WalkSteps = ()) -> Steps[ParkHint]:
    streets, home = Streets(park), park.pieces()[0] if start is None else start
    route = park.route_of(home, steps, may_repeat=True)
    if obstacle := obstacle_to_round(park, home, park.name):
        raise PuzzleError(obstacle.message)
    every = range(len(park.paths))
    repeats = streets.repeats(every, home, home)
    if start is None:
        return ParkHint(
            "start", f"{_plan(streets, repeats)} Start anywhere.", post=home, again=tuple(repeats)
        )

    def finish_after(taken: int) -> Steps[list[int] | None]:
        budget = streets.cost([*every, *repeats]) - streets.cost(steps[:taken])
        return _finish(streets, sorted(set(every) - set(steps[:taken])), route[taken], home, budget)

    rest = yield from finish_after(len(steps))
    if rest == []:
        return ParkHint("solved", "Every path is walked, by a shortest round.")
    if rest:
        return _step(streets, route[-1], steps, rest)
    good, bad = 0, len(steps)
    while bad - good > 1:
        middle = (good + bad) // 2
        good, bad = (good, middle) if (yield from finish_after(middle)) is None else (middle, bad)
    is_repeat = steps[bad - 1] in steps[: bad - 1]
    fault = (
        "repeated a path that no shortest round needs there" if is_repeat else "left paths behind too soon"
    )
    step = f"Step {bad}, from {park.name(route[bad - 1])} to {park.name(route[bad])},"
    reason = f"{step} {fault}. {_plan(streets, repeats)}"
    return ParkHint("retract", reason, step=bad, again=tuple(repeats))


def _plan(streets: Streets, repeats: Sequence[int]) -> str:
    """Which posts to pair, and why."""
    park = streets.park
    if not (repeats if streets.is_one_way else park.odd_posts):
        return "Every post can be left as often as it is entered, so no path need be walked twice."
    least = f"{streets.length(repeats):.10g}"
    if streets.is_one_way:
        why = "Some posts have more ways in than out, so paths must be walked again."
        return f"{why} The marked ones add {least}, the least that will do."
    pairs = [
        f"{park.name(a)} with {park.name(b)} ({streets.length(chain):.10g})"
        for (a, b), chain in _chains(park, repeats)
    ]
    return (
        f"Each odd post needs a path walked twice. Pair {listed(pairs)}: "
        f"that adds {least}, and no pairing adds less."
    )


def _chains(park: Park, repeats: Sequence[int]) -> list[tuple[Path, list[int]]]:
    """The repeats, taken apart into a chain for each pair of odd posts."""
    left, odd, chains = list(repeats), list(park.odd_posts), []
    while odd:
        first = here = odd.pop(0)
        chain: list[int] = []
        while here not in odd:
            chain.append(next(path for path in left if here in park.paths[path]))
            left.remove(chain[-1])
            here = sum(park.paths[chain[-1]]) - here
        odd.remove(here)
        chains.append(((first, here), chain))
    return chains


def _finish(
    streets: Streets, needed: list[int], here: Post, home: Post, budget: int
) -> Steps[list[int] | None]:
    """Steps home that take every needed path within the budget, or None if there are none.

    The cheapest repeats may leave some paths out of reach. One of the paths that lead to those must then be
    walked too, so each is tried.
    """
    yield
    park = streets.park
    paths = [*needed, *streets.repeats(needed, here, home)]
    if streets.cost(paths) > budget:
        return None
    steps = streets.in_order(paths, here)
    missed = Counter(needed) - Counter(steps)
    if not missed:
        return steps
    ways = ways_along(((path, park.paths[path]) for path in paths), len(park.posts))
    island = reached_from(park.paths[min(missed)][0], ways)
    for path, (a, b) in enumerate(park.paths):
        if (a in island) != (b in island) and (
            found := (yield from _finish(streets, [*needed, path], here, home, budget))
        ):
            return found
    return None


def _step(streets: Streets, here: Post, steps: WalkSteps, rest: list[int]) -> ParkHint:
    park, path = streets.park, rest[0]
    post = sum(park.paths[path]) - here
    every = Counter(range(len(park.paths)))
    again = Counter(rest) - (every - Counter(steps))
    # Of several equally good pairings, the one to name is the one that this walk is following.
    followed = list((Counter([*steps, *rest]) - every).elements())
    move = "Walk round the loop" if post == here else f"Walk to {park.name(post)}"
    reason = f"{move}{' again' * (path in steps)}. {_plan(streets, followed)}"
    return ParkHint("step", reason, post=post, path=path, again=tuple(again))
