"""Make it unique: change a puzzle a little, until it has one solution. See docs/internals/generating.md."""

from pathpairs.numberlink.repair.repairing import KEEPS, repair, repair_with_progress
from pathpairs.numberlink.repair.result import Repair

__all__ = ["KEEPS", "Repair", "repair", "repair_with_progress"]
