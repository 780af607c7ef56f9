"""A bad puzzle does not stop a batch, and no failure of input or output ends in a traceback."""

import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import pathpairs
from pathpairs.cli import main

GOOD = '{"width":3,"height":1,"pairs":[[[0,0],[0,2]]]}'
BAD_LINES = [
    GOOD[:-9],
    GOOD.replace("[0,2]", "[0,9]"),
    '{"width":3}',
    "not JSON",
    "[1, 2]",
    "[" * 99,
    '{"error":"x"}',
]
BAD_GRIDS = [
    "A..\nB.B",
    "A.A\nB.",
    "A..",
    "AB\nCD",
    "...\n...",
    "A.A\n...\nwalls: r1c1-r9c9",
    "A.A\n" + "...\n" * 101,
]


@pytest.fixture
def run(monkeypatch, capsys):
    def run(text, command, *flags):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main([command, "-", *flags]), *capsys.readouterr()

    return run


def failures(output):
    return [list(json.loads(line)) == ["error"] for line in output.splitlines()]


@pytest.mark.parametrize("place", [1, 2])
@pytest.mark.parametrize(
    ("good", "bad", "gap"),
    [(GOOD, bad, "\n") for bad in BAD_LINES]
    + [("A.A\nB.B", bad, "\n\n") for bad in BAD_GRIDS]
    + [("3,0,1,1;0,1,2", "3,0,1,2;0,1,2", "\n"), ("numlin/3/1/1g1", "numlin/3/1/1g2", "\n")],
    ids=lambda text: text[:20],
)
def test_a_bad_puzzle_is_reported_in_its_place(run, good, bad, gap, place):
    parts = [good, good]
    parts.insert(place, bad)
    status, out, err = run(gap.join(parts), "convert", "--to", "json")
    assert (status, failures(out)) == (2, [index == place for index in range(3)])
    assert f"Puzzle {place + 1}: " in err


@pytest.mark.parametrize("command", ["solve", "hint", "grade", "repair"])
def test_every_command_answers_the_rest(run, command):
    status, out, _ = run(f"{GOOD[:-9]}\n{GOOD}\n{GOOD}", command, "--json")
    assert (status, failures(out)) == (2, [True, False, False])


def test_for_people_the_error_goes_to_standard_error(run):
    status, out, err = run("A..\n...\n\nA.A\nB.B", "solve")
    assert (status, "Exactly one solution" in out, "appears once" in out) == (2, True, False)
    assert "Puzzle 1: Label A appears once" in err


def test_a_bad_option_is_refused_once(run):
    status, out, err = run(f"{GOOD}\n{GOOD}", "solve", "--json", "--time-limit", "-1")
    assert (status, out, len(err.splitlines())) == (2, "", 1)


def shell(line):
    env = os.environ | {"PYTHONPATH": str(Path(pathpairs.__file__).parents[1])}
    script = f'pathpairs() {{ "{sys.executable}" -m pathpairs "$@"; }}; {line}'
    done = subprocess.run(["sh", "-c", script], capture_output=True, text=True, env=env)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("pathpairs trail daily >/dev/full", 1, "No space left"),
        ("pathpairs daily >&-", 1, "standard output is closed"),
        ("pathpairs solve - <&-", 2, "Standard input is closed"),
    ],
)
def test_failures_of_input_and_output(line, status, message):
    got, _, err = shell(line)
    assert (got, message in err, len(err.splitlines())) == (status, True, 1)


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL], ids=["Unix", "Windows"])
def test_a_closed_pipe_is_no_failure(number, monkeypatch, tmp_path):
    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr("pathpairs.cli.generate.print_json", refuse)
    with (tmp_path / "output").open("w") as output:
        monkeypatch.setattr("sys.stdout", output)
        assert main(["levels", "--json"]) == 0


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"pathpairs {pathpairs.__version__}\n"
