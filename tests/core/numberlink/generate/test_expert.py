"""Expert boards, and boards with slack."""

import json

import pytest

import oracle
import pathpairs
from pathpairs import find_fault, grade
from pathpairs.cli import main
from pathpairs.errors import LimitError, PuzzleError
from pathpairs.numberlink.generate import board_steps
from pathpairs.numberlink.generate.annealing import Annealer
from pathpairs.numberlink.generate.board import as_puzzle
from pathpairs.numberlink.generate.cover import neighbour_table
from pathpairs.numberlink.generate.difficulty import BANDS, expert_pairs
from pathpairs.numberlink.generate.long_paths import _long_path_pairs
from pathpairs.numberlink.generate.presets import preset_steps
from pathpairs.numberlink.generate.shape import Shape, shape_of
from pathpairs.numberlink.puzzle import CLEAN, Rules
from pathpairs.numberlink.solve import search
from pathpairs.numberlink.solve.square.engine import is_tight
from pathpairs.support.dice import Dice
from pathpairs.support.steps import finish


@pytest.mark.parametrize("size", [(7, 7), (8, 7), (10, 10), (7, 20), (13, 9)], ids=str)
def test_an_expert_board_is_rich_and_unique_under_all_four_rule_sets(size):
    board = finish(board_steps(size, "expert", seed=1))
    puzzle = board.puzzle
    assert (puzzle.width, puzzle.height) == size
    for rules in (Rules(fill, touch) for fill in (True, False) for touch in (True, False)):
        assert finish(search(puzzle.under(rules))) == [board.solution]
    shape = shape_of(size[0], [[row * size[0] + column for row, column in path] for path in board.solution])
    assert shape.pairs == expert_pairs(size[0] * size[1])
    assert shape.direct_share <= 0.25
    assert shape.turn_share >= 0.22
    assert grade(puzzle).difficulty == board.difficulty == "expert"


def test_the_shape_of_a_solution():
    # A───A
    # ┌─B B  One pair is direct, and one goes round.
    # └───┘
    assert shape_of(3, [[0, 1, 2], [4, 3, 6, 7, 8, 5]]) == Shape(2, 3, 6, 1 / 2, 3 / 9)


def test_a_seed_repeats_its_expert_boards(capsys):
    for _ in range(2):
        assert (
            main(["generate", "--size", "7x7", "--difficulty=expert", "--seed=3", "--count=2", "--json"]) == 0
        )
    first, second, *again = map(json.loads, capsys.readouterr().out.splitlines())
    assert [first, second] == again
    assert first != second


def test_progress_counts_the_candidates():
    reports = list(filter(None, board_steps((9, 9), "expert", seed=1)))
    assert reports == list(range(1, len(reports) + 1)) != []


def test_no_long_path_board_has_few_enough_pairs_to_be_graded_expert():
    sides = range(7, 16)
    assert all(_long_path_pairs(a, b) > expert_pairs(a * b) + 1 for a in sides for b in sides)


def test_annealing_keeps_a_cover_clean_and_brute_force_agrees_on_which_are_tight():
    verdicts = set()
    for seed in range(40):
        cover = Annealer(
            neighbour_table(5, 4), lambda _a, _b, length: 5 + 9 * (length < 2), 0.3, 4, Dice(seed)
        )
        finish(cover.wander(1500))
        puzzle, solution = as_puzzle(5, 4, cover.paths)
        assert find_fault(puzzle, solution, CLEAN) is None
        verdict = finish(is_tight(puzzle, solution, 10_000))
        assert verdict == (len(list(oracle.all_drawings(puzzle))) == 1)
        verdicts.add(verdict)
    assert verdicts == {True, False}


def test_a_proof_that_is_cut_short_proves_nothing():
    board = finish(board_steps((9, 9), "expert", seed=1))
    assert not finish(is_tight(board.puzzle, board.solution, budget=2))


def test_hints_lead_along_an_expert_boards_solution():
    board = finish(board_steps((9, 9), "expert", seed=2))
    for drawn in ([], [path[:2] for path in board.solution], board.solution[:3]):
        hint = pathpairs.hint(board, drawn)
        assert hint.kind == "step"
        assert any(set(hint.cells) <= set(path) for path in board.solution)


@pytest.mark.parametrize("size", [(6, 9), (9, 21)])
def test_an_expert_size_out_of_range_is_refused_at_once(size):
    with pytest.raises(LimitError, match="7 to 20 cells a side"):
        board_steps(size, "expert")


def test_requests_that_cannot_be_met_are_named():
    with pytest.raises(PuzzleError, match="expert board needs a size"):
        board_steps("7x7", "expert")
    with pytest.raises(PuzzleError, match="Only a preset can have slack"):
        board_steps((7, 7), slack=True)


@pytest.mark.parametrize("band", BANDS)
def test_a_board_with_slack_can_be_finished_with_empty_cells(band):
    replaced = 0
    for seed in range(25):
        board = finish(board_steps("7x7", band, seed, slack=True))
        assert board.difficulty == band
        assert any(
            sum(map(len, paths)) < 49 for paths in finish(search(board.puzzle.under(Rules(fill=False))))
        )
        replaced += board != finish(preset_steps("7x7", band, seed))
    assert replaced or band == "tricky"
