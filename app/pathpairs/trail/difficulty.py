"""Difficulty is the chance that a careless walk fails."""

from pathpairs.support.dice import Dice
from pathpairs.trail.park import Park, Post
from pathpairs.trail.solving import right_starts

_WALKS = 125
_FRESH = 1 << 60
_STALE = 1 << 20


def careless_failure(park: Park, walks: int = _WALKS) -> float:
    """The share of walks that get stuck, when each takes a random legal start and then random paths.

    The walks are seeded, so a park always gets the same figure. Its paths are all two-way or all one-way.
    """
    dice = Dice("careless")
    exits = [[post for _, post in ways] for ways in park.ways_out]
    starts, is_two_way = right_starts(park), not park.one_way
    taken = (_steps_taken(exits, dice.pick(starts), is_two_way, dice) for _ in range(walks))
    stuck = sum(steps < len(park.paths) for steps in taken)
    return stuck / walks


def _steps_taken(exits: list[list[Post]], here: Post, is_two_way: bool, dice: Dice) -> int:
    unwalked = [joined.copy() for joined in exits]
    steps = luck = 0
    while ways := unwalked[here]:
        choice = 0
        if len(ways) > 1:
            # Throwing the dice costs more than a step, so one large throw is spent on many choices.
            luck, choice = divmod(luck if luck > _STALE else dice.below(_FRESH), len(ways))
        there = ways.pop(choice)
        if is_two_way:
            unwalked[there].remove(here)
        here = there
        steps += 1
    return steps
