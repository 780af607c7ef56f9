"""Make it unique: change a puzzle a little, so that it has exactly one solution. See docs/generating.md."""

from pathpairs.numberlink.repair.repairing import KEEPS, repair, repair_with_progress
from pathpairs.numberlink.repair.result import Repair

__all__ = ["KEEPS", "Repair", "repair", "repair_with_progress"]
