"""Grids written as nested lists or lists of strings, in any programming language, become a row a line."""

import re
from functools import lru_cache

from pathpairs.errors import FormatError

_STRING_LIST = re.compile(r"""(?:^|[=(])[ \t]*+\[\s*+["']""", re.MULTILINE)
_STRING = re.compile(r"""("[^"\n]*+"|'[^'\n]*+')""")
_ROW_COMMENT = re.compile(r"(?:#|//|%).*")
_BRACKET = re.compile(r"[][{}()]")


def as_rows(text: str) -> str:
    """Any other text comes back as it is."""
    for left, right in ("[]", "{}", "()"):
        if left in text and re.search(rf"\{left}\s*+\{left}|\{right},?[ \t]*+\n[ \t]*+\{left}", text):
            if text.count(left) != text.count(right):
                raise FormatError(
                    f"The list has {text.count(left)} of {left} but {text.count(right)} of {right}."
                )
            return _one_row_a_line(re.split(rf"\{left}([^\{left}\{right}]*+)\{right}", text))
    return _one_row_a_line(_STRING.split(text)) if "[" in text and _STRING_LIST.search(text) else text


def _one_row_a_line(pieces: list[str]) -> str:
    """The pieces alternate: the code around the rows, and a row."""
    return "".join(
        piece.replace("\n", " ").strip().removesuffix(",") if index % 2 else _between_rows(piece)
        for index, piece in enumerate(pieces)
    )


@lru_cache(maxsize=64)
def _between_rows(code: str) -> str:
    """A bracket here opens or closes a whole grid. Words are kept, as they may be its title."""
    gap = [""] if _BRACKET.search(code) or "\n\n" in code else []
    code = code if gap else _ROW_COMMENT.sub("", code)
    kept = [bare for line in _BRACKET.sub(" ", code).split("\n") if (bare := line.strip(" \t,;.="))]
    return "\n".join(["", *gap, *kept, ""])
