"""Numberlink: the puzzle, its formats, and solving, generating and hinting."""
