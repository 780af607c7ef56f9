"""Telling what has come before, in a run too long to keep."""

from collections import defaultdict
from hashlib import blake2b


def digest(text: str) -> bytes:
    return blake2b(text.encode(), digest_size=16).digest()


class Seen:
    """Digests, packed end to end: in a `set`, each would take six times the room."""

    def __init__(self) -> None:
        self._shelves: defaultdict[int, bytearray] = defaultdict(bytearray)

    def is_new(self, key: bytes) -> bool:
        """True just once for each digest."""
        shelf = self._shelves[key[0] << 4 | key[1] >> 4]
        if key in shelf:
            return False
        shelf += key
        return True
