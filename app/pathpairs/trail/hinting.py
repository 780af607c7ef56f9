"""Can this walk still finish, and what is a safe next step? And which path is worth building?

After a legal start, the unwalked paths are odd only where the walker stands and where the walk must end. So
by Euler's theorem the walk can finish exactly when the walker can still reach every unwalked path. The
same holds for one-way paths. In a mixed park, the unwalked paths must also still balance.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pathpairs.errors import PuzzleError
from pathpairs.trail.additions import additions_needed, fewest_additions, with_paths
from pathpairs.trail.park import Park, Path, Post, WalkSteps, reached_from
from pathpairs.trail.solving import find_obstacle, right_starts


@dataclass(frozen=True)
class ParkHint:
    """What to do next, and why. Paths are indexes into the park's paths.

    - `start`: begin at `post`.
    - `step`: walk along `path` to `post`. `bridge` is a path to leave for later, if there is one.
    - `retract`: the walk is past rescue. Step number `step` went wrong, so keep only the steps before it.
      0 is the choice of start. `stranded` are the paths now out of reach.
    - `solved`: every path is walked.
    """

    kind: Literal["start", "step", "retract", "solved"]
    reason: str
    post: Post | None = None
    path: int | None = None
    bridge: int | None = None
    step: int | None = None
    stranded: tuple[int, ...] = ()
    again: tuple[int, ...] = ()
    """For the postman: the paths still to be walked a second time."""


@dataclass(frozen=True)
class BuildHint:
    """`add` a path between `posts`; `remove` the new path at `index`, which joins `posts`; or `done`."""

    kind: Literal["add", "remove", "done"]
    reason: str
    posts: Path | None = None
    index: int | None = None


def hint_walk(park: Park, start: Post | None = None, steps: WalkSteps = ()) -> ParkHint:
    if obstacle := find_obstacle(park):
        raise PuzzleError(obstacle.message)
    if start is None:
        return _start(park)
    route = park.route_of(start, steps)
    if len(steps) == len(park.paths):
        return ParkHint("solved", "Every path is walked.")
    if start not in right_starts(park):
        reason = f"A walk from {park.name(start)} cannot take every path. {_start(park).reason}"
        return ParkHint("retract", reason, step=0)
    if not _can_finish(park, route[-1], steps):
        return _retract(park, route, steps)
    return _step(park, route[-1], steps)


def hint_build(park: Park, added: Sequence[Path] = ()) -> BuildHint:
    """The next move towards the fewest new paths that make the park walkable."""
    grown, fewest = with_paths(park, *added), additions_needed(park)
    for index, (a, b) in enumerate(grown.paths[len(park.paths) :]):
        # No path saves more than one, so a path that saves none can never be made up for.
        if additions_needed(with_paths(park, *added[: index + 1])) >= fewest - index:
            which = f"loop at {park.name(a)}" if a == b else f"path from {park.name(a)} to {park.name(b)}"
            reason = f"Take away the new {which}. With it, the park needs no fewer paths than before."
            return BuildHint("remove", reason, (a, b), index)
    if len(added) == fewest:
        return BuildHint("done", "The park can be walked, and no fewer new paths would do.")
    a, b = fewest_additions(grown)[0]
    why = (
        "The first lacks a way out, and the second a way in"
        if park.one_way
        else "Both are odd, and a path makes both even"
    )
    if b not in reached_from(a, grown.ways):
        why = "That joins two pieces"
    return BuildHint("add", f"Build a path from {park.name(a)} to {park.name(b)}. {why}.", (a, b))


def _stranded(park: Park, here: Post, steps: WalkSteps) -> tuple[int, ...]:
    walked = set(steps)
    reached = park.reach(here, walked)
    return tuple(path for path, (a, _) in enumerate(park.paths) if path not in walked and a not in reached)


def _can_finish(park: Park, here: Post, steps: WalkSteps) -> bool:
    if _stranded(park, here, steps):
        return False
    if not park.is_mixed or len(steps) == len(park.paths):
        return True
    left = sorted(set(range(len(park.paths))) - set(steps))
    one_way = tuple(index for index, path in enumerate(left) if path in park.arrows)
    rest = replace(park, paths=tuple(park.paths[path] for path in left), one_way=one_way, lengths=())
    return not find_obstacle(rest, here)


def _start(park: Park) -> ParkHint:
    first, *others = right_starts(park)
    name = park.name(first)
    if not park.odd_posts:
        why = "Every post can be left as often as it is entered" if park.one_way else "Every post is even"
        reason = f"Start at {name}, or anywhere. {why}, so the walk will end where it began."
    elif others:
        other = park.name(others[0])
        reason = f"Start at {name}. The walk must run between the two odd posts, {name} and {other}."
    else:
        finish = park.name(sum(park.odd_posts) - first)
        why = (
            "Of the two odd posts, the arrows allow only this one"
            if park.is_mixed
            else "It has one more way out than in"
        )
        reason = f"Start at {name}. {why}, and the walk will end at {finish}."
    return ParkHint("start", reason, post=first)


def _retract(park: Park, route: list[Post], steps: WalkSteps) -> ParkHint:
    # A lost walk stays lost, so the first bad step can be found by halving.
    step = bisect_left(
        range(len(route)), True, key=lambda taken: not _can_finish(park, route[taken], steps[:taken])
    )
    fault = "crossed a bridge too soon"
    if park.one_way:
        is_cut_off = _stranded(park, route[step], steps[:step])
        fault = (
            "left paths with no way back to them"
            if is_cut_off
            else "took a path that is needed the other way"
        )
    reason = f"Step {step}, from {park.name(route[step - 1])} to {park.name(route[step])}, {fault}."
    if stranded := _stranded(park, route[-1], steps):
        reason += " 1 path is stranded." if len(stranded) == 1 else f" {len(stranded)} paths are stranded."
    return ParkHint("retract", reason, step=step, stranded=stranded)


def _step(park: Park, here: Post, steps: WalkSteps) -> ParkHint:
    """Fleury's rule: cross a bridge of the unwalked paths only when there is no other way."""
    ways = {path: post for path, post in park.ways_out[here] if path not in steps}
    risky = [path for path, post in ways.items() if not _can_finish(park, post, [*steps, path])]
    path, post = next(way for way in ways.items() if way[0] not in risky)
    bridge = risky[0] if risky else None
    if len(ways) == 1:
        why = f"It is the only {'way out' if park.one_way else 'path'} left at {park.name(here)}."
    elif bridge is None and park.one_way:
        why = f"Each way out of {park.name(here)} is safe."
    elif bridge is None:
        why = f"No path left at {park.name(here)} is a bridge, so each is safe."
    elif not park.one_way:
        why = f"The way to {park.name(ways[bridge])} is a bridge: clear this side first."
    elif _stranded(park, ways[bridge], [*steps, bridge]):
        why = f"From {park.name(ways[bridge])} there is no way back: clear this side first."
    else:
        why = f"The path to {park.name(ways[bridge])} is needed the other way."
    move = "Walk round the loop" if post == here else f"Walk to {park.name(post)}"
    return ParkHint("step", f"{move}. {why}", post=post, path=path, bridge=bridge)
