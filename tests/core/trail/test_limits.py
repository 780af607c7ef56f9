import json

import pytest

from pathpairs.errors import LimitError
from pathpairs.trail.park import Park
from pathpairs.trail.reading import read_one, read_parks

POSTS = [(0, 0), (1, 1)]


@pytest.mark.parametrize(
    "make",
    [
        lambda name: read_one(f"A {name}").park,
        lambda name: read_one(f'A - "{name}"').park,
        lambda name: read_one(json.dumps({"posts": POSTS, "paths": [[0, 1]], "names": ["A", name]})).park,
        lambda name: Park({"A": (0, 0), name: (1, 1)}, [("A", name)]),
    ],
)
def test_a_name_may_have_200_characters(make):
    assert make("n" * 200).names == ("A", "n" * 200)
    with pytest.raises(LimitError, match="has 201 characters; the limit is 200"):
        make("n" * 201)


@pytest.mark.parametrize(
    ("piece", "times", "message"),
    [
        ("A-B,", 1_000_000, "too many words"),
        ("A-B,", 200_001, "too many paths"),
        ("(A B)", 200_001, "too many paths"),
        ("A", 4_000_001, "the limit is 4,000,000"),
        ("\n", 2_000_001, "too many lines"),
    ],
)
def test_a_list_past_a_limit_is_refused(piece, times, message):
    with pytest.raises(LimitError, match=message):
        read_one(piece * times)


def test_a_spreadsheet_may_end_in_a_million_blank_rows():
    assert read_one("A,B\n" + ",\n" * 1_000_000).park.paths == ((0, 1),)


def test_reading_stops_after_a_thousand_bad_parks():
    good = json.dumps({"posts": POSTS, "paths": [[0, 1]]})
    assert read_parks("{}\n" * 1000 + good)[-1].park.paths == ((0, 1),)
    assert "1,000 bad parks in a row" in str(read_parks("{}\n" * 1001 + good)[-1])


def test_a_name_cannot_command_a_terminal():
    reading = read_one("\x1bcA B\n\x1bca B")
    shown = [reading.park.name(0), reading.park.name_or_number(0), *reading.notes]
    assert shown == ["?cA", "?cA", '"?cA" and "?ca" are read as different posts.']
