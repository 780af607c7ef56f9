"""Nothing is dropped or guessed in silence, and what is harmless gets no note."""

import json

import pytest

from pathpairs.errors import PuzzleError
from pathpairs.numberlink.formats.canonical import to_text
from pathpairs.numberlink.reading import read_puzzles

GRID = "A..A\nB..B"
PUZZLE = {"width": 4, "height": 2, "pairs": [[[0, 0], [0, 3]], [[1, 0], [1, 3]]]}


def cells(reading):
    puzzle = reading.puzzle
    marks = {end: label for pair, label in zip(puzzle.pairs, puzzle.labels, strict=True) for end in pair}
    marks |= dict.fromkeys(puzzle.holes, "#")
    return [[marks.get((row, column), ".") for column in range(puzzle.width)] for row in range(puzzle.height)]


@pytest.mark.parametrize("place", [0, 1, 2])
@pytest.mark.parametrize("row", ["# sky sky", "sky # sky", ". # .", "# . .", "# # #", "sky sky #"])
@pytest.mark.parametrize(
    ("separator", "empty"), [(" ", "."), (" ", "0"), (" ", "--"), ("\t", ""), (", ", ""), ("; ", "")]
)
def test_a_row_with_a_hole_is_not_a_comment(place, row, separator, empty):
    rows = [["red", ".", "red"], ["tan", ".", "tan"], [".", ".", "."]]
    rows.insert(place, row.split())
    text = "\n".join(separator.join(line).replace(".", empty) for line in rows)
    assert [cells(reading) for reading in read_puzzles(text)] == [rows]


def test_a_mistyped_row_with_a_hole_is_not_dropped():
    with pytest.raises(PuzzleError, match="Label sky appears once"):
        read_puzzles("red . red\n# sky ski\ntan . tan")


@pytest.mark.parametrize(
    ("text", "read_as", "note"),
    [
        ("0**0\n1***\n***1", "0..0\n1...\n...1", ""),
        ("****\n*A*A\n****", "....\n.A.A\n....", ""),
        ("A . . A\n* * . *", "A..A\n##.#", ""),
        ("1 0 0 1\n* * 0 *", "1..1\n##.#", ""),
        ("A...A\n.***.\n.....", "A...A\n.###.\n.....", "Each * was read as a hole"),
        ("A*A\nB*B", "A.A\nB.B", "marked by “*”"),
        ("A.A\n*.*", 'A.A\nB.B\nlabels: ["A","*"]', "The two * were read as a pair"),
        ("A.A\n+.+", 'A.A\nB.B\nlabels: ["A","+"]', "The two + were read as a pair"),
    ],
)
def test_stars(text, read_as, note):
    [reading] = read_puzzles(text)
    assert (to_text(reading.puzzle), len(reading.notes)) == (read_as, bool(note))
    assert note in "".join(reading.notes)


@pytest.mark.parametrize(
    "layout", ["{}\n" + GRID, GRID + "\n{}", "{}\n" + json.dumps(PUZZLE), "{}\n4:2,0,1,1;0,1"]
)
@pytest.mark.parametrize(
    ("line", "matters"),
    [
        ("# type: hex", True),
        ("# shape = circle", True),
        ("// fill: false", True),
        ("# no-touch", True),
        ("% wraps at the edges", True),
        ("# walls: r1c1-r2c1", True),
        ("# cells may stay empty", True),
        ("# type: square", False),
        ("# fill: true", False),
        ("# walls: none", False),
        ("# a board with no bridges", False),
        ("# source: bridges.png", False),
        ("# Join the pairs and fill every cell", False),
    ],
)
def test_comments(layout, line, matters):
    [reading] = read_puzzles(layout.replace("{}", line))
    assert [line in note for note in reading.notes] == [True] * matters


def test_a_comment_that_the_puzzle_agrees_with_is_harmless():
    assert read_puzzles(f"# hexagons\n{GRID}\ngrid: hex")[0].notes == ()


@pytest.mark.parametrize(
    ("key", "value", "matters"),
    [
        ("Walls", [[[0, 0], [1, 0]]], True),
        ("blockedCells", [[0, 1]], True),
        ("fill", False, True),
        ("allow_touching", False, True),
        ("rules", {"fil": False}, True),
        ("rules", {"diagonals": True}, True),
        ("rules", ["no-touch"], True),
        ("type", "hexagonal", True),
        ("wrap", True, True),
        ("Labels", ["x", "y"], True),
        ("Walls", [], False),
        ("fill", True, False),
        ("rules", {"fill": True, "touch": True}, False),
        ("type", "numberlink", False),
        ("id", "hex-1", False),
        ("expected", {"fill": "none"}, False),
        ("seed", 7, False),
    ],
)
def test_keys(key, value, matters):
    [reading] = read_puzzles(json.dumps(PUZZLE | {key: value}))
    assert to_text(reading.puzzle) == GRID
    assert [f'"{key}' in note for note in reading.notes] == [True] * matters


@pytest.mark.parametrize(
    ("text", "strays"),
    [
        ("AAB\nCAB\nCCA", [(0, 0), (0, 1), (1, 1), (2, 2), (1, 0), (2, 0), (2, 1)]),
        ("BB\nAA\nAA", [(1, 0), (1, 1), (2, 0), (2, 1)]),
        ("1 2 2\n0 0 0\n3 0 1\n0 0 0", [(2, 0)]),
        ("3 3 2\n1 0 1\n0 4 0\n0 0 0", [(1, 1)]),
        (",,\n,A,\nB,,B", [(1, 1)]),
    ],
)
def test_a_refusal_points_into_the_grid_that_was_given(text, strays):
    with pytest.raises(PuzzleError) as caught:
        read_puzzles(text)
    assert caught.value.details["cells"] == strays
    assert f"row {strays[0][0] + 1}, column {strays[0][1] + 1}" in str(caught.value)


@pytest.mark.parametrize(
    ("text", "advice"), [(".A.\nB+B\n.A.", "“bridges: r2c2”"), ("A.xA\n.xx.", "If x is a hole, write #")]
)
def test_an_unknown_sign_gets_a_question(text, advice):
    with pytest.raises(PuzzleError, match=advice):
        read_puzzles(text)
