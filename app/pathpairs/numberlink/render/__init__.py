"""A puzzle and its paths drawn as SVG, or in box characters for a terminal."""
