"""The ways to settle a puzzle. They take turns, and the first to finish ends the search."""

from collections.abc import Generator
from typing import TypeAlias

from pathpairs.numberlink.solve.square.grid import Drawing

Strategy: TypeAlias = Generator[Drawing | None, None, bool]
"""Yields drawings that may be solutions, and None after each small piece of work.

Returns True only if every solution has been yielded.
"""
