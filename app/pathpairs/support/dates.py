"""The date of a daily puzzle."""

import re
from datetime import UTC, date, datetime

from pathpairs.errors import FormatError


def read_date(text: object) -> date:
    """None means today, in UTC. A date, or the date of a datetime, stands as it is."""
    if text is None:
        return datetime.now(UTC).date()
    if isinstance(text, date):
        return date(text.year, text.month, text.day)
    if not (isinstance(text, str) and re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text)):
        raise FormatError(f"The date must be written YYYY-MM-DD, not {text}.")
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise FormatError(f"There is no such date as {text}.") from None
