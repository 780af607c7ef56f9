"""Hints for paths drawn from their ends on a plain square board. Programs rely on their exact answers."""
