"""Web addresses that hold a puzzle: ours, puzz.link's and Kanpen's. They are decoded, and never fetched."""

import re
from collections.abc import Callable, Iterator
from urllib.parse import unquote, unquote_plus

from pathpairs.errors import FormatError, PathPairsError
from pathpairs.numberlink.formats import pzpr
from pathpairs.numberlink.formats.canonical import EMPTY, read_canonical
from pathpairs.numberlink.formats.parsed import Entry, Parsed, attempt, noted
from pathpairs.numberlink.formats.puzzlink import check_type, read_puzzlink
from pathpairs.numberlink.formats.settings import SETTING
from pathpairs.numberlink.formats.short_link import lengthened
from pathpairs.numberlink.formats.surroundings import COMMENT

_REST = r"""[^\s,;<>"')\]`]*+"""
# Old saved files are written into an address with their spaces as they are.
_ADDRESS = re.compile(
    r"(?:/p(?:\.html)?\?|^[ \t]*+\??(?=(?:numlin|numberlink|arukone)\w*/))(?>(?:\w++=\w*+&)*)"
    rf"(?P<puzzlink>pzprv3[\w./%+ -]*+(?![:{{])|{_REST})"
    rf"|/(?P<kind>\w++)\.html\?(?P<form>problem|pzpr)=(?P<kanpen>{_REST})"
    r'|[#&]puzzle=(?P<ours>[^\s&<>"`]*+)'
)
_LINE = re.compile(rf"^(?!{COMMENT.pattern}|{SETTING.pattern})(?=.*?(?:\?|puzzle=|\w/)).++", re.MULTILINE)
_MAY_LACK_A_ROW = "The link ends in a line break. If a chat app cut a last row of dots off it, add that row."


def find(text: str, read: Callable[[str], Iterator[Entry]]) -> Iterator[tuple[re.Match[str], list[Entry]]]:
    """`read` reads the text in one of our own links."""
    for line in _LINE.finditer(text):
        entries: list[Entry] = []
        for address in _ADDRESS.finditer(line[0]):
            if address["ours"] is None:
                entries.append(attempt(_read_theirs, address))
            else:
                entries += _read_ours(unquote_plus(address["ours"]), read)
        if entries:
            yield line, entries


def _read_theirs(address: re.Match[str]) -> Parsed:
    query = unquote(address["puzzlink"] or address["kanpen"] or "")
    if address["form"] == "pzpr":
        return read_puzzlink(f"{address['kind']}/{query}")
    spaced = re.sub("[_+]", " ", query)
    if address["form"]:
        check_type(address["kind"], "address")
        return pzpr.read_clues(spaced.split("/"))
    return pzpr.read_saved(spaced) if re.match(pzpr.SIGNATURE, query) else read_puzzlink(query)


def _read_ours(text: str, read: Callable[[str], Iterator[Entry]]) -> list[Entry]:
    try:
        text = lengthened(text)
    except PathPairsError as error:
        return [error]
    if "puzzle=" in text and not isinstance(attempt(_exactly, text), Parsed):
        return [FormatError("The link holds another link, not a puzzle.")]
    *rows, last = text.split("\n")
    if rows and last and isinstance(mended := attempt(_exactly, _with_last_row_mended(rows, last)), Parsed):
        return [mended]
    entries = list(read(text))
    puzzle = entries[0].puzzle if isinstance(entries[0], Parsed) else None
    if puzzle and not last and len(rows) == puzzle.height == puzzle.width - 1:
        return [noted(entries[0], _MAY_LACK_A_ROW)]
    return entries


def _exactly(text: str) -> Parsed:
    if reading := read_canonical(text):
        return reading
    raise FormatError("This is not the text that a link holds.")


def _with_last_row_mended(rows: list[str], last: str) -> str:
    """A chat app takes the dots at the end of a link for a sentence's, or the other way round."""
    empty_row = re.sub(r"\S(?=\S)", " ", rows[0]) if " " in rows[0] else rows[0]
    empty_row = re.sub(r"\S", EMPTY, empty_row)
    if not SETTING.match(last) and not last[len(empty_row) :].strip(".,;:!?)'"):
        last = (last + empty_row[len(last) :])[: len(empty_row)]
    return "\n".join([*rows, last])
