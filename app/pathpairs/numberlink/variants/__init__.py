"""Making and grading boards with walls, bridges, warps or hexes. docs/variants.md says how."""

from pathpairs.numberlink.variants.boards import variant_steps
from pathpairs.numberlink.variants.features import VARIANTS

__all__ = ["VARIANTS", "variant_steps"]
