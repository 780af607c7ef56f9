"""Ring parks: posts on a circle, joined in a ring and by a few chords."""

from math import cos, sin, tau

from pathpairs.support.dice import Dice
from pathpairs.trail.park import Park, Path, Point, path_between
from pathpairs.trail.solving import find_obstacle

_POSTS_AND_TRIES = {"small": (6, 3), "medium": (8, 5), "large": (10, 8)}
_CENTRE = 50
_RADIUS = 38
_DRAFTS = 400


def ring_park(size: str, dice: Dice, drafts: int = _DRAFTS) -> Park:
    count, tries = _POSTS_AND_TRIES[size]
    posts = tuple(_on_circle(post / count) for post in range(count))
    ring = [path_between(post, (post + 1) % count) for post in range(count)]
    for _ in range(drafts):
        draft = Park(posts, _with_chords(ring, tries, dice))
        if len(draft.paths) >= count + 2 and not find_obstacle(draft):
            return draft
    return Park(posts, (*ring, *_chain_of_chords(count, dice)))


def _on_circle(turn: float) -> Point:
    # Rounding hides the last bits, in which one platform's sine differs from another's.
    return round(_CENTRE + _RADIUS * sin(turn * tau), 4), round(_CENTRE - _RADIUS * cos(turn * tau), 4)


def _with_chords(ring: list[Path], tries: int, dice: Dice) -> tuple[Path, ...]:
    paths = ring.copy()
    for _ in range(tries):
        a, b = chord = path_between(dice.below(len(ring)), dice.below(len(ring)))
        if a != b and chord not in paths:
            paths.append(chord)
    # In one order whatever the order of the tries, so that equal parks are equal data.
    return (*ring, *sorted(paths[len(ring) :]))


def _chain_of_chords(count: int, dice: Dice) -> list[Path]:
    """Chords through every second post, end to end, so that only the two ends of the chain are odd."""
    first = dice.below(count)
    return [path_between(post % count, (post + 2) % count) for post in range(first, first + count - 2, 2)]
