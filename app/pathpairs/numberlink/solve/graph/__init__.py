"""The engine for boards with bridges, warps or hexes."""
