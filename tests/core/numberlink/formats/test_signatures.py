"""The formats that are told by a signature. Each case gives the text that the puzzle is written as."""

import json

import pytest

from pathpairs.errors import PathPairsError
from pathpairs.numberlink.formats.canonical import to_text
from pathpairs.numberlink.formats.puzzlink import to_puzzlink
from pathpairs.numberlink.reading import read_puzzles

NUMBERS = "1..1\n2..2"
NUMLIN = NUMBERS + "\nrules: no-fill"
SAVED = "pzprv3\nnumlin\n2\n4\n1 . . 1 \n2 . . 2 \n0 0 0 \n0 0 0 \n0 0 0 0 \n"
PENPA = "https://example.org/penpa-edit/#m=solve&p=7VRbb9owFH7/Pr5j8+XAc=="
ROWS = [[1, 0, 0, 1], [2, 0, 0, 2]]
PUZZLE = {"width": 4, "height": 2, "pairs": [[[0, 0], [0, 3]], [[1, 0], [1, 3]]], "labels": [1, 2]}

SURE = {
    "saved file": (SAVED, NUMLIN),
    "saved file from Windows": (SAVED.replace("\n", "\r\n").encode("utf-8-sig"), NUMLIN),
    "saved file with slashes": (SAVED.replace("\n", "/"), NUMLIN),
    "saved file in a message": (f"Try this\n```\n{SAVED}```", NUMLIN),
    "saved file with its author": (
        SAVED + 'info:{\n "metadata": {\n  "author": "A/B"\n }\n}',
        NUMBERS + '\nauthor: "A/B"\nrules: no-fill',
    ),
    "saved file with a gap before its author and its history": (
        SAVED + '\ninfo:{\n "metadata": {\n  "author": "N"\n }\n}\n\nhistory:{\n "datas": []\n}',
        NUMBERS + '\nauthor: "N"\nrules: no-fill',
    ),
    "saved file with only a history": (
        SAVED + '\nhistory:{"type":"pzpr","datas":[]}\n',
        NUMBERS + "\nrules: no-fill",
    ),
    "a grid under the Penpa+ link that it came from": (f"# {PENPA}\n{NUMBERS}", NUMBERS),
    "saved arukone": ("pzprv3.1\narukone\n1\n3\npassallcell\nA . A \n0 0 \n", "A.A"),
    "saved file in an address": (
        "https://puzz.link/p?type=player&" + SAVED.replace("\n", "/").replace(" ", "%20"),
        NUMLIN,
    ),
    "Kanpen's file": (SAVED.removeprefix("pzprv3\nnumlin\n"), NUMLIN),
    "Kanpen's address": ("http://www.kanpen.net/numberlink.html?problem=2/4/1_._._1_/2_._._2_//", NUMLIN),
    "Kanpen's short address": ("http://www.kanpen.net/numberlink.html?pzpr=/4/2/1h12h2", NUMLIN),
    "address with an option": ("https://puzz.link/p?type=editor&numlin/4/2/1h12h2", NUMLIN),
    "level": ("4:2,0,1,2;0,1,2,3;4,5,6,7", "A..A\nB..B"),
    "level with spaces": ("4:2, 0, 1, 1; 0, 1, 2;", "A.A.\n...."),
    "a kind of grid as typed": (json.dumps(PUZZLE | {"grid": " Hex"}), NUMBERS + "\ngrid: hex"),
    "level with looks": ("3+B:I,0,7,1,,4_0B:8_15,0|3;0,1,2,5", "A..\n.#A\n..#\nwalls: r1c1-r2c1"),
    "level with a bridge": ("3,0,1,2,4,0:2:6:8;1,4,7;3,4,5", "#A#\nB.B\n#A#\nbridges: r2c2"),
    "level of hexes": ("X_2,0,1,1;0,3", "A.\n.A\ngrid: hex"),
    "level with warps": (
        "W_3:2,0,1,2,,,0|2:1|4;0,1,2;3,5",
        "A.A\nB.B\nwalls: r1c2-r2c2\nwarps: r2c1-r2c3",
    ),
    "a grid that only looks like a level": ("1,0,0,1;2,0,0,2", NUMBERS),
    "drawn edges": ("A-.-A\n|   |\nB-.-B\n| | |\n.-.-.", "A.A\nB.B\n...\nwalls: r1c2-r2c2"),
    "drawn bridge": ("BRIDGES\n  A\n  |\nB-*-B\n  |\n  A", "#A#\nB.B\n#A#\nbridges: r2c2"),
    "drawn warps": (
        "WARPS\nA-.-A-\n| | |\n.-.-.\n| | |\nB-.-B\n  |",
        "A.A\n...\nB.B\nwarps: r1c1-r1c3 r1c2-r3c2",
    ),
    "drawn hexes": ("HEX\n  A\n /|\\\nB-.-B\n|/|\\|\n.-A-.", "BAB\n...\n#A#\ngrid: hex"),
    "rows under a key": (json.dumps({"matrix": ROWS}, indent=1), NUMBERS),
    "rows with null": (json.dumps({"grid": ROWS, "size": 4}).replace("0", "null"), NUMBERS),
    "strings under a key": (
        '{"name": "x", "board": ["1..1", "2..2"], "solution": ["1111", "2222"]}',
        NUMBERS,
    ),
    "text under two keys": (json.dumps({"first": {"problem": "2 4\n1 - - 1\n2 - - 2"}}), NUMBERS),
    "rows beside a puzzle's keys": (
        json.dumps({"cells": ROWS, "holes": [[0, 1]], "title": "T"}),
        '1#.1\n2..2\ntitle: "T"',
    ),
    "a puzzle under a key": (json.dumps({"puzzles": [PUZZLE]}), NUMBERS),
    "a copy of the cells beside the pairs": (json.dumps(PUZZLE | {"grid": ROWS}), NUMBERS),
    "a title with no quotes": (
        NUMBERS + "\ntitle: Sunday\nauthor: N",
        NUMBERS + '\ntitle: "Sunday"\nauthor: "N"',
    ),
    "settings in any order": (
        NUMBERS + "\nwalls: r1c1-r2c2\ngrid: hex",
        NUMBERS + "\ngrid: hex\nwalls: r1c1-r2c2",
    ),
}


@pytest.mark.parametrize("name", SURE)
def test_reads_with_no_doubt(name):
    data, text = SURE[name]
    assert [(to_text(reading.puzzle), reading.notes) for reading in read_puzzles(data)] == [(text, ())]


@pytest.mark.parametrize(
    ("data", "text", "note"),
    [
        (SAVED.replace("0 0 0 \n", "1 1 1 \n"), NUMLIN, "drawn on the board were left out"),
        ("https://puzz.link/p?numlin/v:/4/2/1h12h2", NUMLIN, "rules of its own"),
        (json.dumps({"grid": ROWS, "width": 5}), NUMBERS, '"width" is 5, but the grid has 4'),
        ("A-.-A\n|   |\n.-.-.", "A.A\n...\nwalls: r1c2-r2c2", "look like a solution"),
        ("AAB\nCAB\nCCC", "A.B\nCAB\n..C", "read as a solution"),
        ("3 3\n1 1 2\n3 1 2\n3 3 3", "1.2\n312\n..3", "read as a solution"),
        ("red,red,red\nsky,#,tan\nsky,#,tan", "red   . red\nsky   # tan\nsky   # tan", "read as a solution"),
        ("AaA\nBbB", "A.A\nB.B", "read as a solution"),
    ],
)
def test_says_what_it_left_out_or_guessed(data, text, note):
    [reading] = read_puzzles(data)
    assert to_text(reading.puzzle) == text
    assert note in " ".join(reading.notes)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (SAVED.replace("numlin", "masyu"), "a masyu puzzle"),
        (SAVED.replace("2 . . 2", "2 . 2"), "Row 2 should have 4 cells"),
        (SAVED.replace("2 . . 2", "- . . -"), "unknown clue (?) at row 2, column 1"),
        ("pzprv3\nnumlin\n", "numbers of rows and of columns"),
        ("http://www.kanpen.net/sudoku.html?problem=9/", "a sudoku puzzle"),
        ("3,0,1,2;0,1,2", "should have 2 paths, but it has 1"),
        ("3,0,1,1;0,1,9", "“9” is not a cell of the 3×3 level"),
        ("3,0,1,1;0,1,5", "jumps from row 1, column 2 to row 2, column 3"),
        ("3,O,1,1;0,1,2\n3,0,2,1;0,1,2", "A level should start like"),
        ("Q_3,0,1,1;0,1,2", "neither hexes nor warps"),
        ("999,0,1,1;0,1,2", "the limit is 100"),
        ("A-.-A\n| | |\n.-.", "stroke leads to row 2, column 3"),
        ('{"matrix": [[1, 0, 1], [0, 0]]}', "Row 2 has 2 cells"),
        ('{"width": 3, "height": 2, "ends": [[0, 0, 0, 2], [1, 0, 1, 2]]}', "list of coordinates"),
        ('{"size": 3, "name": "Sunday"}', 'has no "width" or "height" or "pairs"'),
        ('{"width": 3, "pairs": [[[0, 0], [0, 2]]]}', 'has no "height". '),
        (PENPA, "Penpa+"),
        (f"Try this:\n{PENPA.replace('#', '?')}", "Penpa+"),
        (json.dumps(PUZZLE | {"grid": "triangle"}), '"square" or "hex"'),
        (NUMBERS + "\nbridges: r1c2-r1c3", "should name a cell"),
    ],
)
def test_refusals_name_the_cause(data, message):
    with pytest.raises(PathPairsError) as caught:
        read_puzzles(data)
    assert message in str(caught.value)


def test_a_saved_file_sets_the_fill_rule():
    arukone = "pzprv3\narukone\n1\n3\n{}\nA . A \n0 0 \n"
    files = SAVED + arukone.format("passallcell") + arukone.format("dontpassallcell")
    assert [reading.puzzle.rules.fill for reading in read_puzzles(files)] == [False, True, False]


def test_settings_above_a_grid_are_its_own():
    readings = read_puzzles("rules: no-fill\nA.A\nB.B\n\ngrid: hex\nA.A\nB.B")
    assert [(each.puzzle.rules.fill, each.puzzle.grid) for each in readings] == [
        (False, "square"),
        (True, "hex"),
    ]


@pytest.mark.parametrize(
    ("setting", "name"),
    [("grid: hex", "a hex grid"), ("warps: r1c1-r1c4", "warps"), ("bridges: r1c2", "bridges")],
)
def test_an_address_refuses_a_feature_by_name(setting, name):
    with pytest.raises(PathPairsError, match=f"cannot hold {name}"):
        to_puzzlink(read_puzzles(f"{NUMBERS}\n{setting}")[0].puzzle)
