"""Generated boards, judged by the checker and the solver, neither of which had a say in making them."""

from itertools import pairwise

import pytest

import oracle
from pathpairs import find_fault, grade
from pathpairs.errors import LimitError, PuzzleError
from pathpairs.numberlink.generate.difficulty import BANDS, long_path_cuts
from pathpairs.numberlink.generate.long_paths import long_path_steps
from pathpairs.numberlink.generate.presets import PRESETS, preset_steps
from pathpairs.numberlink.puzzle import CLEAN, DEFAULT_RULES, Rules
from pathpairs.numberlink.solve import search
from pathpairs.support.steps import finish


def only_solution(board, rules):
    (solution,) = finish(search(board.puzzle.under(rules)))
    return solution


@pytest.mark.parametrize("band", BANDS)
@pytest.mark.parametrize(("name", "side", "pairs"), [("5x5", 5, 5), ("7x7", 7, 12), ("9x9", 9, 22)])
def test_a_preset_board_has_one_answer_and_the_chosen_band(name, side, pairs, band):
    for seed in range(8):
        board = finish(preset_steps(name, band, seed))
        assert (board.puzzle.width, board.puzzle.height, len(board.puzzle.pairs)) == (side, side, pairs)
        assert min(map(len, board.solution)) >= 3
        assert only_solution(board, DEFAULT_RULES) == board.solution
        assert board.difficulty == grade(board.puzzle).difficulty == band


def test_small_presets_are_unique_by_brute_force():
    for seed in range(15):
        board = finish(preset_steps("5x5", seed=seed))
        assert oracle.solutions(oracle.all_drawings(board.puzzle), fill=True, touch=True) == [board.solution]


@pytest.mark.parametrize(
    ("width", "height", "band"),
    [
        *(
            (*size, band)
            for size in ((5, 5), (5, 6), (7, 7), (15, 5), (6, 13), (9, 9), (10, 10))
            for band in BANDS
        ),
        (12, 12, "tricky"),
        (15, 15, "steady"),
    ],
)
def test_a_long_path_board_is_unique_under_the_loosest_rules(width, height, band):
    board = finish(long_path_steps(width, height, band, seed=1))
    puzzle = board.puzzle
    assert (puzzle.width, puzzle.height, board.difficulty) == (width, height, band)
    assert len(puzzle.pairs) <= (20 if width == height == 15 else max(width, height) + 2)
    assert not any(last in puzzle.neighbours(first) for first, last in puzzle.pairs)
    assert find_fault(puzzle, board.solution, CLEAN) is None
    assert only_solution(board, Rules(fill=False, touch=True)) == board.solution
    turns = sum(
        a[0] != c[0] and a[1] != c[1] for line in board.solution for a, c in zip(line, line[2:], strict=False)
    )
    assert turns >= width * height / 4
    assert grade(puzzle).difficulty == band


def test_boards_of_neighbouring_seeds_share_no_more_links_than_chance_gives():
    boards = [finish(long_path_steps(9, 9, seed=seed)) for seed in range(8)]
    drawings = [{frozenset(link) for line in board.solution for link in pairwise(line)} for board in boards]
    assert all(len(a & b) < 0.75 * len(a) for a, b in pairwise(drawings))


@pytest.mark.parametrize("name", PRESETS)
def test_every_band_comes_up_when_none_is_chosen(name):
    assert {finish(preset_steps(name, seed=seed)).difficulty for seed in range(12)} == set(BANDS)


def test_no_seed_gives_a_new_board():
    assert finish(preset_steps("9x9")) != finish(preset_steps("9x9"))


def test_the_cuts_leave_room_for_three_bands_at_every_size():
    cuts = [long_path_cuts(area) for area in range(25, 226)]
    assert cuts == sorted(cuts)
    assert all(steady + 1 < tricky for steady, tricky in cuts)


@pytest.mark.parametrize("size", [(4, 5), (5, 16), (7.0, 7), ("7", 7)])
def test_a_size_out_of_range_is_refused_at_once(size):
    with pytest.raises(LimitError, match="5 to 15 cells a side"):
        long_path_steps(*size)


def test_unknown_names_are_refused_at_once():
    with pytest.raises(PuzzleError, match="no preset called 6x6"):
        preset_steps("6x6")
    with pytest.raises(PuzzleError, match="no difficulty called evil"):
        preset_steps("5x5", "evil")
