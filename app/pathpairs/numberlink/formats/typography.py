"""Undo what editors, phones, mail and chat do to text, whatever format it is in."""

import re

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
_EMAIL_QUOTE = re.compile(r"^(?>(?:> ?){1,100})", re.MULTILINE)
# In a chat, fences share their lines with the first and last rows.
_FENCE = re.compile(r"\n?(?:^[ \t]++)?`{3,}+(?: ?[A-Za-z+]*+[ \t]*+$\n?)?", re.MULTILINE)


def plain_text(text: str) -> str:
    if not text.isascii():
        text = text.translate(_PLAIN)
    text = _TERMINAL_COLOUR.sub("", text)
    if text.lstrip().startswith("> "):
        text = _EMAIL_QUOTE.sub("", text)
    if "```" in text:
        text = _FENCE.sub("\n```\n", text)
    return text
