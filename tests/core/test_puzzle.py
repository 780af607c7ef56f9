"""The puzzle model and the checker: one failing board for each rule."""

import pytest

from pathpairs import LimitError, Puzzle, PuzzleError, Rules, find_fault, picture

PAIR = ((0, 0), (0, 2))
BOARD = Puzzle(3, 2, [PAIR])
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
    ("puzzle", "drawing", "rules", "words"),
    [
        (BOARD, [], Rules(), "0 lines for 1"),
        (BOARD, [AROUND[:-1]], Rules(), "does not join"),
        (BOARD, [[(0, 0), (1, 1), (0, 2)]], Rules(), "cannot step"),
        (BOARD, [[(0, 0), (-1, 0), (-1, 1), (-1, 2), (0, 2)]], Rules(fill=False), "leaves the board"),
        (Puzzle(3, 2, [PAIR], holes=[(1, 1)]), [AROUND], Rules(), "cannot step"),
        (Puzzle(3, 2, [PAIR], walls=[((0, 2), (1, 2))]), [AROUND], Rules(), "cannot step"),
        (BOARD, [[(0, 0), (0, 1), (1, 1), (0, 1), (0, 2)]], Rules(), "row 1, column 2 is used twice"),
        (BOARD, [AROUND], Rules(), "row 1, column 2 is empty"),
        (BOARD, [FILLING], Rules(False, False), "touches itself"),
        (BOARD, [FILLING[::-1]], Rules(False, False), "touches itself"),
    ],
)
def test_the_checker_names_the_broken_rule(puzzle, drawing, rules, words):
    assert words in find_fault(puzzle, drawing, rules)


def test_the_checker_passes_what_the_rules_allow():
    assert find_fault(BOARD, [AROUND], Rules(False, False)) is None
    assert find_fault(BOARD, [FILLING], Rules(fill=False)) is None
    walled = Puzzle(3, 2, [PAIR], holes=[(1, 2)], walls=[((0, 1), (0, 0))])
    assert find_fault(walled, [FILLING], Rules(touch=False)) is None


def test_a_picture_shows_lines_walls_and_holes():
    walled = Puzzle(3, 2, [PAIR], holes=[(1, 2)], walls=[((0, 1), (0, 0))])
    assert picture(walled, [FILLING]) == "A║┌─A\n│ │\n└─┘ █"
    assert picture(Puzzle(3, 1, [PAIR], ["12"]), [[(0, 0), (0, 1), (0, 2)]]) == "12────12"
