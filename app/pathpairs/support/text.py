"""From a file's bytes to text that is within the limits."""

import json
import re

from pathpairs.errors import FormatError, LimitError

MAX_BYTES = 5 * 1024 * 1024

_LINE_END = re.compile("\r\r?\n|[\r\f\v]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")


def decode(data: str | bytes, limit: int = MAX_BYTES) -> str:
    """The text, with plain line ends and no byte-order marks."""
    if len(data) > limit or (isinstance(data, str) and len(data.encode(errors="replace")) > limit):
        raise LimitError(f"The input is larger than the limit of {limit >> 20} MB.")
    text = (data if isinstance(data, str) else _from_bytes(data)).rstrip("\x00\x1a")
    if _CONTROL.search(text):
        raise FormatError(
            "This is not a text file. Save it as text or CSV, or copy its cells and paste them."
        )
    return _LINE_END.sub("\n", text.replace("\ufeff", ""))


def _from_bytes(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # What Windows saves by default. Escaping its unused bytes keeps labels in other code pages apart.
        return data.decode("cp1252", "surrogateescape")
