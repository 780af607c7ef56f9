"""Garden parks: no crossings, and often lobes joined by bridges.

Scatter posts, join near neighbours, cut the result into lobes with one bridge between each and the next,
then take paths away until only the two ends of the walk are odd. Keep it if its difficulty suits its size.
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

from pathpairs.support.dice import Dice
from pathpairs.trail.difficulty import careless_failure
from pathpairs.trail.ground import possible_paths, scatter_posts, squared_distance
from pathpairs.trail.park import Park, Path, Point, Post
from pathpairs.trail.solving import find_obstacle

Joins: TypeAlias = list[list[Post]]
"""For each post, the posts joined to it."""


@dataclass(frozen=True)
class Plan:
    scattered: int
    """Posts to begin with. Any that end up with no path are left out."""
    fewest_posts: int
    spare_paths: int
    """At least this many more paths than posts."""
    lobes: tuple[int, ...]
    """One of these is picked."""
    difficulty: tuple[float, float]


PLANS = {
    "small": Plan(10, 8, 2, (1, 2), (0.2, 0.5)),
    "medium": Plan(17, 14, 4, (1, 1, 2, 2, 3), (0.52, 0.73)),
    "large": Plan(24, 21, 7, (1, 1, 2, 3, 3), (0.75, 1.0)),
}

_DRAFTS = {1: 2, 2: 20, 3: 20}
"""By lobes. Drafts of one lobe always work, but are much alike, so a few tell all."""
_SCREENING_WALKS = 32
_MARGIN = 0.02
"""A full measurement is the costly step, so a draft near the edge of its band does not get one."""


def garden_park(size: str, dice: Dice) -> Park:
    plan = PLANS[size]
    while True:
        posts = scatter_posts(plan.scattered, dice)
        paths = possible_paths(posts)
        # A new ground costs as much as thirty drafts, and nearly any ground has room for two lobes.
        for lobes in (dice.pick(plan.lobes), 2):
            for _ in range(_DRAFTS[lobes]):
                kept = _draft(paths, split_into_lobes(posts, lobes, dice), dice)
                if kept and _suits(park := without_bare_posts(posts, kept), plan):
                    return park


def _suits(park: Park, plan: Plan) -> bool:
    easiest, hardest = plan.difficulty
    return (
        len(park.posts) >= plan.fewest_posts
        and len(park.paths) >= len(park.posts) + plan.spare_paths
        and not find_obstacle(park)
        and easiest + _MARGIN <= careless_failure(park, _SCREENING_WALKS) <= hardest - _MARGIN
        and easiest <= careless_failure(park) <= hardest
    )


def without_bare_posts(posts: list[Point], paths: list[Path]) -> Park:
    used = sorted({post for path in paths for post in path})
    return Park(tuple(posts[post] for post in used), tuple((used.index(a), used.index(b)) for a, b in paths))


def split_into_lobes(posts: list[Point], lobes: int, dice: Dice) -> list[int]:
    """The lobe of each post. Each lobe in turn is the posts nearest to one far corner of what is left."""
    lobe_of = [lobes - 1] * len(posts)
    left = list(range(len(posts)))
    x, y = dice.pick(posts)
    for lobe in range(lobes - 1):
        x, y = posts[_by_distance(posts, left, (x, y))[-1]]
        left = _by_distance(posts, left, (x, y))
        share = len(left) // (lobes - lobe) + dice.below(3) - 1
        for post in left[:share]:
            lobe_of[post] = lobe
        del left[:share]
    return lobe_of


def _by_distance(posts: list[Point], chosen: list[Post], origin: Point) -> list[Post]:
    return sorted(chosen, key=lambda post: squared_distance(posts[post], origin))


def _draft(paths: list[Path], lobe_of: list[int], dice: Dice) -> list[Path]:
    """Some of the paths, with no blind alley and at most two odd posts; or none, to try again."""
    joins = within_lobes(paths, lobe_of)
    last = max(lobe_of)
    bridges = []
    for lobe in range(last):
        crossings = [
            (a, b) for a, b in paths if joins[a] and joins[b] and {lobe_of[a], lobe_of[b]} == {lobe, lobe + 1}
        ]
        if not crossings:
            return []
        bridges.append(dice.pick(crossings))
    feet = [post for bridge in bridges for post in bridge]
    odd = [post for post, joined in enumerate(joins) if (len(joined) + feet.count(post)) % 2]
    dice.shuffle(odd)
    if odd and (bridges or dice.below(2)):
        # One post of the first lobe and one of the last stay odd, to be the ends of the walk.
        for lobe in (0, last):
            odd.remove(next(post for post in odd if lobe_of[post] == lobe))
    if not (even_out(joins, odd) and all(joins[foot] for foot in feet)):
        return []
    return sorted(joined_paths(joins) + bridges)


def joined_paths(joins: Joins) -> list[Path]:
    return [(a, b) for a, joined in enumerate(joins) for b in joined if a < b]


def within_lobes(paths: list[Path], lobe_of: list[int]) -> Joins:
    joins: Joins = [[] for _ in lobe_of]
    for a, b in paths:
        if lobe_of[a] == lobe_of[b]:
            joins[a].append(b)
            joins[b].append(a)
    for post in range(len(joins)):
        while len(joins[post]) == 1:
            blind, post = post, joins[post].pop()
            joins[post].remove(blind)
    return joins


def even_out(joins: Joins, odd: list[Post]) -> bool:
    """Pair off the odd posts. Removing a chain of paths changes odd and even only at its two ends."""
    while odd:
        chain = _removable_chain(joins, odd.pop(), odd)
        if not chain:
            return False
        odd.remove(chain[-1])
        for a, b in pairwise(chain):
            joins[a].remove(b)
            joins[b].remove(a)
    return True


def _removable_chain(joins: Joins, start: Post, goals: list[Post]) -> list[Post]:
    """The shortest chain to a goal whose removal leaves no post with a single path, if there is one."""
    chains = [[start]] if len(joins[start]) > 2 else []
    seen = {start}
    for chain in chains:
        for post in joins[chain[-1]]:
            if post in goals and len(joins[post]) > 2:
                return [*chain, post]
            if post not in seen and len(joins[post]) != 3:
                seen.add(post)
                chains.append([*chain, post])
    return []
