"""Hints that explain themselves. docs/hints.md lists the techniques."""

from pathpairs.numberlink.hinting.explanation import Hint
from pathpairs.numberlink.hinting.findings import DEFAULT_TIME_LIMIT
from pathpairs.numberlink.hinting.hint import hint_steps

__all__ = ["DEFAULT_TIME_LIMIT", "Hint", "hint_steps"]
