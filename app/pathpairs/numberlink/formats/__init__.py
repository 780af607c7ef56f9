"""Reading and writing puzzles."""

from pathpairs.decoding import MAX_BYTES
from pathpairs.numberlink.formats.canonical import to_text
from pathpairs.numberlink.formats.parsed import Parsed
from pathpairs.numberlink.formats.puzzlink import to_puzzlink
from pathpairs.numberlink.formats.reader import each_puzzle, read_puzzles

__all__ = ["MAX_BYTES", "Parsed", "each_puzzle", "read_puzzles", "to_puzzlink", "to_text"]
