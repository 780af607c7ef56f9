"""The cases here are also read by tests/web/link, which keeps the two writers and readers alike."""

import json
from pathlib import Path

import pytest

from pathpairs.numberlink.formats import read_puzzles, to_text
from pathpairs.numberlink.formats.json_form import puzzle_from_json
from pathpairs.numberlink.puzzle import Rules

CASES = json.loads(Path(__file__).with_name("canonical.json").read_text(encoding="utf-8"))["canonical"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_writes_and_reads_the_shared_case(case):
    puzzle, rules = puzzle_from_json(case["puzzle"]), Rules(**case["rules"])
    assert to_text(puzzle, rules) == case["text"]
    for text in (case["text"], case["text"] + "\n"):
        [reading] = read_puzzles(text)
        assert reading.puzzle == puzzle
        assert Rules(reading.fill is not False, reading.touch is not False) == rules
