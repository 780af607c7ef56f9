"""Euler's theorem applied to one park, as data and as a sentence for a pupil."""

from dataclasses import dataclass
from typing import Literal

from pathpairs.trail.park import Park, Post
from pathpairs.trail.solving import find_obstacle, listed, right_starts


@dataclass(frozen=True)
class Explanation:
    """`closed` and `open` parks can be walked: back to the start, or from one odd post to the other."""

    kind: Literal["closed", "open", "odd-posts", "unbalanced", "pieces", "empty"]
    reason: str
    degrees: tuple[int, ...]
    """The paths at each post. A loop counts twice."""
    odd: tuple[Post, ...] = ()
    pieces: tuple[list[Post], ...] = ()


def explain(park: Park) -> Explanation:
    odd, pieces = [park.name(post) for post in park.odd_posts], park.posts_by_piece
    facts = tuple(map(len, park.ways)), park.odd_posts, pieces
    if len(pieces) > 1:
        reason = f"No walk: the park is in {len(pieces)} pieces, and no path leads from one to another."
        if len(odd) > 2 and not park.one_way:
            reason += f" It also has {len(odd)} odd posts."
        return Explanation("pieces", reason, *facts)
    if park.one_way:
        if obstacle := find_obstacle(park, name=park.name):
            return Explanation("unbalanced", f"No walk. {obstacle.message}", *facts)
        where = f"starts at {park.name(right_starts(park)[0])}" if odd else "ends where it began"
        reason = f"There is a walk: the ways in and out balance at every post but its ends. It {where}."
        return Explanation("open" if odd else "closed", reason, *facts)
    if len(odd) > 2:
        reason = (
            f"No walk: {len(odd)} posts are odd ({listed(odd)}). A walk uses a post's paths in twos, "
            "one in and one out, so only its start and its finish can be odd."
        )
        return Explanation("odd-posts", reason, *facts)
    if odd:
        reason = f"There is a walk: only {listed(odd)} are odd, so it starts at one and ends at the other."
        return Explanation("open", reason, *facts)
    reason = "There is a walk: every post is even, so it can start on any path and ends where it began."
    return Explanation("closed", reason, *facts)


def explain_no_paths(posts: int) -> Explanation:
    return Explanation("empty", "There is nothing to walk yet. Join two posts with a path.", (0,) * posts)
