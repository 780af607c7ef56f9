import json

import pytest

from pathpairs.cli import main


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *flags):
        (tmp_path / "puzzle.txt").write_text(text)
        return main(["solve", str(tmp_path / "puzzle.txt"), *flags]), *capsys.readouterr()

    return run


def test_json_gives_a_line_a_puzzle(run):
    code, out, _ = run("A.A\nB.B\n\nA.B\n...\nB.A\n", "--json")
    first, second = map(json.loads, out.splitlines())
    assert code == 0
    assert first["solutions"] == [[[[0, 0], [0, 1], [0, 2]], [[1, 0], [1, 1], [1, 2]]]]
    assert (first["verdict"], second["verdict"], second["solutions"]) == ("unique", "none", [])
    assert first["seconds"] > 0


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ((), ["A───┐\nA───┘", "Exactly one solution"]),
        (("--no-touch",), ["No solution", "--no-fill", "--touch"]),
        (("--no-fill",), ["More than one solution", "differ in", "No answer is clean"]),
        (("--time-limit", "0"), ["Undecided", "--time-limit"]),
    ],
)
def test_the_account_for_people(run, flags, words):
    code, out, _ = run("A..\nA..", *flags)
    assert code == 0
    assert [word for word in words if word not in out] == []


@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        ("A..\n...", (), "A"),
        ("A.A", ("--time-limit", "-1"), "time limit"),
        ("A.A", ("--time-limit", "nan"), "nan"),
    ],
)
def test_bad_input_exits_2(run, text, flags, words):
    code, out, err = run(text, *flags)
    assert (code, out) == (2, "")
    assert words in err


def test_an_end_one_cell_out_is_suggested(run):
    assert (
        "Did you mean the B at row 2, column 2 to be at row 2, column 3?" in run("A.A\nBB.", "--no-touch")[1]
    )
