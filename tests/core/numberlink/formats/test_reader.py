import json
from textwrap import indent

import pytest

from pathpairs.errors import FormatError, LimitError, PuzzleError
from pathpairs.numberlink.formats.canonical import to_text
from pathpairs.numberlink.reading import read_puzzles
from pathpairs.support.text import MAX_BYTES

LETTERS = "A...B\n.C...\n.....\n.A.CB"
NUMBERS = "1...2\n.3...\n.....\n.1.32"
OTHER = "A..\n.B.\nA.B"


def cut(grid, separator, empty="."):
    return "\n".join(separator.join(row).replace(".", empty) for row in grid.split("\n"))


def texts(data):
    return [to_text(reading.puzzle) for reading in read_puzzles(data)]


SAME_AS_LETTERS = {
    **{f"packed with {mark}": cut(LETTERS, "", mark) for mark in "-_·0"},
    **{f"split by {gap!r}": cut(LETTERS, gap) for gap in (" ", "   ", "\t", ",", ", ", ";", " | ")},
    **{f"empty fields between {gap!r}": cut(LETTERS, gap, "") for gap in ("\t", ",", ";")},
    **{
        f"header {head!r}": f"{head}\n{LETTERS}"
        for head in ("5 4", "4 5", "4\n5", "3\n5x4", "5,4,3", "4 × 5")
    },
    "header in one sentence": f"4 rows, 5 columns, 3 colours\n{LETTERS}",
    "equal header lines above a gap": f"5\n5\n\n{LETTERS}",
    "worded header": f"Width: 5\nHeight: 4\nPairs: 3\n\n{LETTERS}",
    "title": f"Flow Free - Level 10\n=======\n\n{LETTERS}\n\n\n",
    "file name as title": f"level_01.txt\n{LETTERS}",
    "date as title": f"2024-01-01\n{LETTERS}",
    "comments": "# one\n// two\nA...B  # top row\n.C...\n# middle\n.....\n.A.CB\n% end",
    "banner": f"#\n# x\n#\nPuzzle...\n{LETTERS}",
    "numbered rows and columns": "  1 2 3 4 5\n1 A . . . B\n2 . C . . .\n3 . . . . .\n4 . A . C B",
    "fence": f"```text\n{LETTERS}\n```",
    "fences on the rows' own lines": f"```{LETTERS}```",
    "indented": "\n".join(f"    {row}  " for row in LETTERS.split("\n")),
    "indented by tabs": "\n".join(f"\t{row}" for row in cut(LETTERS, " ").split("\n")),
    **{
        f"header and rows split by {gap!r}, indented by a tab": indent(
            f"4\n5\n{cut(LETTERS, gap, mark)}", "\t"
        )
        for gap, mark in (("", "."), ("", " "), (",", ""), ("\t", "."))
    },
    "spaces, indented with their header": indent("5 4\n" + cut(LETTERS, "", " "), "   "),
    "local date as title": f"7/7/2024\n{LETTERS}",
    "size in a title": f"5x4 - #12\n{LETTERS}",
    "list with comments": "[" + "".join(f"{list(row)},  # 1\n" for row in LETTERS.split()) + "]",
    "quoted in an email": "\n".join(f"> {row}" for row in LETTERS.split("\n")),
    "double spaced": LETTERS.replace("\n", "\n\n"),
    "ellipses": LETTERS.replace("...", "…"),
    "long dashes": cut(LETTERS, "", "-").replace("--", "—"),
    "no-break spaces": cut(LETTERS, "\xa0"),
    "old Mac line ends": LETTERS.replace("\n", "\r"),
    "end-of-file line": f"5 4\n{LETTERS}\n0 0\n",
    "spaces under a header": "5 4\n" + cut(LETTERS, "", " "),
    "trimmed spaces under a header": "4 5\nA   B\n C\n\n A CB\n",
    "spaces with more after them": "5 4 \n" + cut(LETTERS, "", " ").replace("\n", " \n"),
    "spaced columns under a header": "5 4\n" + cut(LETTERS, " ", " "),
    "spreadsheet margins": ",,,,,,\n" + "\n".join(f",{row}," for row in cut(LETTERS, ",").split("\n")),
    "rows in one spreadsheet column": "\n".join(f'"{row}",,' for row in LETTERS.split("\n")),
    "quoted fields": "\n".join(",".join(f'"{cell}"' for cell in row) for row in LETTERS.split("\n")),
    "nested list": json.dumps([[cell.strip(".") for cell in row] for row in LETTERS.split("\n")], indent=2),
    "Python list": "grid = "
    + repr([[cell.strip(".") or None for cell in row] for row in LETTERS.split("\n")]),
    "list of rows": json.dumps(LETTERS.split("\n")),
    "boxes": "".join(f"+---+---+\n| {row} |\n" for row in cut(LETTERS, " | ", " ").split("\n")) + "+---+---+",
    "slashes": LETTERS.replace("\n", "/"),
    "one line after its size": "5x4:" + LETTERS.replace("\n", ""),
    "our own link": "https://example.org/solver.html#puzzle=" + LETTERS.replace("\n", "%0A"),
    **{
        name: LETTERS.replace("\n", "\r\n").encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")
    },
    "Windows bytes": cut(LETTERS, "", "·").encode("cp1252"),
}


@pytest.mark.parametrize("name", SAME_AS_LETTERS)
def test_reads_the_same_puzzle_however_it_is_saved(name):
    assert texts(SAME_AS_LETTERS[name]) == [LETTERS]


@pytest.mark.parametrize(
    "text",
    [
        "5\n4\n" + cut(NUMBERS, " ", "0"),
        "3 5 4\n" + cut(NUMBERS, "", "0"),
        "[[1 0 0 0 2]\n [0 3 0 0 0]\n [0 0 0 0 0]\n [0 1 0 3 2]]",
        "int g[4][5] = {{1,0,0,0,2},{0,3,0,0,0},{0,0,0,0,0},{0,1,0,3,2}};",
        "[[1,_,_,_,2],\n[_,3,_,_,_],\n[_,_,_,_,_],\n[_,1,_,3,2]].",
        "[1 0 0 0 2; 0 3 0 0 0; 0 0 0 0 0; 0 1 0 3 2]",
        "\n".join(" ".join(f"{int(cell):e}" for cell in row) for row in cut(NUMBERS, "", "0").split()),
        '{"width":5.0,"height":4,"pairs":[[[0,0],[3,1]],[[0,4],[3,4]],[[1,1],[3,3]]],"labels":[1,2,3],"holes":null}',
        "1.0,,,,2.0\n,3.0,,,\n,,,,\n,1.0,,3.0,2.0",
        "My puzzle,,,,\n5,4,,,\n" + cut(NUMBERS, ",", ""),
        ",A,B,C,D,E\n1,1,,,,2\n2,,3,,,\n3,,,,,\n4,,1,,3,2",
        "| 1 | | | | 2 |\n|---|---|---|---|---|\n| | 3 | | | |\n| | | | | |\n| | 1 | | 3 | 2 |",
    ],
)
def test_reads_numbers(text):
    assert texts(text) == [NUMBERS]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("0.0\n1.1", ("0", "1")),
        ("0,,0\n1,,1", ("0", "1")),
        ("-1 0 -1\n-2 0 -2\n0 0 0", ("-1", "-2")),
        ("[[-2, None, -2], [-1, None, -1]]", ("-2", "-1")),
        ("-1.0 0.0 -1.0\n-2.0 0.0 -2.0", ("-1", "-2")),
        ("-2 -1 -1 -2\n-1 -1 -1 -1", ("-2",)),
        ("1 -1 1\n2 -1 2", ("1", "2")),
        ("1001\n2332", ("1", "2", "3")),
        (" 9 0  9\n10 0 10", ("9", "10")),
        ("red . red\nsky . sky", ("red", "sky")),
        ("ق-ق\nक़-क़", ("ق", "क़")),
        ("é.e\u0301\n🇫🇷.🇫🇷\n❤️.❤️", ("é", "🇫🇷", "❤️")),
        ("@.@\n#.#", ("@", "#")),
        ("<img src=x onerror=f()>,,<img src=x onerror=f()>\nB,,B", ("<img src=x onerror=f()>", "B")),
    ],
)
def test_labels(text, labels):
    [reading] = read_puzzles(text)
    assert reading.puzzle.labels == labels


@pytest.mark.parametrize(
    "text",
    [
        f"{LETTERS}\n\n{OTHER}",
        f"5 4\n{LETTERS}\n3 3\n{OTHER}\n0 0",
        f"Level 1\n{LETTERS}\nLevel 2\n{OTHER}",
        f"# first\n{LETTERS}\n# second\n{OTHER}",
        f"{LETTERS}\n---------\n{OTHER}",
        f"```\n{LETTERS}\n```\nand\n```\n{OTHER}\n```",
        f"{LETTERS}\n\n{OTHER}".replace("\n", "\n\n"),
        f"{cut(LETTERS, ',', '')}\n\n{cut(OTHER, ',', '')}",
        "5 4\nA   B\n C\n\n A CB\n3 3\nA\n B\nA B",
        json.dumps([[list(row) for row in grid.split("\n")] for grid in (LETTERS, OTHER)]),
        LETTERS + '\n{"width":3,"height":3,"pairs":[[[0,0],[2,0]],[[1,1],[2,2]]],"rules":7}',
    ],
)
def test_several_puzzles(text):
    assert texts(text) == [LETTERS, OTHER]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "4 3\n    \n22  \n11  \n\n6 3\n    1 \n     2\n  2  1",
            ["....\n22..\n11..", "....1.\n.....2\n..2..1"],
        ),
        ("3 3\na    \n     \na    ", ["a..\n...\na.."]),
        ("```...\nA.A\nB.B\n```", ["...\nA.A\nB.B"]),
        (",,\nA,,A\n,,\n\nA,,,A\nB,,,B", ["...\nA.A\n...", "A..A\nB..B"]),
        ("6 3 2\n,,,,,\n2,,1,,2,\n1,,,,,", ["......\n2.1.2.\n1....."]),
        ("8, , , \n, 9, 9, \n8, , , ", ["8...\n.99.\n8..."]),
        ("\t\t\n\t\tA\n\t\tA", ["...\n..A\n..A"]),
        (",,\n-1,,-1\n-2,,-2", ['...\nA.A\nB.B\nlabels: ["-1","-2"]']),
        ("A,.,A\n.,.,.\nB,.,B\n" + ",,\n" * 100_000, ["A.A\n...\nB.B"]),
    ],
    ids=[
        "digits among spaces",
        "one spaced column",
        "fenced row",
        "one written row",
        "a row as long as a header's product",
        "commas",
        "tabs that are cells",
        "negative labels",
        "a whole spreadsheet",
    ],
)
def test_blanks_that_could_be_taken_for_something_else(text, expected):
    assert texts(text) == expected


def test_titles_belong_to_the_puzzle_below():
    readings = read_puzzles(f"# Monday\n{LETTERS}\n\n# Tuesday\n3 3\n{OTHER}")
    assert [(reading.title, reading.notes) for reading in readings] == [("Monday", ()), ("Tuesday", ())]


@pytest.mark.parametrize(
    ("text", "read_as", "note"),
    [
        (f"5 5\n{LETTERS}", [LETTERS], "The header says “5 5”, but the grid is 5×4 with 3 pairs"),
        (f"pairs: 4\n{LETTERS}", [LETTERS], "The header says"),
        (cut(LETTERS, "", " "), [LETTERS], "Spaces were read as empty cells"),
        ("My report,,\n,,\n" + cut(OTHER, ",", ""), [OTHER], "Not read as part of the grid"),
        ("3 3\n\nA A\nB B\n\n", ["...\nA.A\nB.B"], "could also be that size with the ends in other places"),
        ("4 3\nA A\nB\n  B", ["A.A.\nB...\n..B."], "Spaces were read as empty cells"),
        ("0   0\n1   1", ["0...0\n1...1"], "Spaces were read as empty cells"),
        ("1001\n2332", ["1..1\n2332"], "The two zeros were read as empty cells"),
        ("A,,A\nB,,B\n,,", ["A.A\nB.B\n..."], "Blank cells at the edge were counted"),
        ("A,,A\n\nB,,B", ["A.A\nB.B"], "Blank lines inside the grid were skipped"),
        ("a a\nb b", ["aa\nbb"], "no empty cells"),
        ("A...B\n.C...\n\n.....\n.A.CB", [LETTERS], "Blank lines inside the grid were skipped"),
        ("A,,,,B\n,C\n\n,A,,C,B", [LETTERS], "Short rows were filled out"),
        (f"Tough\n{LETTERS}", [LETTERS], "Not read as part of the grid: the line “Tough”"),
        (f"{LETTERS}\nby Anonymous", [LETTERS], "Not read as part of the grid"),
        (cut(LETTERS, "", "~"), [LETTERS], "marked by “~”"),
        ("A . A\nB - B", ["A.A\nB.B"], "marked by “.” and “-”"),
        ("A # A\n. . #", ["A#A\n..#"], "read as a hole"),
        (f"{OTHER}\n\n1.1\n...\n2.2", [OTHER, "1.1\n...\n2.2"], "could also be one tall grid"),
    ],
)
def test_says_when_it_had_to_choose(text, read_as, note):
    assert texts(text) == read_as
    assert note in " ".join(read_puzzles(text)[0].notes)


@pytest.mark.parametrize(
    ("data", "kind", "message"),
    [
        ("", FormatError, "No puzzle was found"),
        ("Dear reader, here it is.", FormatError, "No puzzle was found"),
        ("...\n...", PuzzleError, "no pairs"),
        ("A..A\n.B..", PuzzleError, "Label B appears once (row 2, column 2)"),
        ("A..A\n.A..", PuzzleError, "Label A appears 3 times"),
        ("A..A\n.0..", PuzzleError, "Label 0 appears once"),
        ("-1 0 0 0\n-2 0 0 -2", PuzzleError, "Label -1 appears once"),
        ("-1 0 0 -1\n2 0 0 2", FormatError, "could be a pair, holes or empty cells"),
        ("a...\n...A", PuzzleError, "if a and A are one pair"),
        ("..C..\n" + OTHER.replace("\n", "..\n") + "..", PuzzleError, "Label C appears once"),
        (f"....\n{LETTERS}", FormatError, "Row 1 has 4 cells, but row 2 has 5"),
        (f"{LETTERS}\nDDEE", FormatError, "Row 5 has 4 cells"),
        ("AA-\n----\n----", FormatError, "Row 1 has 3 cells"),
        ("A---B\n-C---\n----\n-A-CB", FormatError, "Row 3 has 4 cells"),
        ("Title\n5 4\n1 0 0 0 2\n0 3 0 0\n0 0 0 0 0\n0 1 0 3 2", FormatError, "Row 2 has 4 cells"),
        ("A,,,,B\n,C,,\n,,,,\n,A,,C,B", FormatError, "Row 2 has 4 cells"),
        ("A,,,A\nB,,,B\n,,", FormatError, "Row 3 has 3 cells"),
        (f"{LETTERS}\n\nA..\n.B.\nA..", PuzzleError, "Puzzle 2: Label B appears once"),
        (f"{LETTERS}\nwalls: 1-2", FormatError, "like r1c1-r1c2"),
        ("4,4\n1,1,1\n1,4,1\n2,1,2\n4,4,2", FormatError, "list of coordinates"),
        ("2 4 4\n(0, 0) (3, 3)\n(1, 0) (2, 2)", FormatError, "list of coordinates"),
        ("[[[0, 0], [0, 2]], [[1, 0], [1, 2]]]", FormatError, "list of coordinates"),
        ("5 4\n" + LETTERS.replace("\n", ""), FormatError, "could be 4 or 5 long"),
        ("[[1,0,1],[2,0,2]", FormatError, "3 of [ but 2 of ]"),
        ("1 . 1\n2 . 2\n4 4", FormatError, "“4 4” is not a whole row"),
        ("\t0x0:", FormatError, "has 0 cells"),
        ("5x5:A..A", FormatError, "does not make 5×5"),
        ('{"width": 3,\n"height"', FormatError, "line 2"),
        ('{"width": 3, "height": 3}', FormatError, '"pairs"'),
        (b"PK\x03\x04\x14\x00\x06\x00", FormatError, "not a text file"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", FormatError, "damaged"),
        (b"%PDF-1.7\n", FormatError, "Take a screenshot"),
    ],
)
def test_errors_name_the_cause(data, kind, message):
    with pytest.raises(kind) as caught:
        read_puzzles(data)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    "make",
    [
        lambda: "." * (MAX_BYTES + 1),
        lambda: "é" * (MAX_BYTES // 2 + 1),
        lambda: "A" + "." * 99 + "A",
        lambda: "A.A\n" + "...\n" * 100,
        lambda: "...\n" * 1_000_000,
        lambda: "".join(f"Line {number} of a log\n" for number in range(3000)),
        lambda: "[" * 100_000,
        lambda: '{"a":' * 100_000,
        lambda: '{"width":' + "9" * 5000 + "}",
        lambda: '{"width":1000000000,"height":2,"pairs":[]}',
        lambda: "https://puzz.link/p?numlin/99999999/99999999/1g1",
    ],
)
def test_limits(make):
    with pytest.raises(LimitError):
        read_puzzles(make())
