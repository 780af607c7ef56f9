"""SVG markup, for the drawings of puzzles and parks."""

import re
from collections.abc import Iterable

FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def text(string: str) -> str:
    """Any string as character data. A control, or a character that XML forbids, becomes U+FFFD."""
    return _UNSAFE.sub("\ufffd", string).translate(_ESCAPES)


def number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def element(name: str, content: str = "", **attributes: str | float) -> str:
    """`content` is markup. An underscore in an attribute's name is written as a hyphen."""
    written = "".join(
        f' {key.replace("_", "-")}="{text(value) if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def document(width: float, height: float, title: str, parts: Iterable[str]) -> str:
    """A white page of that many pixels. It has no ids or styles, so several can share an HTML page."""
    page = element("rect", width=width, height=height, fill="#ffffff")
    return element(
        "svg",
        "\n".join(["", element("title", text(title)), page, *filter(None, parts), ""]),
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        width=width,
        height=height,
        viewBox=f"0 0 {number(width)} {number(height)}",
        font_family=FONT,
    )
