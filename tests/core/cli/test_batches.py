"""Many puzzles at once: `--jobs`, ids, progress and Ctrl+C."""

import json
import os
import re
import signal
import subprocess
import sys
from itertools import count, islice
from pathlib import Path

import pytest

import pathpairs
from pathpairs.cli.jobs import pooled_map

ROW = {"width": 3, "height": 1, "pairs": [[[0, 0], [0, 2]]], "solution": ["AAA"]}
LINES = [{"id": 0} | ROW, {"name": "b\x1b", "Walls": [1]} | ROW, {"id": "c", "width": 3}, ROW]
FILE = "\n".join(map(json.dumps, LINES))
COMMANDS = ["solve", "count", "check", "grade", "hint", "repair"]
needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs process groups and terminals")


def timeless(text):
    return re.sub(r'"seconds":[\d.e-]+|\([\d.]+ s\)', "", text)


def start(line, prelude="", **options):
    code = f"{prelude}\nimport sys; from pathpairs.cli import main; sys.exit(main(sys.argv[1:]))"
    env = os.environ | {"PYTHONPATH": str(Path(pathpairs.__file__).parents[1])}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(
        [sys.executable, "-c", code, *line.split()], env=env, text=True, **pipes | options
    )


@pytest.mark.parametrize("line", [*(f"{name} - --json" for name in COMMANDS), "convert - --to json"])
def test_an_id_comes_back_and_jobs_change_nothing(command, line):
    status, out, err = command(line, FILE)
    answers = list(map(json.loads, out.splitlines()))
    assert [(each.get("id"), each.get("name"), "error" in each) for each in answers] == [
        (0, None, False),
        (None, "b\x1b", False),
        ("c", None, True),
        (None, None, False),
    ]
    pooled = command(f"{line} --jobs 2", FILE)
    assert (pooled[0], timeless(pooled[1]), pooled[2]) == (status, timeless(out), err)
    assert json.loads(command(line, json.dumps(LINES[0]))[1])["id"] == 0


@pytest.mark.parametrize(
    "line", ["convert - --to text", "generate --size 5x5 --seed 1 --count 40 --distinct"]
)
def test_jobs_change_nothing_for_people(command, line):
    assert command(f"{line} --jobs 2", FILE) == command(line, FILE)


@pytest.mark.parametrize("action", ["solve", "inspect"])
def test_parks_are_batched_like_puzzles(command, action):
    made = command("trail generate --size small --seed 1 --count 3 --json --jobs 2")
    assert made == command("trail generate --size small --seed 1 --count 3 --json")
    parks = [*map(json.loads, made[1].splitlines()), {"posts": 1}]
    text = "\n".join(json.dumps(park | {"id": number}) for number, park in enumerate(parks))
    answered = command(f"trail {action} - --json --jobs 2", text)
    assert answered == command(f"trail {action} - --json", text)
    assert [json.loads(line)["id"] for line in answered[1].splitlines()] == [0, 1, 2, 3]


def test_notes_and_errors_keep_their_places_when_processes_are_spawned():
    spawn = "import multiprocessing; multiprocessing.set_start_method('spawn')"
    out, _ = start("count - --jobs 2", spawn, stderr=subprocess.STDOUT).communicate(FILE)
    assert [line[:27] for line in out.splitlines() if line] == [
        "Puzzle 1 of 4: 0",
        "Exactly 1 solution when eve",
        "Puzzle 2 of 4: b?",
        "pathpairs: note on puzzle 2",
        "Exactly 1 solution when eve",
        "Puzzle 3 of 4: c",
        "pathpairs: Puzzle 3: This J",
        "Puzzle 4 of 4",
        "Exactly 1 solution when eve",
        "pathpairs: 1 of 4 puzzles g",
    ]


def test_the_pool_takes_only_so_much_of_an_endless_supply():
    supply = count()
    with pooled_map(2) as each:
        assert list(islice(each(abs, supply), 3000)) == list(range(3000))
    assert next(supply) < 3000 + 1100


def test_a_process_that_dies_is_an_error():
    with pytest.raises(pathpairs.LimitError, match="process was stopped"), pooled_map(2) as each:
        list(each(os._exit, [1]))


@needs_posix
@pytest.mark.parametrize(
    ("send", "number", "status"),
    [("killpg", "SIGINT", 130), ("kill", "SIGINT", 130), ("kill", "SIGKILL", -9)],
)
def test_stopping_the_command_stops_every_process(send, number, status):
    endless = json.dumps({"width": 21, "height": 21, "pairs": [[[0, 0], [20, 20]]]})
    listen = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    with start("count - --json --jobs 2 --time-limit 100", listen, start_new_session=True) as process:
        process.stdin.write("\n".join([json.dumps(ROW), *[endless] * 9]))
        process.stdin.close()
        process.stdin = None
        assert json.loads(process.stdout.readline())["exact"]
        getattr(os, send)(process.pid, getattr(signal, number))
        # The pipes stay open for as long as any of the processes lives.
        assert (process.communicate(timeout=30), process.returncode) == (("", ""), status)


@needs_posix
@pytest.mark.parametrize(
    ("prelude", "shown"), [("", "/100000 ["), ("import sys; sys.modules['tqdm'] = None", " of 100000")]
)
def test_a_long_batch_shows_progress_on_a_terminal(prelude, shown):
    ours, theirs = os.openpty()
    line = "generate --preset 9x9 --count 100000 --json"
    with start(line, prelude, stdout=subprocess.DEVNULL, stderr=theirs) as process:
        os.close(theirs)
        seen = os.read(ours, 1000).decode()
        process.kill()
    os.close(ours)
    assert shown in seen
