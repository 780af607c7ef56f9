"""`grade`, on the command line and from the page."""

import json
from math import inf

import pytest

from pathpairs import grade
from pathpairs.cli import main
from pathpairs.numberlink.grading import Grade
from pathpairs.numberlink.puzzle import Puzzle, Rules
from pathpairs.numberlink.reading import read_puzzles
from pathpairs.worker import boards

UNIQUE, MULTIPLE, NONE = "A.A\nB.B", "A..\n...\n..A", "AB\nBA"
UNGRADED = {"difficulty": None, "rating": None, "needs": None}


def test_only_a_unique_puzzle_has_a_difficulty(tmp_path, capsys):
    file = tmp_path / "puzzles.txt"
    file.write_text("\n\n".join((UNIQUE, MULTIPLE, NONE)))
    assert main(["grade", str(file), "--json"]) == 0
    assert list(map(json.loads, capsys.readouterr().out.splitlines())) == [
        {"verdict": "unique", "difficulty": "gentle", "rating": 1, "needs": ["only-way-out"]},
        {"verdict": "multiple"} | UNGRADED,
        {"verdict": "none"} | UNGRADED,
    ]
    assert main(["grade", str(file)]) == 0
    assert (
        "Gentle, with exactly one solution.\nRating 1 of 5. It needs: Only way out."
        in capsys.readouterr().out
    )


@pytest.mark.parametrize(
    ("rules", "verdict"), [(Rules(), "unique"), (Rules(fill=False), "multiple"), (Rules(touch=False), "none")]
)
def test_the_rules_decide_the_verdict(rules, verdict):
    graded = grade(read_puzzles("A..\n.BA\n..B")[0].puzzle, rules)
    assert (graded.verdict, bool(graded.difficulty)) == (verdict, verdict == "unique")


def test_no_time_gives_no_verdict():
    assert grade(read_puzzles(UNIQUE)[0].puzzle, time_limit=0) == Grade("undecided")


@pytest.mark.parametrize(("side", "has_difficulty"), [(35, True), (36, False)])
def test_a_puzzle_too_large_for_the_ladder_still_gets_its_verdict(side, has_difficulty):
    """With no time limit, only its size can leave it without a difficulty."""
    graded = grade(Puzzle(side, side, [((row, 0), (row, side - 1)) for row in range(side)]), time_limit=inf)
    assert (graded.verdict, graded.difficulty is not None) == ("unique", has_difficulty)


def test_the_page_hears_the_verdict_before_the_difficulty():
    puzzle = {"width": 3, "height": 1, "pairs": [[[0, 0], [0, 2]]]}
    assert list(filter(None, boards.grade({"puzzle": puzzle}))) == [{"verdict": "unique"} | UNGRADED]
