"""The fixed levels and the Daily challenge, which ship as data. docs/internals/levels.md has the format."""

from pathpairs.numberlink.levels.challenge import challenge_board
from pathpairs.numberlink.levels.packs import Level, levels

__all__ = ["Level", "challenge_board", "levels"]
