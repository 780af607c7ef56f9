"""The rating: what it says of known boards, and that it does not care which way a board lies."""

import json
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from pathpairs import PuzzleError, Rules, daily, grade, levels, read, to_json
from pathpairs.numberlink.hints.rating import rating_steps
from pathpairs.support.steps import finish
from pathpairs.worker import boards


def rate(puzzle, solution):
    return finish(rating_steps(puzzle, solution))


def turned(board, dice):
    """Any way round that keeps the grid, with the pairs in any order and direction."""
    puzzle = board.puzzle
    width, height = puzzle.width, puzzle.height
    flips_rows, flips_columns, swaps = (dice.random() < 0.5 for _ in range(3))
    if puzzle.grid == "hex":
        flips_rows, flips_columns, swaps = width % 2 == 0, True, False

    def move(cell):
        row = height - 1 - cell[0] if flips_rows else cell[0]
        column = width - 1 - cell[1] if flips_columns else cell[1]
        return (column, row) if swaps else (row, column)

    paths = [tuple(map(move, path))[:: dice.choice((1, -1))] for path in board.solution]
    dice.shuffle(paths)
    fields = {name: list(map(move, getattr(puzzle, name))) for name in ("holes", "bridges")}
    fields |= {name: [(move(a), move(b)) for a, b in getattr(puzzle, name)] for name in ("walls", "warps")}
    fields |= {"width": height, "height": width} if swaps else {}
    return replace(puzzle, pairs=[(path[0], path[-1]) for path in paths], **fields), tuple(paths)


@pytest.mark.parametrize("pack", ["6x6", "9x9", "walls", "bridges", "warps", "hexes"])
def test_a_level_has_its_rating_whichever_way_it_lies(pack):
    dice = Random(pack)
    for level in levels(pack)[1::3]:
        rated = rate(level.puzzle, level.solution)
        assert rated.rating == level.rating
        assert rate(*turned(level, dice)) == rated


def test_the_levels_span_the_ratings():
    assert {level.rating for level in levels()} == {1, 2, 3, 4, 5}
    assert {level.rating for level in levels("first-steps")} == {1}


def test_a_challenge_keeps_its_rating_when_it_comes_round_turned():
    for days in (0, 2, 1175, 1177, 5 * 1176 + 3, -7):
        board = daily(date(2026, 11, 30) + timedelta(days), challenge=True)
        assert board.to_json()["rating"] == board.rating == rate(board.puzzle, board.solution).rating


@pytest.mark.parametrize(
    ("rows", "rules", "hardest"),
    [
        ("A.A B.B", Rules(), "only-way-out"),
        ("A.. A..", Rules(), "no-loops"),
        ("A.A .#.", Rules(fill=False), "dead-end"),
    ],
)
def test_a_board_needs_only_what_it_uses(rows, rules, hardest):
    assert grade(read(rows.replace(" ", "\n")), rules).needs[-1] == hardest


def test_the_page_rates_a_board_from_its_solution():
    level = levels("10x10")[-1]
    params = json.loads(json.dumps({"puzzle": to_json(level.puzzle), "solution": level.solution[::-1]}))
    rated = finish(boards.rate(params))
    assert (rated["rating"], rated["needs"][-1]) == (level.rating, "look-ahead")
    with pytest.raises(PuzzleError, match="not a solution"):
        finish(boards.rate(params | {"solution": []}))
