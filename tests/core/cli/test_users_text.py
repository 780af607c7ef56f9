"""Users' text stays text on a terminal, and text past a limit is refused."""

import io
import json

import pytest

from pathpairs import LimitError, Puzzle
from pathpairs.cli import main
from pathpairs.numberlink.puzzle import MAX_LABEL

HOSTILE = [f"{name}\x1b[2J\x9b\x07\r\u202e\n" for name in "ABC"]
ROWS = {"width": 3, "height": 2, "pairs": [[[0, 0], [0, 2]], [[1, 0], [1, 2]]]}
PUZZLES = [
    ROWS,
    ROWS | {"drawn": [[[0, 0], [0, 1], [1, 1]]]},
    ROWS | {"drawn": [[[0, 0], [1, 0]]]},
    ROWS | {"holes": [[0, 0]]},
    ROWS | {"pairs": [[[0, 0], [1, 2]], [[1, 0], [0, 2]]]},
    ROWS | {"pairs": [[[0, 0], [0, 1]], [[1, 0], [1, 2]]], "rules": {"touch": False}},
]
PARKS = [
    {"posts": [[0, 0], [9, 0], [0, 9]], "paths": paths, "names": HOSTILE}
    for paths in ([[0, 1], [1, 2]], [[0, 1], [2, 2]], [[0, 1], [1, "\x1b"]])
]


@pytest.fixture
def printed(monkeypatch, capsys):
    def printed(command, entry):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(entry).encode())))
        main([*command.split(), "-"])
        return "".join(capsys.readouterr())

    return printed


@pytest.mark.parametrize(
    "command", ["solve", "hint", "hint --anywhere", "repair", "convert --to text", "convert --to svg"]
)
def test_no_label_or_title_commands_the_terminal(printed, command):
    for puzzle in PUZZLES:
        text = printed(command, puzzle | {"labels": HOSTILE[:2], "title": HOSTILE[2].replace("\u202e", "")})
        assert text.replace("\n", "").replace("\u202e" * ("svg" in command), "").isprintable()
        assert text


@pytest.mark.parametrize("park", PARKS)
def test_no_post_name_does(printed, park):
    assert printed("trail solve", park).replace("\n", "").isprintable()


def test_no_file_name_does(capsys):
    assert main(["solve", HOSTILE[0]]) == 2
    assert capsys.readouterr().err.rstrip("\n").isprintable()


def test_the_longest_label():
    assert Puzzle(2, 1, [((0, 0), (0, 1))], ["x" * MAX_LABEL]).labels == ("x" * MAX_LABEL,)
    with pytest.raises(LimitError, match=f"the limit is {MAX_LABEL}"):
        Puzzle(2, 1, [((0, 0), (0, 1))], ["x" * (MAX_LABEL + 1)])
