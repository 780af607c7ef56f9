"""Difficulty is the chance that a careless walk fails."""

from pathpairs.support.dice import Dice
from pathpairs.trail.park import Park, Post

_WALKS = 125
_FRESH = 1 << 60
_STALE = 1 << 20


def careless_failure(park: Park, walks: int = _WALKS) -> float:
    """The share of walks that get stuck, when each takes a random legal start and then random paths.

    The walks are seeded, so a park always gets the same figure.
    """
    dice = Dice("careless")
    exits = [[post for _, post in ways] for ways in park.ways]
    stuck = sum(_steps_taken(exits, dice.pick(park.starts), dice) < len(park.paths) for _ in range(walks))
    return stuck / walks


def _steps_taken(exits: list[list[Post]], here: Post, dice: Dice) -> int:
    unwalked = [joined.copy() for joined in exits]
    steps = luck = 0
    while ways := unwalked[here]:
        choice = 0
        if len(ways) > 1:
            # Throwing the dice costs more than a step, so one large throw is spent on many choices.
            luck, choice = divmod(luck if luck > _STALE else dice.below(_FRESH), len(ways))
        there = ways.pop(choice)
        unwalked[there].remove(here)
        here = there
        steps += 1
    return steps
