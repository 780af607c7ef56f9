"""Lists of coordinates are refused by name, and the narrow grids that look like them are not."""

import json

import pytest

from pathpairs.errors import FormatError, PathPairsError
from pathpairs.numberlink.formats.canonical import to_text
from pathpairs.numberlink.reading import each_entry, read_puzzles
from pathpairs.support.dice import Dice

PAIRS = [
    [(1, 1, 5, 2), (1, 3, 4, 4), (2, 2, 3, 5)],
    [(0, 0, 4, 1), (0, 2, 3, 3), (1, 1, 2, 4), (4, 4, 1, 3)],
    [(1, 2, 3, 3), (2, 1, 1, 3)],
]
LINES = [
    *("{a} {b} {c} {d}", "{a},{b},{c},{d}", "{a};{b};{c};{d}", "{a}\t{b}\t{c}\t{d}", "{a},{b} {c},{d}"),
    *("{n} {a} {b} {c} {d}", "{a} {b} {c} {d} {n}", "{word} {a} {b} {c} {d}", "{word}: {a},{b} -> {c},{d}"),
    *("{a} {b}\n{c} {d}", "{a} {b} {n}\n{c} {d} {n}", "{word} {a} {b}\n{word} {c} {d}", "{a},{b}-{c},{d}"),
    *("({a}, {b}) ({c}, {d})", "{n}: ({a},{b}), ({c},{d})", "[({a},{b}),({c},{d})]", "({a} {b} {c} {d})"),
    *(
        "link({word},{a},{b},{c},{d}).",
        "at({n},{a},{b}). at({n},{c},{d}).",
        "pair({n},p({a},{b}),p({c},{d})).",
    ),
    *(
        "- colour: {word}\n  from: [{a}, {b}]\n  to: [{c}, {d}]",
        "{word} r{a}c{b} r{c}c{d}",
        "{word} a{b} e{d}",
    ),
    '<end x="{a}" y="{b}"/>\n<end x="{c}" y="{d}"/>',
]
WORDS = ["red", "blue", "lime", "pink"]


def refusal(text):
    [error] = each_entry(text)
    assert isinstance(error, PathPairsError), text
    return str(error)


@pytest.mark.parametrize("line", LINES)
def test_lines_of_coordinates(line):
    for pairs in PAIRS:
        lines = [
            line.format(a=a, b=b, c=c, d=d, n=index + 1, word=WORDS[index])
            for index, (a, b, c, d) in enumerate(pairs)
        ]
        for header in ("", "5\n", "5 5\n", f"5 5 {len(pairs)}\n", "% Monday\nsize(5).\n"):
            text = header + "\n".join(lines)
            assert "coordinates" in refusal(text), text


@pytest.mark.parametrize("pairs", PAIRS)
def test_coordinates_in_code(pairs):
    cells = [((a, b), (c, d)) for a, b, c, d in pairs]
    named = dict(zip(WORDS, cells, strict=False))
    arrays = zip(("sx", "sy", "ex", "ey"), zip(*pairs, strict=True), strict=True)
    table = " | ".join(", ".join(map(str, pair)) for pair in pairs)
    for text in [
        *map(repr, (cells, named, pairs, [cell for pair in cells for cell in pair], dict(enumerate(cells)))),
        *map(json.dumps, (cells, named, pairs, {"size": 5, "links": pairs}, {"size": 5, "pairs": cells})),
        json.dumps(cells, indent=2),
        json.dumps({"width": 5, "height": 5, "endpoints": named}, indent=2),
        json.dumps({"width": 5, "height": 5, "pairs": pairs}),
        json.dumps({"width": 5, "height": 5, "pairs": named}),
        json.dumps([{"row": row, "col": column, "id": 1} for pair in cells for row, column in pair]),
        f"5\n5\n{cells}",
        f"size = 5\nends = {named}",
        "n = 5;\n" + "".join(f"{name} = {list(values)};\n" for name, values in arrays),
        f"n = 5;\nlinks = [| {table} |];",
        f"ends = array2d(1..n, 1..4, {[number for pair in pairs for number in pair]});",
    ]:
        assert "coordinates" in refusal(text), text


@pytest.mark.parametrize(
    "text",
    [
        "3\n3\n[((1,3),(3,1))]",
        "[(0, 0), (0, 2), (1, 0), (1, 2)]",
        "A 0 0\nA 0 2\nB 1 0\nB 1 2",
        "3 3\n0 0 0 2\n1 0 1 2",
        "1 2 3 4\n2 1 4 3",
    ],
)
def test_coordinates_that_make_a_legal_grid_by_chance(text):
    assert "list of coordinates" in refusal(text)


@pytest.mark.parametrize("width", [3, 4, 5])
def test_narrow_grids_of_numbers_are_read(width):
    dice = Dice(f"narrow {width}")
    for _ in range(40):
        height = 2 + dice.below(4)
        count = 1 + dice.below((width * height - 3) // 2)
        marks = [*range(1, count + 1)] * 2 + [0] * (width * height - 2 * count)
        marks = [marks.pop(dice.below(len(marks))) for _ in range(len(marks))]
        rows = [marks[start : start + width] for start in range(0, len(marks), width)]
        plain = "\n".join(" ".join(map(str, row)) for row in rows)
        for text in (f"{width} {height}\n{plain}", repr(rows), json.dumps({"matrix": rows})):
            [reading] = read_puzzles(text)
            assert (reading.puzzle.width, len(reading.puzzle.pairs)) == (width, count), text


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("[[1, 1], [2, 2]]", "11\n22"),
        ("[[1, 2], [0, 0], [1, 2]]", "12\n..\n12"),
        ("2 4\n[[1, 0], [0, 2], [1, 2], [0, 0]]", "1.\n.2\n12\n.."),
        ("1 1 2 2\n3 1 2 4\n3 3 4 4", "1..2\n3124\n.34."),
        ("From (0, 0) to (0, 2)\nA.A\nB.B", "A.A\nB.B"),
        ("# (0, 0)-(0, 3)\n1 0 0 1\n2 0 0 2", "1..1\n2..2"),
    ],
)
def test_other_grids_that_look_like_coordinates(text, grid):
    assert to_text(read_puzzles(text)[0].puzzle) == grid


def test_a_slip_in_a_narrow_grid_is_still_named():
    with pytest.raises(PathPairsError, match="Label 2 appears once") as caught:
        read_puzzles("1 0 0 1\n2 0 0 3")
    assert caught.value.details
    with pytest.raises(FormatError, match="Row 2 has 3 cells"):
        read_puzzles("1 0 0 1\n2 0 2\n3 0 0 3")
