"""The page decides "is it finished?" for itself. Its tests read these same cases, so the two cannot drift."""

import json
from pathlib import Path

import pytest

from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.formats.json_form import paths_from_json, puzzle_from_json
from pathpairs.numberlink.puzzle import Rules

LINES = (Path(__file__).parents[2] / "cases/finished.jsonl").read_text(encoding="utf-8").splitlines()
RULES = {
    "fill+touch": Rules(fill=True, touch=True),
    "fill": Rules(fill=True, touch=False),
    "touch": Rules(fill=False, touch=True),
    "neither": Rules(fill=False, touch=False),
}


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES], ids=lambda case: case["name"])
def test_the_checker_agrees_with_the_page(case):
    puzzle = puzzle_from_json(case["puzzle"])
    drawn = paths_from_json(case["drawn"], "drawn")
    in_pair_order = [path for pair in puzzle.pairs for path in drawn if path[0] in pair]
    finished = [name for name, rules in RULES.items() if find_fault(puzzle, in_pair_order, rules) is None]
    assert finished == case["finishedUnder"]
