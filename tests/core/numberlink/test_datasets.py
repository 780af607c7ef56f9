"""Boards in bulk: their seeds, their rules, and telling repeats."""

import pickle
from dataclasses import replace

import pytest

import pathpairs
from pathpairs import LimitError, Puzzle, PuzzleError, Rules, fingerprint, generate, generate_many, read
from pathpairs.numberlink import datasets


def turned(text):
    return "\n".join(map("".join, zip(*text.split()[::-1], strict=True)))


def mirrored(text):
    return "\n".join(row[::-1] for row in text.split())


def test_a_board_carries_the_seed_that_makes_it_alone():
    for seed in (7, None):
        for board in generate_many("5x5", 3, seed=seed):
            assert generate("5x5", seed=board.seed) == board
    assert [board.seed for board in generate_many("5x5", 2, seed=7)] == ["7", "7/1"]


def test_any_size_but_a_preset_is_a_long_path_board():
    assert generate("8x8", seed=1) == generate((8, 8), seed=1)
    assert generate("5x5", seed=1) != generate((5, 5), seed=1)


def test_a_board_holds_the_rules_that_it_is_proved_under():
    board = generate("6x6", seed=1, rules={"fill": False})
    assert (board.puzzle.rules, pathpairs.count(board).count) == (Rules(fill=False), 1)
    with pytest.raises(PuzzleError, match="A preset is proved unique only when"):
        generate("5x5", rules={"touch": False})


def test_a_fingerprint_ignores_only_labels_turns_and_mirrors():
    forms = ["A..#\nB.A.\n..B."]
    for _ in range(3):
        forms.append(turned(forms[-1]))
    forms += [*map(mirrored, forms), "y..#\nx.y.\n..x."]
    assert len(set(map(fingerprint, forms))) == 1
    base = read(forms[0])
    others = [
        read("A..#\nA.B.\n..B."),
        replace(base, holes=()),
        replace(base, height=4),
        replace(base, grid="hex"),
        replace(base, bridges=[(1, 1)]),
        replace(base, walls=[((0, 0), (0, 1))]),
        replace(base, warps=[((1, 0), (1, 3))]),
    ]
    assert len(set(map(fingerprint, [base, *others]))) == 8


@pytest.mark.parametrize(("width", "twin"), [(3, ((0, 2), (1, 1))), (4, ((2, 3), (1, 2)))])
def test_a_hex_board_has_one_twin(width, twin):
    """An odd width has a mirror image, and an even one a half turn."""
    cells = [(row, column) for row in range(3) for column in range(width)]
    own = fingerprint(Puzzle(width, 3, [((0, 0), (1, 1))], grid="hex"))
    same = {
        frozenset((a, b))
        for a in cells
        for b in cells
        if a < b and fingerprint(Puzzle(width, 3, [(a, b)], grid="hex")) == own
    }
    assert same == {frozenset(((0, 0), (1, 1))), frozenset(twin)}


def test_distinct_boards_are_the_first_of_each_kind():
    first = {}
    for board in generate_many((5, 5), 60, seed=1, difficulty="gentle"):
        first.setdefault(fingerprint(board), board)
    assert len(first) < 60
    distinct = generate_many((5, 5), len(first), seed=1, difficulty="gentle", distinct=True)
    assert list(distinct) == list(first.values())


def test_a_rating_keeps_just_the_boards_that_have_it(monkeypatch):
    kept = [board for board in generate_many("6x6", 20, seed=1) if pathpairs.grade(board).rating == 2]
    assert 0 < len(kept) < 20
    assert list(generate_many("6x6", len(kept), seed=1, rating=2)) == kept
    monkeypatch.setattr(datasets, "_MOST_MISSES_IN_A_ROW", 5)
    with pytest.raises(LimitError, match="None of the last 5 boards had the rating 5"):
        generate("5x5", seed=1, rating=5)


def test_a_size_that_runs_out_says_so(monkeypatch):
    made = datasets.board_steps
    monkeypatch.setattr(datasets, "board_steps", lambda *_: made("5x5", "gentle", 1))
    monkeypatch.setattr(datasets, "_MOST_MISSES_IN_A_ROW", 5)
    with pytest.raises(LimitError, match="run out of distinct boards after 1:"):
        list(generate_many("5x5", 2, distinct=True))
    with pytest.warns(UserWarning, match="some will come twice") as caught:
        assert len(list(generate_many("5x5", 3))) == 3
    assert len(caught) == 1


def test_every_public_value_pickles():
    board, park = generate((6, 6), variant="bridges", seed=1), pathpairs.generate_park("small", seed=1)
    unsolvable = pathpairs.solve("AB\nBA")
    values = [board, board.puzzle, Rules(), unsolvable, unsolvable.cause, park]
    values += [pathpairs.levels("first-steps")[0]]
    values += [
        getattr(pathpairs, name)(board) for name in ("solve", "count", "check", "grade", "hint", "repair")
    ]
    values += [pathpairs.solve_park(park), pathpairs.inspect_park(park)]
    names = [getattr(pathpairs, name) for name in pathpairs.__all__]
    kinds = {name for name in names if isinstance(name, type)}
    errors = [kind("A message") for kind in kinds if issubclass(kind, Exception)]
    assert kinds <= set(map(type, values + errors))
    assert pickle.loads(pickle.dumps(values + names)) == values + names
    assert pickle.loads(pickle.dumps(board)).seed == "1"
    for error in errors:
        error.details = {"row": 1}
        copy = pickle.loads(pickle.dumps(error))
        assert (type(copy), str(copy), copy.details) == (type(error), "A message", {"row": 1})
