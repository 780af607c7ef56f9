"""Every public function takes what is natural, and refuses the rest with an error of its own."""

import datetime
import inspect
import io
import json
from contextlib import suppress

import pytest

import pathpairs
from pathpairs import PathPairsError, Rules

TEXT = "A..\nA.."
PUZZLE = pathpairs.read(TEXT)
PATH = [(0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0)]
PARK = pathpairs.generate_park("small", "ring", 1)
GOOD = {
    **dict.fromkeys(("puzzle", "data"), PUZZLE),
    **dict.fromkeys(("drawing", "answer", "solution"), (PATH,)),
    "kind": "5x5",
    "size": "small",
    "seed": 1,
    "park": PARK,
    "pack": "first-steps",
}
ODD = [None, True, -1, 2.5, float("nan"), "x", b"x", [], [1], [[1]], [[[0, "x"]]], {"x": 1}, object(), len]
FUNCTIONS = [name for name in pathpairs.__all__ if name.islower()]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_no_argument_ends_in_a_raw_error(name):
    function = getattr(pathpairs, name)
    parameters = inspect.signature(function).parameters
    good = {key: GOOD[key] for key in parameters if key in GOOD} | ({"data": "A-B"} if "park" in name else {})
    good = {key: value for key, value in good.items() if key in parameters}
    assert function(**good) is not None or name == "find_fault"
    for key in parameters:
        for value in ODD:
            with suppress(PathPairsError):
                function(**good | {key: value})


def test_a_puzzle_in_any_form(tmp_path):
    file = tmp_path / "puzzle.txt"
    file.write_text(TEXT)
    data = pathpairs.to_json(PUZZLE)
    forms = [TEXT, TEXT.encode(), file, io.StringIO(TEXT), io.BytesIO(TEXT.encode()), data, [data]]
    forms += [json.dumps(data), TEXT.split(), [list(row) for row in TEXT.split()], pathpairs.repair(PUZZLE)]
    assert [pathpairs.read(form) for form in forms] == [PUZZLE] * len(forms)
    assert pathpairs.solve(file).verdict == "unique"


def test_rules_in_any_form():
    assert pathpairs.solve(TEXT, {"touch": False}).verdict == "none"
    assert pathpairs.solve(TEXT + "\nrules: no-touch").verdict == "none"
    assert pathpairs.solve(TEXT + "\nrules: no-touch", Rules()).verdict == "unique"
    assert "numlin" in pathpairs.to_puzzlink(TEXT, Rules(fill=False))


@pytest.mark.parametrize("limit", [None, 5, datetime.timedelta(seconds=5), float("inf")])
def test_a_time_limit_in_any_form(limit):
    assert pathpairs.solve(PUZZLE, time_limit=limit).verdict == "unique"
    assert pathpairs.hint(PUZZLE, time_limit=limit).kind == "step"
    assert pathpairs.grade(PUZZLE, time_limit=limit).verdict == "unique"
    assert pathpairs.repair(PUZZLE, time_limit=limit).puzzle == PUZZLE


def test_paths_in_any_form():
    for paths in ([PATH], json.loads(json.dumps([PATH])), [iter(PATH)], pathpairs.solve(PUZZLE)):
        assert pathpairs.picture(PUZZLE, paths) == "A───┐\nA───┘"


def test_a_drawing_is_checked_in_any_form():
    hexes = "A.\n.A\ngrid: hex\nrules: no-fill"
    assert pathpairs.find_fault(PUZZLE, json.loads(json.dumps([PATH]))) is None
    assert [pathpairs.find_fault(hexes, [path]) for path in ([[0, 0], [1, 1]], [(0.0, 0), (1, 1)])] == [
        None
    ] * 2


def test_dates_and_sizes_in_any_form():
    days = ["2027-01-01", datetime.date(2027, 1, 1), datetime.datetime(2027, 1, 1, 23, 59)]
    assert len({pathpairs.daily(day) for day in days}) == 1
    assert pathpairs.generate([5.0, 6], seed=1) == pathpairs.generate((5, 6), seed=1)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: pathpairs.solve(7), "pass a Puzzle, its text or JSON, or the Path of a file, not 7"),
        (lambda: pathpairs.generate("5x5", seed=object()), "a whole number, text, or None"),
        (lambda: pathpairs.solve(PUZZLE, 5), "pass Rules("),
        (lambda: pathpairs.solve(PUZZLE, Rules(fill="no")), "For fill, pass True or False"),
        (lambda: pathpairs.solve_steps(PUZZLE, {"Fill": False}), '"fill" and "touch"'),
        (lambda: pathpairs.picture(PUZZLE, PATH), "a list of lists of (row, column) cells"),
        (lambda: pathpairs.to_svg(PUZZLE, [[(0, 0), (0, 2)]]), "List every cell on the way"),
        (lambda: pathpairs.picture(PUZZLE, [[(0, 2), (0, 3)]]), "off the 3×2 board"),
        (lambda: pathpairs.generate("huge"), "a width and height such as (10, 12)"),
        (lambda: pathpairs.daily(20270101), "YYYY-MM-DD"),
    ],
)
def test_a_refusal_says_what_to_pass(call, message):
    with pytest.raises(PathPairsError) as caught:
        call()
    assert message in str(caught.value)


def test_a_doubt_is_a_warning_at_the_callers_line():
    for function in (pathpairs.solve, pathpairs.read, pathpairs.read_all):
        with pytest.warns(UserWarning, match="header") as caught:
            function("5 5\nA.A\nB.B")
        assert caught[0].filename == __file__
