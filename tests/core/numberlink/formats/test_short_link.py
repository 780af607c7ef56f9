import json
from pathlib import Path
from urllib.parse import quote

import pytest

import pathpairs

CASES = json.loads((Path(__file__).parents[3] / "cases" / "short-links.json").read_text())


def link(text):
    return f"https://example.org/index.html#puzzle={quote(text)}"


@pytest.mark.parametrize(("short", "text"), CASES)
def test_a_short_link_is_read_as_the_long_one(short, text):
    assert pathpairs.read(link(short)) == pathpairs.read(link(text))


def test_a_sentence_may_end_after_it():
    assert pathpairs.read(link("~0A.1A.0B.1B.3x2") + ".") == pathpairs.read("A.A\nB.B")


@pytest.mark.parametrize(
    ("short", "cause"),
    [
        ("~0A.1A.", "cut short"),
        ("~0A.1A.3x", "cut short"),
        ("~0A.9A.3x2", "more cells"),
        ("~0A.0A.999x2", "100"),
    ],
)
def test_a_damaged_one_names_the_cause(short, cause):
    with pytest.raises(pathpairs.PathPairsError, match=cause):
        pathpairs.read(link(short))
