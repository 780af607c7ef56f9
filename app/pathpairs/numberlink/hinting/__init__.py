"""Hints that explain themselves. docs/generating.md lists the reasons."""

from pathpairs.numberlink.hinting.hint import DEFAULT_TIME_LIMIT, hint_steps
from pathpairs.numberlink.hinting.wording import Hint

__all__ = ["DEFAULT_TIME_LIMIT", "Hint", "hint_steps"]
