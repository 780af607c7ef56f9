"""Undo what editors, phones and programming languages do to a grid."""

import re
from functools import lru_cache

from pathpairs.errors import FormatError

_PLAIN = str.maketrans(
    {
        "…": "...",
        "‥": "..",
        "‘": "'",
        "’": "'",
        "“": '"',
        "”": '"',
        "\x85": "\n",
        "\u2028": "\n",
        "\u2029": "\n",
    }
    | dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\xad\u200b\u200e\u200f\u2060", "")
    | dict(zip("０１２３４５６７８９，、；．－＿＃｜│┃║", "0123456789,,;.-_#||||", strict=True))
)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*+m")
_EMAIL_QUOTE = re.compile(r"^(?:> ?)++", re.MULTILINE)
# In a chat, fences share their lines with the first and last rows.
_FENCE = re.compile(r"\n?(?:^[ \t]++)?`{3,}+(?: ?[A-Za-z+]*+[ \t]*+$\n?)?", re.MULTILINE)
_COORDINATES = re.compile(r"\( *\d+, *\d+ *\)[- ]{1,3}\( *\d+, *\d+ *\)")
_LIST_OF_PAIRS = re.compile(r"(?:\s*+\[){3}\s*+\d++,\s*+\d++\s*+\]")
_TAB_DEPTH = re.compile(r"^(?=[^\t\n]*+\t)\t*+", re.MULTILINE)
_EMPTY_FIELD = re.compile(r"[^\t\n]\t(?:\t|$)", re.MULTILINE)
_STRING_LIST = re.compile(r"""(?:^|[=(])[ \t]*+\[\s*+["']""", re.MULTILINE)
_STRING = re.compile(r"""("[^"\n]*+"|'[^'\n]*+')""")
_ROW_COMMENT = re.compile(r"(?:#|//|%).*")
_BRACKET = re.compile(r"[][{}()]")


def tidy(text: str) -> str:
    if not text.isascii():
        text = text.translate(_PLAIN)
    text = _TERMINAL_COLOUR.sub("", text)
    if text.lstrip().startswith("> "):
        text = _EMAIL_QUOTE.sub("", text)
    if "```" in text:
        text = _FENCE.sub("\n```\n", text)
    if lists_coordinates(text):
        return text
    text = _without_tab_indent(text)
    for left, right in ("[]", "{}", "()"):
        if left in text and re.search(rf"\{left}\s*+\{left}|\{right},?[ \t]*+\n[ \t]*+\{left}", text):
            if text.count(left) != text.count(right):
                raise FormatError(
                    f"The list has {text.count(left)} of {left} but {text.count(right)} of {right}."
                )
            return _one_row_a_line(re.split(rf"\{left}([^\{left}\{right}]*+)\{right}", text))
    return _one_row_a_line(_STRING.split(text)) if "[" in text and _STRING_LIST.search(text) else text


def lists_coordinates(text: str) -> bool:
    return bool(_COORDINATES.search(text) or _LIST_OF_PAIRS.match(text))


def _without_tab_indent(text: str) -> str:
    """Tabs that start a line are empty cells, unless every line has as many and no other field is empty."""
    if "\n\t" not in text or _EMPTY_FIELD.search(text) or not re.search(r"\t[^\t\n]{3}|\S\t", text):
        return text
    depths = set(_TAB_DEPTH.findall(text))
    return _TAB_DEPTH.sub("", text) if len(depths) == 1 else text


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
