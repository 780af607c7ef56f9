"""A link's text with its empty cells counted, as printed QR codes hold it: `~0A.1A.0B.1B.3x2`.

Each word is the number of empty cells before a mark, as one base-36 digit, and then the mark. The size comes
last, and after it any lines of settings. The site has its twin in JavaScript.
"""

import re

from pathpairs.errors import FormatError
from pathpairs.numberlink.formats.canonical import EMPTY
from pathpairs.numberlink.puzzle import check_limits

_WORDS = r"~((?>(?:[0-9a-z][^.\s]{0,3}\.)+))"
# A sentence's punctuation may have stuck to the end.
_WHOLE = re.compile(rf"{_WORDS}([1-9][0-9]{{0,2}})x([1-9][0-9]{{0,2}})(?:(\n.*)|[.,;:!?)']*)", re.DOTALL)
_CUT = re.compile(rf"{_WORDS}\w*")


def lengthened(text: str) -> str:
    """Any other text comes back as it is."""
    # A last full stop would pass for the end of one more word.
    match = _WHOLE.fullmatch(text) or _WHOLE.fullmatch(text.rstrip("."))
    if not match:
        if _CUT.fullmatch(text):
            raise FormatError("The link is cut short: it should end with the board's size, such as 9x9.")
        return text
    width, height = int(match[2]), int(match[3])
    check_limits(width, height)
    marks: list[str] = []
    for word in match[1][:-1].split("."):
        marks += [EMPTY] * int(word[0], 36) + ([word[1:]] if word[1:] else [])
        if len(marks) > width * height:
            raise FormatError(f"The link lists more cells than its {width}×{height} board has.")
    marks += [EMPTY] * (width * height - len(marks))
    room = max(map(len, marks))
    rows = (marks[start : start + width] for start in range(0, len(marks), width))
    gap = " " if room > 1 else ""
    return "\n".join(gap.join(mark.rjust(room) for mark in row) for row in rows) + (match[4] or "")
