"""Generated variants and their packs: unique, graded as promised, in need of their feature, and fixed."""

from dataclasses import replace
from hashlib import sha256

import pytest

import oracle
from pathpairs import LimitError, PuzzleError, Rules, find_fault
from pathpairs.numberlink.generating.bands import DIFFICULTIES
from pathpairs.numberlink.levels import levels
from pathpairs.numberlink.puzzle import CLEAN
from pathpairs.numberlink.solving import search
from pathpairs.numberlink.variants import VARIANTS, variant_steps
from pathpairs.numberlink.variants.grading import variant_band
from pathpairs.steps import finish

# Of the seeded boards below, and of the pack. Never change one that has been released.
FINGERPRINTS = {
    "walls": ("0cd614ea66aa8d4d", "6b55dd7f82bad637"),
    "bridges": ("24ccf5d23086eeb3", "e76b7f4a2e8c2959"),
    "warps": ("77b0b5d47a6795c0", "2116937193f6a864"),
    "hexes": ("8c77f2bb773f19b0", "cd5d1084ebeac04d"),
}

each_variant = pytest.mark.parametrize("variant", VARIANTS)


def fingerprint(boards):
    facts = [(b.solution, b.difficulty, b.puzzle.walls, b.puzzle.warps, b.puzzle.bridges) for b in boards]
    return sha256(repr(facts).encode()).hexdigest()[:16]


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
    assert finish(search(puzzle, Rules(fill=False, touch=True))) == [solution]
    assert finish(variant_band(puzzle, solution)) == board.difficulty
    plain = replace(puzzle, walls=(), warps=(), bridges=(), grid="square")
    assert find_fault(plain, solution) or len(finish(search(plain, Rules()))) == 2


@each_variant
def test_seeded_boards_keep_their_promises(variant):
    sizes = (5, 7), (8, 5), (7, 7), (8, 8)
    boards = [
        finish(variant_steps(variant, *size, band, 1)) for size, band in zip(sizes, DIFFICULTIES, strict=True)
    ]
    for board, size, band in zip(boards, sizes, DIFFICULTIES, strict=True):
        assert (board.puzzle.width, board.puzzle.height, board.difficulty) == (*size, band)
        assert_promises(board, variant)
    assert fingerprint(boards) == FINGERPRINTS[variant][0]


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
    assert fingerprint(pack) == FINGERPRINTS[variant][1]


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
