"""The ways to settle a puzzle. They take turns, and the first to finish ends the search."""
