"""Comments and unknown JSON keys are never obeyed, so one that may change the puzzle gets a note."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice
from typing import TypeAlias

from pathpairs.numberlink.formats.parsed import Entry, Parsed, noted, shorten
from pathpairs.numberlink.formats.settings import SETTING

Claims: TypeAlias = dict[str, set[str]]
"""Lines or keys, quoted, each with the features and rules that it speaks of."""

_BOARD_FEATURES = {
    "hex": "hex(?:es|a|agons?|agonal)?",
    "warps": "warp(?:s|ed|ing)?|wrap(?:s|ped|ping|around)?|tor(?:us|oidal)|portals?|cylinder",
    "bridges": "bridges?|crossovers?|overpass(?:es)?",
    "walls": "wall?s?|barriers?|fences",
    "holes": "holes?|block(?:s|ed)|obstacles?",
    "other": "diagonals?|triang(?:les?|ular)",
}
_RULES = {
    "fill": "(?:no|not|without|optional) ?(?:be |need to |have to )?(?:fill|cover)(?:ed|ing)?"
    "|(?:stay|remain|be left|allow(?:ed|s)?) (?:empty|blank|unused)"
    "|(?:empty|unused) (?:cells |squares )?(?:are )?allowed",
    "touch": "(?:no|not|never|without) ?(?:self )?(?:touch(?:ing)?|zigzags?)",
}
_NAMED = re.compile(
    "|".join(rf"\b(?P<{name}>{words})\b" for name, words in (_BOARD_FEATURES | _RULES).items())
)
_DENIED = re.compile(rf"\b(?:no|without) (?:{'|'.join(_BOARD_FEATURES.values())})\b")
_FIELD = re.compile(r"[\W_]*+([^\W\d][\w -]{0,30}?) *+[:=](?!//)(.*)")
_LONGEST = 200

_ABOUT_KEY = re.compile(
    r"\b(?:name|title|author|by|source|id|pack|file|url|date|expected|solutions?|answers?|lesson"
    r"|difficulty|colou?r|rate|ratio|count)\b"
)
_KIND_KEY = re.compile(
    "(?:(?:grid|board|puzzle|game) )?(?:type|kind|variant|mode|shape|topology|geometry|tiling|grid|rules?)"
)
_PLAIN_KIND = re.compile(
    r"(?>(?:square|rect\w*|grid|plain|standard|classic|normal|regular|default|flow|free|number ?link|numlin"
    r"|arukone|puzzle|level|daily|preset|long|paths?|easy|medium|hard|expert|fill|touch|[0-9x×]|[\W_])*)"
)
_SWITCH_KEY = re.compile(r"(?:\w+ )?(?:(?P<fill>fill|cover(?:age)?)|(?P<touch>touch(?:ing)?))(?: \w+){0,2}")
_GROUP_KEY = re.compile("rules?|options|settings|config|meta|metadata|features")
_OFF = ("", "0", "false", "no", "none", "null", "off", "[]", "{}")
_ON = ("1", "true", "yes", "on", "none", "null", "all", "required", "allowed")


def line_claims(lines: Iterable[str]) -> Claims:
    claims = {}
    for line in dict.fromkeys(line[:_LONGEST].strip() for line in lines):
        if re.search("[A-Za-z]{3}", line) and not SETTING.match(line):
            field = _FIELD.match(line)
            claimed = _field_claims(*field.groups()) if field else None
            claims[f"“{shorten(line)}”"] = _named_in(line) if claimed is None else claimed
    return {line: claimed for line, claimed in claims.items() if claimed}


def key_claims(data: Mapping[str, object], known: Iterable[str] = ()) -> Claims:
    claims = {}
    for key in data.keys() - known:
        value = data[key]
        if isinstance(value, dict) and _GROUP_KEY.fullmatch(key.lower()):
            fields = {f"{key}.{inner}": (inner, part) for inner, part in value.items()}
        else:
            fields = {key: (key, value)}
        for path, (name, part) in fields.items():
            # Only a list of words, such as of rules, says more than that it is not empty.
            is_data = (
                isinstance(part, dict | list) and part and not all(isinstance(item, str) for item in part)
            )
            claimed = _field_claims(name, "1" if is_data else str(part)[:_LONGEST])
            is_unknown_rule = claimed is None and key == "rules"
            claims[f'"{shorten(path)}"'] = {"other"} if is_unknown_rule else claimed or set()
    return {key: claims[key] for key in sorted(claims) if claims[key]}


def noting(reading: Entry, claims: Claims) -> Entry:
    """With at most one note more. What the puzzle has anyway needs none."""
    if not (claims and isinstance(reading, Parsed)):
        return reading
    puzzle = reading.puzzle
    has = {name: bool(getattr(puzzle, name)) for name in ("warps", "bridges", "walls", "holes")}
    has |= {"hex": puzzle.grid == "hex"} | dict.fromkeys(puzzle.rules.switched_off, True)
    quoted = list(islice((text for text, claimed in claims.items() if not all(map(has.get, claimed))), 4))
    if not quoted:
        return reading
    advice = (
        'A puzzle takes "holes", "walls", "grid", "warps", "bridges" and "rules": {"fill", "touch"}.'
        if quoted[0].startswith('"')
        else "Lines such as “grid: hex” and “rules: no-fill” after the grid are obeyed."
    )
    named = ", ".join(quoted[:3]) + " and more" * (len(quoted) > 3)
    return noted(reading, f"Ignored, though it may be meant to change the puzzle: {named}. {advice}")


@lru_cache(maxsize=256)
def _field_claims(key: str, value: str) -> set[str] | None:
    """None if the key is neither known to matter nor known not to."""
    key, value = _words(key[:_LONGEST]), value[:_LONGEST].strip(" \t\"',;*/").lower()
    if _ABOUT_KEY.search(key):
        return set()
    if _KIND_KEY.fullmatch(key):
        return _named_in(value) or (set() if _PLAIN_KIND.fullmatch(value) or value in _OFF else {"other"})
    if named := _named_in(key) or ({"other"} if key in ("labels", "drawn", "sparse") else None):
        # A second list of walls is lost even if the puzzle has the first.
        return (
            set() if value in _OFF else {"other"} if "hex" not in named and named - _RULES.keys() else named
        )
    if switch := _SWITCH_KEY.fullmatch(key):
        return set() if value in _ON else {switch.lastgroup or ""}
    return None


def _named_in(text: str) -> set[str]:
    return {match.lastgroup or "" for match in _NAMED.finditer(_DENIED.sub("", _words(text)))}


def _words(text: str) -> str:
    return " ".join(re.findall("[A-Z]++(?![a-z])|[A-Z]?[a-z]++", text)).lower()
