"""Can this walk still finish, and what is a safe next step? And which path is worth building?

After a legal start, the unwalked paths are odd only where the walker stands and where the walk must end. So
by Euler's theorem the walk can finish exactly when the walker can still reach every unwalked path.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pathpairs.errors import PuzzleError
from pathpairs.trail.additions import additions_needed, fewest_additions, with_paths
from pathpairs.trail.park import Park, Path, Post, WalkSteps
from pathpairs.trail.solving import find_obstacle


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
    if start not in park.starts:
        reason = f"A walk from {park.name(start)} cannot take every path. {_start(park).reason}"
        return ParkHint("retract", reason, step=0)
    if stranded := _stranded(park, route[-1], steps):
        return _retract(park, route, steps, stranded)
    return _step(park, route[-1], set(steps))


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
    why = "Both are odd, and a path makes both even" if b in grown.reach(a) else "That joins two pieces"
    return BuildHint("add", f"Build a path from {park.name(a)} to {park.name(b)}. {why}.", (a, b))


def _stranded(park: Park, here: Post, steps: WalkSteps) -> tuple[int, ...]:
    walked = set(steps)
    reached = park.reach(here, walked)
    return tuple(path for path, (a, _) in enumerate(park.paths) if path not in walked and a not in reached)


def _start(park: Park) -> ParkHint:
    name = park.name(park.starts[0])
    if park.odd_posts:
        other = park.name(park.odd_posts[1])
        reason = f"Start at {name}. The walk must run between the two odd posts, {name} and {other}."
    else:
        reason = f"Start at {name}, or anywhere. Every post is even, so the walk will end where it began."
    return ParkHint("start", reason, post=park.starts[0])


def _retract(park: Park, route: list[Post], steps: WalkSteps, stranded: tuple[int, ...]) -> ParkHint:
    # A stranded path stays stranded, so the first bad step can be found by halving.
    step = bisect_left(
        range(len(route)), True, key=lambda taken: bool(_stranded(park, route[taken], steps[:taken]))
    )
    count = "1 path is" if len(stranded) == 1 else f"{len(stranded)} paths are"
    reason = (
        f"Step {step}, from {park.name(route[step - 1])} to {park.name(route[step])}, "
        f"crossed a bridge too soon. {count} stranded."
    )
    return ParkHint("retract", reason, step=step, stranded=stranded)


def _step(park: Park, here: Post, walked: set[int]) -> ParkHint:
    """Fleury's rule: cross a bridge of the unwalked paths only when there is no other way."""
    ways = {path: post for path, post in park.ways[here] if path not in walked}
    # Among several, at most one is a bridge: each has an odd post beyond it, and only the finish is odd.
    bridges = (path for path, post in ways.items() if post not in park.reach(here, walked | {path}))
    bridge = next(bridges, None) if len(ways) > 1 else None
    path, post = next(way for way in ways.items() if way[0] != bridge)
    if len(ways) == 1:
        why = f"It is the only path left at {park.name(here)}."
    elif bridge is None:
        why = f"No path left at {park.name(here)} is a bridge, so each is safe."
    else:
        why = f"The way to {park.name(ways[bridge])} is a bridge: clear this side first."
    move = "Walk round the loop" if post == here else f"Walk to {park.name(post)}"
    return ParkHint("step", f"{move}. {why}", post=post, path=path, bridge=bridge)
