"""Seeded parks, and the daily park."""

from datetime import date

from pathpairs.errors import FormatError
from pathpairs.seeded import Dice
from pathpairs.trail.garden import garden_park
from pathpairs.trail.park import Park
from pathpairs.trail.ring import ring_park

SIZES = ("small", "medium", "large")
LAYOUTS = ("ring", "garden")

DAILY_SIZE = "large"
DAILY_VERSION = 1
"""Raise it with any change that alters a daily park."""


def generate_park(size: str, layout: str, seed: int) -> Park:
    """A park that can be walked. A seed gives the same park on every platform."""
    if size not in SIZES:
        raise FormatError(f"A park's size is small, medium or large, not {size}.")
    if layout not in LAYOUTS:
        raise FormatError(f"A park's layout is ring or garden, not {layout}.")
    make = ring_park if layout == "ring" else garden_park
    return make(size, Dice("trail", layout, size, seed))


def daily_park(day: date) -> Park:
    """The same garden for everybody on that UTC date."""
    return garden_park(DAILY_SIZE, Dice("trail", "daily", DAILY_VERSION, day.year, day.month, day.day))
