"""One board a day, the same for everybody."""

import re
from datetime import UTC, date, datetime

from pathpairs.errors import FormatError
from pathpairs.numberlink.generating.boards import Making, preset_steps

DAILY_VERSION = 1
"""Raise it with any change that gives some date another board. It is part of the daily's storage key."""

_WEEK = ("gentle", "gentle", "steady", "steady", "steady", "tricky", "tricky")


def daily_steps(day: date) -> Making:
    """A 9×9 preset, which grows harder from Monday to Sunday."""
    return preset_steps("9x9", _WEEK[day.weekday()], f"daily/{DAILY_VERSION}/{day.toordinal()}")


def read_date(text: object) -> date:
    """None means today, in UTC."""
    if text is None:
        return datetime.now(UTC).date()
    if not (isinstance(text, str) and re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text)):
        raise FormatError(f"The date must be written YYYY-MM-DD, not {text}.")
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise FormatError(f"There is no such date as {text}.") from None
