"""The shipped levels and the Daily challenge, proved again by the solver."""

import json
from datetime import date, timedelta

import pytest

from pathpairs import find_fault, grade
from pathpairs.cli import main
from pathpairs.numberlink.generate.difficulty import clean_difficulty, expert_pairs
from pathpairs.numberlink.generate.ladder.proof import GRADING_BUDGET, prove_unique
from pathpairs.numberlink.levels import challenge_board, levels
from pathpairs.numberlink.levels.challenge import board_for_day, packed_challenge
from pathpairs.numberlink.levels.packing import pack_board, unpack_board
from pathpairs.numberlink.levels.packs import packed_levels
from pathpairs.numberlink.levels.symmetry import SYMMETRIES, transformed
from pathpairs.numberlink.puzzle import CLEAN, LOOSEST
from pathpairs.numberlink.solve import search
from pathpairs.support.steps import finish
from shared_cases import read_cases

CASES = read_cases("packed-boards.json")
SIZE_PACKS = [f"{side}x{side}" for side in range(5, 16)]
FIRST = date.fromisoformat(packed_challenge()["first"])
DAYS = [FIRST + timedelta(days) for days in range(len(packed_challenge()["boards"]))]


def as_data(board):
    return json.loads(json.dumps(board.to_json()))


def proved_work(board):
    """After showing that the solution is clean, the only one under any rules, and rightly labelled."""
    puzzle = board.puzzle
    assert find_fault(puzzle, board.solution, CLEAN) is None
    assert finish(search(puzzle.under(LOOSEST))) == [board.solution]
    work = finish(prove_unique(puzzle, board.solution, CLEAN, GRADING_BUDGET))
    assert board.difficulty == clean_difficulty(puzzle.width, puzzle.height, len(puzzle.pairs), work)
    return work


def up_to_symmetry(board):
    ways = (transformed(board.puzzle.pairs, board.puzzle.width, way) for way in range(SYMMETRIES))
    return board.puzzle.width, *min(sorted(tuple(sorted(pair)) for pair in pairs) for pairs in ways)


@pytest.mark.parametrize("case", CASES["boards"], ids=lambda case: case["name"])
def test_packed_boards_decode_as_on_the_page(case):
    board = unpack_board(case["packed"])
    assert as_data(board) == case["unpacked"]
    assert find_fault(board.puzzle, board.solution) is None
    assert json.loads(json.dumps(pack_board(board))) == case["packed"]


@pytest.mark.parametrize("case", CASES["days"], ids=lambda case: case["date"])
def test_a_date_picks_its_board_as_on_the_page(case):
    assert as_data(board_for_day(CASES["challenge"], date.fromisoformat(case["date"]))) == case["unpacked"]


@pytest.mark.parametrize("pack", SIZE_PACKS)
def test_a_pack_of_one_size_is_unique_under_all_rules_and_rises(pack):
    works = [proved_work(level) for level in levels(pack)]
    assert works == sorted(works)
    assert works[-1] >= 2 * works[0]


@pytest.mark.parametrize("pack", [pack["id"] for pack in packed_levels() if pack["id"] not in SIZE_PACKS])
def test_any_other_pack_is_unique_under_the_rules_of_the_game(pack):
    for level in levels(pack):
        assert finish(search(level.puzzle)) == [level.solution]


def test_the_first_pack_teaches_one_gentle_sentence_a_level():
    assert packed_levels()[0]["id"] == "first-steps"
    for level in levels("first-steps"):
        assert level.lesson.endswith(".")
        assert level.lesson.count(".") == 1
        assert grade(level.puzzle).difficulty == level.difficulty == "gentle"


@pytest.mark.parametrize(("weekday", "side"), list(enumerate((7, 8, 9, 10, 11, 12, 12))))
def test_every_challenge_is_an_expert_board_of_its_weekdays_size(weekday, side):
    for day in DAYS[weekday::7]:
        board = challenge_board(day)
        assert (day.weekday(), board.puzzle.width, board.puzzle.height) == (weekday, side, side)
        assert len(board.puzzle.pairs) == expert_pairs(side * side)
        proved_work(board)


def test_no_board_repeats_another_even_turned_or_mirrored():
    fixed = [level for pack in SIZE_PACKS for level in levels(pack)]
    boards = fixed + [challenge_board(day) for day in DAYS]
    assert len(fixed) >= 300
    assert len(DAYS) >= 3 * 366
    assert len(set(map(up_to_symmetry, boards))) == len(boards)


def test_the_challenge_never_runs_out_and_keeps_to_its_weekdays():
    for day in (date.min, FIRST - timedelta(1), DAYS[-1] + timedelta(1), date(2100, 3, 1), date.max):
        board = challenge_board(day)
        assert board.puzzle.width == challenge_board(FIRST + timedelta(day.weekday())).puzzle.width
        assert finish(search(board.puzzle.under(LOOSEST))) == [board.solution]
    assert challenge_board(DAYS[-1] + timedelta(1)) != challenge_board(FIRST)


def test_the_command_numbers_the_levels_of_a_pack(capsys):
    assert main(["levels", "--pack", "5x5", "--json"]) == 0
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert printed == [
        as_data(level) | {"pack": "5x5", "number": at} for at, level in enumerate(levels("5x5"), 1)
    ]


def test_the_command_shows_a_lesson_and_names_the_packs_there_are(capsys):
    assert main(["levels", "--pack", "first-steps"]) == 0
    assert "rating 1 of 5\nJoining the pairs is not enough" in capsys.readouterr().out
    assert main(["levels", "--pack", "4x4"]) == 2
    assert "no pack called 4x4. Choose from first-steps, 5x5" in capsys.readouterr().err
