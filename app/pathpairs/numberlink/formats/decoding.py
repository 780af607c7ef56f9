"""From a file's bytes to text that is within the limits."""

import codecs
import re
from itertools import accumulate

from pathpairs.errors import FormatError, LimitError

MAX_BYTES = 5 * 1024 * 1024

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile("\r\r?\n|[\r\f\v]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_NOT_BRACKETS = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|[^][{}"]++')
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}
_DEEPEST = 32


def decode(data: str | bytes) -> str:
    """The text, with plain line ends and no byte-order marks."""
    if len(data) > MAX_BYTES or (isinstance(data, str) and len(data.encode(errors="replace")) > MAX_BYTES):
        raise LimitError("The input is larger than the limit of 5 MB.")
    text = (data if isinstance(data, str) else _from_bytes(data)).rstrip("\x00\x1a")
    if _CONTROL.search(text):
        raise FormatError(
            "This is not a text file. Save it as text or CSV, or copy its cells and paste them."
        )
    return _LINE_END.sub("\n", text.replace("\ufeff", ""))


def _from_bytes(data: bytes) -> str:
    try:
        return data.decode(_unicode_encoding(data))
    except UnicodeDecodeError:
        # What Windows saves by default. Any other one-byte encoding still gives each label its own letter.
        return data.decode("latin-1").translate(_windows_letters())


def _unicode_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if b"\x00" not in data.rstrip(b"\x00"):
        return "utf-8"
    return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"


def _windows_letters() -> dict[int, str]:
    return {byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(0x80, 0xA0)}


def check_nesting(text: str) -> None:
    """Call this before parsing JSON: deep recursion would take the browser's whole engine down."""
    depths = accumulate(map(_DEPTH_CHANGE.__getitem__, _NOT_BRACKETS.sub("", text)))
    if max(depths, default=0) > _DEEPEST:
        raise LimitError(f"The input is nested too deeply; the limit is {_DEEPEST} levels.")
