"""Reading and writing puzzles."""

from pathpairs.numberlink.formats.canonical import to_text
from pathpairs.numberlink.formats.decoding import MAX_BYTES
from pathpairs.numberlink.formats.puzzlink import to_puzzlink
from pathpairs.numberlink.formats.reader import each_puzzle, read_puzzles
from pathpairs.numberlink.formats.reading import Reading

__all__ = ["MAX_BYTES", "Reading", "each_puzzle", "read_puzzles", "to_puzzlink", "to_text"]
