"""The puzzle model and the checker: one failing board for each rule."""

import pytest

from pathpairs import LimitError, Puzzle, PuzzleError, Rules, find_fault, picture

PAIR = ((0, 0), (0, 2))
BOARD = Puzzle(3, 2, [PAIR])
BRIDGED = Puzzle(3, 3, [((1, 0), (2, 1))], bridges=[(1, 1)])
AROUND = [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]
FILLING = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2)]


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ((101, 3, [PAIR]), LimitError, "100 cells a side"),
        (
            (100, 100, [((n // 50, n % 50), (n // 50, 50 + n % 50)) for n in range(501)]),
            LimitError,
            "501 pairs",
        ),
        ((0, 3, [PAIR]), PuzzleError, "at least one row"),
        ((3, 3, []), PuzzleError, "no pairs"),
        ((2, 3, [PAIR]), PuzzleError, r"\[0, 2\] is off"),
        ((3, 3, [PAIR, ((0, 2), (1, 1))]), PuzzleError, "share row 1, column 3"),
        ((3, 3, [PAIR], ("A", "B")), PuzzleError, "2 labels for 1"),
        ((3, 3, [PAIR, ((1, 0), (1, 1))], ("A", "A")), PuzzleError, "label A"),
        ((3, 3, [PAIR], (), [(0, 0)]), PuzzleError, "on the hole"),
        ((3, 3, [PAIR], (), (), [PAIR]), PuzzleError, "not neighbours"),
    ],
)
def test_an_illegal_puzzle_is_refused(arguments, error, words):
    with pytest.raises(error, match=words):
        Puzzle(*arguments)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"width": "3"}, "width must be a whole number, such as 5, not '3'"),
        ({"height": 2.5}, "height must be a whole number"),
        ({"height": float("inf")}, "height must be a whole number"),
        ({"pairs": 2}, "pairs must be a list"),
        ({"pairs": {"A": PAIR}}, "entry of pairs must be two cells"),
        ({"pairs": PAIR}, "cell in pairs must be .row, column."),
        ({"pairs": [((0, 0), (0, 0.5))]}, "whole numbers from 0"),
        ({"holes": (1, 1)}, "cell in holes"),
        ({"labels": [None]}, "label must be text"),
        ({"title": 7}, "must be text"),
        ({"grid": "hexes"}, '"square" or "hex"'),
        ({"grid": "hex", "bridges": [(1, 1)]}, "hex board cannot have bridges"),
        ({"grid": "hex", "warps": [PAIR]}, "hex board cannot have warps"),
        ({"grid": "hex", "walls": [((1, 0), (0, 1))]}, "not neighbours"),
        ({"bridges": [(0, 0)]}, "end of A is on the bridge"),
        ({"bridges": [(1, 1)], "holes": [(1, 1)]}, "bridge is on the hole"),
        ({"warps": [((0, 0), (2, 2))]}, "opposite sides"),
        ({"width": 4, "warps": [PAIR]}, "opposite sides"),
        ({"height": 2, "warps": [((0, 0), (1, 0))]}, "at least 3 cells"),
    ],
)
def test_a_wrong_field_is_refused_with_what_to_pass(fields, words):
    with pytest.raises(PuzzleError, match=words):
        Puzzle(**{"width": 3, "height": 3, "pairs": [PAIR], **fields})


def test_natural_arguments_make_the_same_puzzle():
    loose = Puzzle(3.0, 3, iter([[[0, 0.0], [0, 2]]]), [1], None, warps=[[[1, 2], [1, 0]]], bridges={(1, 1)})
    tidy = Puzzle(3, 3, (PAIR,), ("1",), warps=(((1, 0), (1, 2)),), bridges=((1, 1),))
    assert repr(loose) == repr(tidy)
    assert hash(loose) == hash(tidy)


@pytest.mark.parametrize(
    ("puzzle", "drawing", "rules", "words"),
    [
        (BOARD, [], Rules(), "0 paths for 1"),
        (BOARD, [AROUND[:-1]], Rules(), "does not join"),
        (BOARD, [[(0, 0), (1, 1), (0, 2)]], Rules(), "cannot step"),
        (BOARD, [[(0, 0), (-1, 0), (-1, 1), (-1, 2), (0, 2)]], Rules(fill=False), "leaves the board"),
        (Puzzle(3, 2, [PAIR], holes=[(1, 1)]), [AROUND], Rules(), "cannot step"),
        (Puzzle(3, 2, [PAIR], walls=[((0, 2), (1, 2))]), [AROUND], Rules(), "cannot step"),
        (BOARD, [[(0, 0), (0, 1), (1, 1), (0, 1), (0, 2)]], Rules(), "row 1, column 2 is used twice"),
        (BOARD, [AROUND], Rules(), "row 1, column 2 is empty"),
        (BOARD, [FILLING], Rules(False, False), "touches itself"),
        (BOARD, [FILLING[::-1]], Rules(False, False), "touches itself"),
        (BRIDGED, [[(1, 0), (1, 1), (2, 1)]], Rules(), "turns on the bridge at row 2, column 2"),
        (BRIDGED, [[(1, 0), (1, 1), (1, 2), (0, 2), (0, 1), (1, 1), (2, 1)]], Rules(), "crosses itself"),
        (BRIDGED, [[(1, 0), (0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1)]], Rules(), "lane of the bridge"),
    ],
)
def test_the_checker_names_the_broken_rule(puzzle, drawing, rules, words):
    assert words in find_fault(puzzle, drawing, rules)


def test_the_checker_passes_what_the_rules_allow():
    assert find_fault(BOARD, [AROUND], Rules(False, False)) is None
    assert find_fault(BOARD, [FILLING], Rules(fill=False)) is None
    walled = Puzzle(3, 2, [PAIR], holes=[(1, 2)], walls=[((0, 1), (0, 0))])
    assert find_fault(walled, [FILLING], Rules(touch=False)) is None


def test_a_picture_shows_paths_walls_and_holes():
    walled = Puzzle(3, 2, [PAIR], holes=[(1, 2)], walls=[((0, 1), (0, 0))])
    assert picture(walled, [FILLING]) == "A║┌─A\n│ │\n└─┘ █"
    assert picture(Puzzle(3, 1, [PAIR], ["12"]), [[(0, 0), (0, 1), (0, 2)]]) == "12────12"
