"""One board a day, the same for everybody."""

from datetime import date

from pathpairs.numberlink.generate.board import Making, preset_steps

DAILY_VERSION = 1
"""Part of the daily's seed and of its storage key. Released dailies must not move, so it never changes."""

_WEEK = ("gentle", "gentle", "steady", "steady", "steady", "tricky", "tricky")


def daily_steps(day: date) -> Making:
    """A 9×9 preset, which grows harder from Monday to Sunday."""
    return preset_steps("9x9", _WEEK[day.weekday()], f"daily/{DAILY_VERSION}/{day.toordinal()}")
