"""The page decides "is it finished?" for itself. Its tests read these same cases."""

import pytest

from pathpairs import Puzzle, Rules, find_fault
from shared_cases import read_cases

RULES = {
    "fill+touch": Rules(fill=True, touch=True),
    "fill": Rules(fill=True, touch=False),
    "touch": Rules(fill=False, touch=True),
    "neither": Rules(fill=False, touch=False),
}


@pytest.mark.parametrize("case", read_cases("finished.jsonl"), ids=lambda case: case["name"])
def test_plain_boards(case):
    puzzle = Puzzle(**case["puzzle"])
    finished = [name for name, rules in RULES.items() if find_fault(puzzle, case["drawn"], rules) is None]
    assert finished == case["finishedUnder"]


@pytest.mark.parametrize("case", read_cases("finished-variants.json"), ids=lambda case: case["name"])
def test_variants(case):
    fault = find_fault(Puzzle(**case["puzzle"]), case["drawing"], case["rules"])
    assert (fault is None) == case["finished"]
