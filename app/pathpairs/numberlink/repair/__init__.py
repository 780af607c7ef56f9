"""Make it unique: change a puzzle a little, until it has one solution. See docs/internals/generating.md."""

from pathpairs.numberlink.repair.repairing import KEEPS, repair_steps
from pathpairs.numberlink.repair.result import Repair

__all__ = ["KEEPS", "Repair", "repair_steps"]
