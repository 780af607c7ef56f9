import io
import json

import pytest
from PIL import Image, ImageDraw

import pathpairs
from pathpairs.cli import main


@pytest.fixture
def run(monkeypatch, capsys):
    def run(text, *arguments):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main(arguments), *capsys.readouterr()

    return run


def test_writes_each_form(run):
    text = "A.A\nB.B\n\nAA\n.."
    assert run(text, "convert", "-", "--to", "text") == (0, text + "\n", "")
    assert run(text, "convert", "-", "--to", "puzzlink")[1].split() == [
        "https://puzz.link/p?arukone/3/2/1g12g2",
        "https://puzz.link/p?arukone/2/2/11h",
    ]
    lines = run(text, "convert", "-", "--to", "json")[1].splitlines()
    assert json.loads(lines[1]) == {"width": 2, "height": 2, "pairs": [[[0, 0], [0, 1]]]}


def test_notes_go_to_standard_error(run):
    status, out, err = run("9 9\nA.A\nB.B", "convert", "-", "--to", "text")
    assert (status, out) == (0, "A.A\nB.B\n")
    assert "The header says “9 9”" in err


def test_an_address_sets_the_fill_rule_unless_a_flag_does(run):
    address = "https://puzz.link/p?numlin/2/2/1h1"
    assert "numlin" in run(address, "convert", "-", "--to", "puzzlink")[1]
    assert "arukone" in run(address, "convert", "-", "--to", "puzzlink", "--fill")[1]


def test_bad_input_names_the_cause(run, tmp_path):
    status, out, err = run("A.A\n...\n\nA#A\n...", "convert", "-", "--to", "puzzlink")
    assert (status, out) == (2, "https://puzz.link/p?arukone/3/2/1g1i\n")
    assert "Puzzle 2: A puzz.link address cannot hold" in err
    assert "Cannot read" in run("", "convert", str(tmp_path / "absent"), "--to", "json")[2]


def test_svg_is_one_document_with_the_solution_if_asked(run):
    plain, solved = (run("A..\nA..", "convert", "-", "--to", "svg", *flags) for flags in ([], ["--solution"]))
    assert plain == (0, pathpairs.to_svg("A..\nA..") + "\n", "")
    assert solved == (0, pathpairs.to_svg("A..\nA..", pathpairs.solve("A..\nA..")) + "\n", "")
    assert "more than one" in run("A..\nA..", "convert", "-", "--to", "svg", "--solution", "--no-fill")[2]


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        ("A.A\nB.B\n\nAA\n..", ["svg"], "holds one puzzle, and there are 2"),
        ("AB\nBA", ["svg", "--solution"], "no solution to draw"),
        ("A..\nA..", ["svg", "--solution", "--time-limit", "0"], "No solution was found in 0 s"),
        ("A..\nA..", ["text", "--solution"], "goes with --to svg"),
    ],
)
def test_svg_refusals(run, text, flags, message):
    status, out, err = run(text, "convert", "-", "--to", *flags)
    assert (status, out, message in err) == (2, "", True)


def test_title_and_author_travel_or_are_noted(run):
    text = 'A.A\nB.B\ntitle: "T\\u00e9"\nauthor: "N"\n'
    as_json = run(text, "convert", "-", "--to", "json")[1]
    assert run(as_json, "convert", "-", "--to", "text") == (0, text, "")
    assert "cannot hold the title or the author" in run(text, "convert", "-", "--to", "puzzlink")[2]


def test_a_picture_is_a_file_like_any_other(run, tmp_path):
    image = Image.new("RGB", (440, 440), "white")
    pen = ImageDraw.Draw(image)
    for at in range(20, 421, 80):
        pen.line([(at, 20), (at, 420)], "grey", 2)
        pen.line([(20, at), (420, at)], "grey", 2)
    for row, colour in enumerate(["red", "blue", "green", "orange", "purple"]):
        for left in (32, 352):
            pen.ellipse([left, 32 + 80 * row, left + 56, 88 + 80 * row], colour)
    image.save(file := tmp_path / "shot.png")
    assert run("", "convert", str(file), "--to", "text")[:2] == (0, "A...A\nB...B\nC...C\nD...D\nE...E\n")
    assert pathpairs.solve(file).verdict == "unique"
    assert "time limit ran out" in run("", "solve", str(file), "--time-limit", "0")[2]
    with pytest.raises(pathpairs.LimitError, match="time limit ran out"):
        pathpairs.grade(file, time_limit=0)


def test_a_whole_file_is_drawn_into_a_folder(run, tmp_path):
    puzzle = pathpairs.to_json("A..\nA..")
    lines = [puzzle | {"id": "../up"}, {"width": 1}, puzzle | {"id": "../up"}, puzzle]
    flags = "--to", "svg", "--solution", "--output", str(folder := tmp_path / "new" / "folder")
    status, out, _ = run("\n".join(map(json.dumps, lines)), "convert", "-", *flags)
    files = sorted(tmp_path.rglob("*.svg"))
    assert files == [folder / name for name in ("1-up.svg", "3-up.svg", "4.svg")]
    assert (status, out.splitlines()) == (2, list(map(str, files)))
    assert files[2].read_text(encoding="utf-8") == pathpairs.to_svg(puzzle, pathpairs.solve(puzzle)) + "\n"
