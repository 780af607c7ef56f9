"""Seeded parks, and the daily park."""

from datetime import date
from numbers import Number
from os import urandom

from pathpairs.errors import FormatError
from pathpairs.support.dice import Dice
from pathpairs.trail.garden import garden_park
from pathpairs.trail.park import Park
from pathpairs.trail.quiz import quiz_park
from pathpairs.trail.ring import ring_park
from pathpairs.trail.streets import one_way_park, postman_park

SIZES = ("small", "medium", "large")
_MAKERS = {"ring": ring_park, "garden": garden_park, "oneway": one_way_park, "postman": postman_park}
LAYOUTS = tuple(_MAKERS)

DAILY_SIZE = "large"
DAILY_VERSION = 1
"""Raise it with any change that alters a daily park."""


def generate_park(size: str, layout: str = "ring", seed: int | str | None = None) -> Park:
    """A seed gives the same park everywhere, and no seed a new one. All but a postman's can be walked."""
    size, layout = _one_of(SIZES, size, "size"), _one_of(LAYOUTS, layout, "layout")
    return _MAKERS[layout](size, Dice("trail", layout, size, _seed(seed)))


def generate_quiz(size: str, seed: int | str | None = None, walkable: bool | None = None) -> Park:
    """A park for "Can it be walked?". Half can, unless `walkable` says which is wanted."""
    size = _one_of(SIZES, size, "size")
    dice = Dice("trail", "quiz", size, _seed(seed))
    by_chance = bool(dice.below(2))
    return quiz_park(size, by_chance if walkable is None else walkable, dice)


def daily_park(day: date) -> Park:
    """The same garden for everybody on that UTC date."""
    return garden_park(DAILY_SIZE, Dice("trail", "daily", DAILY_VERSION, day.year, day.month, day.day))


def _one_of(choices: tuple[str, ...], value: object, what: str) -> str:
    if not isinstance(value, str) or value.strip().lower() not in choices:
        raise FormatError(f"A park's {what} is {', '.join(choices[:-1])} or {choices[-1]}, not {value}.")
    return value.strip().lower()


def _seed(seed: object) -> str:
    if seed is None:
        return urandom(8).hex()
    if not isinstance(seed, Number | str | bytes | tuple | date):
        raise FormatError(f"Pass a whole number as the seed, not {type(seed).__name__}.")
    return str(seed)
