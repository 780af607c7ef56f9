"""Hints that explain themselves. docs/internals/hints.md says how."""

from pathpairs.numberlink.hints.explanation import Hint
from pathpairs.numberlink.hints.findings import DEFAULT_TIME_LIMIT
from pathpairs.numberlink.hints.hint import hint_steps

__all__ = ["DEFAULT_TIME_LIMIT", "Hint", "hint_steps"]
