"""Numberlink solving, generating and hints, and Trail parks."""
