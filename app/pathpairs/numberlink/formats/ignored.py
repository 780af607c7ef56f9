"""Comments and JSON keys are never obeyed, so one that looks as if it changes the puzzle gets a note."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from pathpairs.numberlink.formats.parsed import Parsed, shorten
from pathpairs.numberlink.formats.settings import SETTING

KNOWN_KEYS = (
    "width",
    "height",
    "pairs",
    "labels",
    "holes",
    "walls",
    "grid",
    "warps",
    "bridges",
    "title",
    "author",
)

_FEATURES = {
    "hex": "hex(?:es|a|agons?|agonal)?",
    "warps": "warp(?:s|ed|ing)?|wrap(?:s|ped|ping|around)?|tor(?:us|oidal)|portals?|cylinder",
    "bridges": "bridges?|crossovers?|overpass(?:es)?",
    "walls": "wall?s?|barriers?|fences",
    "holes": "holes?|block(?:s|ed)|obstacles?",
    "fill": "(?:no|not|without|optional) (?:be |need to |have to )?(?:fill|cover)(?:ed|ing)?|nofill"
    "|(?:stay|remain|be left|allow(?:ed|s)?) (?:empty|blank|unused)"
    "|(?:empty|unused) (?:cells|squares) (?:are )?allowed",
    "touch": "(?:no|not|never|without) (?:self )?(?:touch(?:ing)?|zigzags?)|notouch",
    "other": "diagonals?|triang(?:les?|ular)",
}
_FEATURE = re.compile(rf"\b(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _FEATURES.items())})\b")
_DENIED = re.compile(rf"\b(?:no|without) (?:{'|'.join(list(_FEATURES.values())[:5])})\b")
_FIELD = re.compile(r"[\W_]*+([^\W\d][\w -]{0,30}?) *+[:=](?!//)(.*)")
_CAMEL = re.compile("(?<=[a-z])(?=[A-Z])")
# Keys by what they hold: a name or a record, the kind of board, a switch that is on or off by default.
_ABOUT = re.compile(
    r"\b(?:name|title|author|by|source|id|pack|file|url|date|expected|solutions?|answers?|lesson|difficulty)\b"
)
_KIND = re.compile(
    r"(?:(?:grid|board|puzzle|game) )?"
    r"(?:type|kind|variant|mode|shape|topology|geometry|tiling|grid|rules?)"
)
_PLAIN_KIND = re.compile(
    r"(?:square|rect\w*|grid|plain|standard|classic|normal|regular|default|flow|free"
    r"|number ?link|numlin|arukone|puzzle|level|daily|preset|long|paths?|none|null|fill|touch"
    r"|[0-9]+(?: ?[x×] ?[0-9]+)?|[\W_])*+"
)
_ON_BY_DEFAULT = re.compile(r"\b(?:fill|cover(?:age)?|touch(?:ing)?)\b")
_OFF_BY_DEFAULT = re.compile(r"\b(?:no|allow empty|empty allowed|sparse)\b")
_GROUP = re.compile("rules?|options|settings|config|meta|metadata|features")
_OFF = ("", "0", "false", "no", "none", "null", "off", "[]", "{}")
_ON = ("1", "true", "yes", "on", "null", "all", "required", "allowed")


def line_claims(lines: Iterable[str]) -> dict[str, set[str]]:
    """Each line that speaks of a feature or a rule, with what it claims."""
    claims = {}
    for line in lines:
        words = line[:200]
        if any(map(str.isalpha, words)) and not SETTING.match(line):
            field = _FIELD.match(words)
            claimed = _field_claims(*field.groups()) if field else None
            claims[line.strip()] = _named_in(words) if claimed is None else claimed
    return {line: claimed for line, claimed in claims.items() if claimed}


def line_notes(claims: Mapping[str, set[str]], reading: Parsed) -> list[str]:
    """What the puzzle has anyway needs no note."""
    held = _held(reading)
    lines = list(islice((line for line, claimed in claims.items() if claimed - held), 4))
    return _note([f"“{shorten(line)}”" for line in lines], "line")


def key_notes(data: Mapping[str, object], reading: Parsed, known: Sequence[str] = KNOWN_KEYS) -> list[str]:
    held = _held(reading)
    return _note([f'"{shorten(key)}"' for key, claimed in _key_claims(data, known) if claimed - held], "key")


def _key_claims(data: Mapping[str, object], known: Sequence[str]) -> Iterator[tuple[str, set[str]]]:
    for key, value in data.items():
        if key in known:
            continue
        if isinstance(value, dict) and _GROUP.fullmatch(key.lower()):
            for inner, part in value.items():
                yield f"{key}.{inner}", _field_claims(inner, json.dumps(part)) or set()
        elif key.lower() in ("labels", "drawn") and key.lower() not in data:
            yield key, {"other"} if value else set()
        else:
            yield key, _field_claims(key[:200], json.dumps(value)[:200]) or set()


def _field_claims(key: str, value: str) -> set[str] | None:
    """None if the key is not one that is known to matter, or known not to."""
    key, value = _words(key), value.strip(" \t\"',;*/").lower()
    if _ABOUT.search(key):
        return set()
    if _KIND.fullmatch(key):
        return _named_in(value) or (set() if _PLAIN_KIND.fullmatch(value) or value in _OFF else {"other"})
    switch = _ON_BY_DEFAULT.search(key)
    if _OFF_BY_DEFAULT.search(key) and (switch or "empty" in key or key == "sparse"):
        return set() if value in _OFF else {"touch" if "touch" in key else "fill"}
    if switch and len(key.split()) < 4 and not re.search("colou?r|rate|ratio", key):
        return set() if value in _ON else {"touch" if "touch" in key else "fill"}
    if _FEATURE.search(key):
        return set() if value in _OFF else {"other"}
    return None


def _named_in(text: str) -> set[str]:
    return {match.lastgroup or "" for match in _FEATURE.finditer(_DENIED.sub("", _words(text)))}


def _words(text: str) -> str:
    return " ".join(re.findall("[a-z]+", _CAMEL.sub(" ", text).lower()))


def _held(reading: Parsed) -> set[str]:
    puzzle = reading.puzzle
    has = {name: bool(getattr(puzzle, name)) for name in ("warps", "bridges", "walls", "holes")}
    has |= {"hex": puzzle.grid == "hex", "fill": reading.fill is False, "touch": reading.touch is False}
    return {name for name, is_held in has.items() if is_held}


def _note(quoted: list[str], noun: str) -> list[str]:
    if not quoted:
        return []
    named = ", ".join(quoted[:3]) + " and more" * (len(quoted) > 3)
    advice = {
        "line": "Lines such as “grid: hex” and “rules: no-fill” after the grid are obeyed.",
        "key": 'A puzzle\'s own "holes", "walls", "grid", "warps" and "bridges" are obeyed, but no rules.',
    }
    subject = f"The {noun}s {named} were" if len(quoted) > 1 else f"The {noun} {named} was"
    return [f"{subject} ignored, and may have been meant to change the puzzle. {advice[noun]}"]
