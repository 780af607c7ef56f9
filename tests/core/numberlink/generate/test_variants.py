"""Generated variants and their packs: unique, graded as promised, and in need of their feature."""

from dataclasses import replace

import pytest

import oracle
from pathpairs import LimitError, PuzzleError, Rules, find_fault
from pathpairs.numberlink.generate.difficulty import DIFFICULTIES
from pathpairs.numberlink.generate.graph_proof import variant_band
from pathpairs.numberlink.generate.variants import VARIANTS, variant_steps
from pathpairs.numberlink.levels import levels
from pathpairs.numberlink.puzzle import CLEAN
from pathpairs.numberlink.solve import search
from pathpairs.support.steps import finish

each_variant = pytest.mark.parametrize("variant", VARIANTS)


def assert_promises(board, variant):
    puzzle, solution = board.puzzle, board.solution
    has = {
        "walls": puzzle.walls,
        "bridges": puzzle.bridges,
        "warps": puzzle.warps,
        "hexes": puzzle.grid == "hex",
    }
    assert [name for name in has if has[name]] == [variant]
    assert find_fault(puzzle, solution, CLEAN) is None
    assert finish(search(puzzle.under(Rules(fill=False, touch=True)))) == [solution]
    assert finish(variant_band(puzzle, solution)) == board.difficulty
    plain = replace(puzzle, walls=(), warps=(), bridges=(), grid="square")
    assert find_fault(plain, solution) or len(finish(search(plain))) == 2


@each_variant
def test_seeded_boards_keep_their_promises(variant):
    sizes = (5, 7), (8, 5), (7, 7), (8, 8)
    boards = [
        finish(variant_steps(variant, *size, band, 1)) for size, band in zip(sizes, DIFFICULTIES, strict=True)
    ]
    for board, size, band in zip(boards, sizes, DIFFICULTIES, strict=True):
        assert (board.puzzle.width, board.puzzle.height, board.difficulty) == (*size, band)
        assert_promises(board, variant)


@each_variant
def test_brute_force_finds_only_the_solution(variant):
    board = finish(variant_steps(variant, 5, 5, seed=2))
    assert oracle.all_drawings(board.puzzle) == [(board.solution, True, False)]


@each_variant
def test_a_pack_teaches_and_then_rises(variant):
    pack = levels(variant)
    assert len({level.puzzle for level in pack}) == 30
    assert pack[0].lesson.count(".") == 1
    steps = [(DIFFICULTIES.index(level.difficulty), level.puzzle.width) for level in pack]
    assert steps == sorted(steps)
    for level in pack:
        assert_promises(level, variant)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        (("hex", 7, 7), PuzzleError, "Choose from walls, bridges, warps, hexes"),
        (("warps", 4, 7), LimitError, "5 to 14 cells a side"),
        (("warps", 7, 7, "hard"), PuzzleError, "no difficulty called hard"),
    ],
)
def test_a_wrong_order_is_refused_at_once(arguments, error, words):
    with pytest.raises(error, match=words):
        variant_steps(*arguments)
