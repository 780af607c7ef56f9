"""Can this walk still finish, and what is a safe next step?

After a legal start, the unwalked paths are odd only where the walker stands and where the walk must end. So
by Euler's theorem the walk can finish exactly when the walker can still reach every unwalked path.
"""

from bisect import bisect_left
from dataclasses import dataclass
from typing import Literal

from pathpairs.errors import PuzzleError
from pathpairs.trail.park import Park, Post, Walk, post_name
from pathpairs.trail.solving import find_obstacle


@dataclass(frozen=True)
class ParkHint:
    """What to do next, and why. Paths are indexes into the park's paths.

    - `start`: begin at `post`.
    - `step`: walk to `post`. `bridge` is a path to leave for later, if there is one.
    - `retract`: the walk is past rescue. Step number `step` went wrong (0 is the choice of start), so keep
      only `walk[:step]`. `stranded` are the paths now out of reach.
    - `solved`: every path is walked.
    """

    kind: Literal["start", "step", "retract", "solved"]
    reason: str
    post: Post | None = None
    bridge: int | None = None
    step: int | None = None
    stranded: tuple[int, ...] = ()


def hint_walk(park: Park, walk: Walk = ()) -> ParkHint:
    if obstacle := find_obstacle(park):
        raise PuzzleError(obstacle.message)
    if park.is_cleared_by(walk):
        return ParkHint("solved", "Every path is walked.")
    if not walk:
        return _start(park)
    if walk[0] not in park.starts:
        reason = f"A walk from {post_name(walk[0])} cannot take every path. {_start(park).reason}"
        return ParkHint("retract", reason, step=0)
    if stranded := _stranded(park, walk):
        return _retract(park, walk, stranded)
    return _step(park, walk)


def _stranded(park: Park, walk: Walk) -> tuple[int, ...]:
    walked = set(park.paths_walked(walk))
    reached = park.reach(walk[-1], walked)
    return tuple(path for path, (a, _) in enumerate(park.paths) if path not in walked and a not in reached)


def _start(park: Park) -> ParkHint:
    name = post_name(park.starts[0])
    if park.odd_posts:
        other = post_name(park.odd_posts[1])
        reason = f"Start at {name}. The walk must run between the two odd posts, {name} and {other}."
    else:
        reason = f"Start at {name}, or anywhere. Every post is even, so the walk will end where it began."
    return ParkHint("start", reason, post=park.starts[0])


def _retract(park: Park, walk: Walk, stranded: tuple[int, ...]) -> ParkHint:
    # A stranded path stays stranded, so the first bad step can be found by halving.
    step = bisect_left(range(len(walk)), True, key=lambda last: bool(_stranded(park, walk[: last + 1])))
    reason = (
        f"Step {step}, from {post_name(walk[step - 1])} to {post_name(walk[step])}, "
        f"crossed a bridge too soon. {len(stranded)} paths are stranded."
    )
    return ParkHint("retract", reason, step=step, stranded=stranded)


def _step(park: Park, walk: Walk) -> ParkHint:
    """Fleury's rule: cross a bridge of the unwalked paths only when there is no other way."""
    here, walked = walk[-1], set(park.paths_walked(walk))
    ways = {post: path for post, path in park.exits[here].items() if path not in walked}
    if len(ways) == 1:
        (only,) = ways
        reason = f"Walk to {post_name(only)}. It is the only path left at {post_name(here)}."
        return ParkHint("step", reason, post=only)
    # There is at most one: each bridge has an odd post beyond it, and only the finish is odd.
    beyond = next(
        (post for post, path in ways.items() if post not in park.reach(here, walked | {path})), None
    )
    safe = next(post for post in ways if post != beyond)
    if beyond is None:
        reason = f"Walk to {post_name(safe)}. No path left at {post_name(here)} is a bridge, so each is safe."
        return ParkHint("step", reason, post=safe)
    reason = f"Walk to {post_name(safe)}. The way to {post_name(beyond)} is a bridge: clear this side first."
    return ParkHint("step", reason, post=safe, bridge=ways[beyond])
