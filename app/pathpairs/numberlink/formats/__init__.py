"""Puzzles as text, JSON and addresses: one reader for all, and a writer for each of ours."""
