import re
from pathlib import Path

import pathpairs

# A group, or a pattern put into another by name, that is repeated possessively.
POSSESSIVE_GROUP = re.compile(r"(?:(?<!\\)\)|\{[A-Z_a-z.]+\})(?:[*+?]|\{+[0-9,]+\}+)\+")


def test_no_pattern_has_a_possessive_group():
    """Python before 3.11.5, which Debian 12 ships, matches them wrongly. Write (?>(?:…)+) instead."""
    assert all(map(POSSESSIVE_GROUP.search, ["(?:a|b)++", "(a)*+", "(?:a){2,}+", "{_ROW}?+"]))
    lines = [
        f"{path.name}: {line}"
        for path in Path(pathpairs.__file__).parent.rglob("*.py")
        for line in path.read_text(encoding="utf-8").split("\n")
        if POSSESSIVE_GROUP.search(line)
    ]
    assert lines == []
