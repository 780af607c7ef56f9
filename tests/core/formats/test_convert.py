import io
import json

import pytest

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
    assert "--no-fill" in run(address, "convert", "-", "--to", "json")[2]


def test_bad_input_names_the_cause(run, tmp_path):
    status, out, err = run("A.A\n...\n\nA#A\n...", "convert", "-", "--to", "puzzlink")
    assert (status, out) == (2, "https://puzz.link/p?arukone/3/2/1g1i\n")
    assert "Puzzle 2: A puzz.link address cannot hold" in err
    assert "Cannot read" in run("", "convert", str(tmp_path / "absent"), "--to", "json")[2]
