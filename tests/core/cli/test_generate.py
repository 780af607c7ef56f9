"""`generate` and `daily`, on the command line and from the page."""

import json
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from pathpairs import find_fault
from pathpairs.cli import main
from pathpairs.numberlink.formats.json_form import puzzle_from_json
from pathpairs.numberlink.generate.difficulty import BANDS
from pathpairs.numberlink.levels.packing import unpack_board
from pathpairs.worker import boards as board_requests
from pathpairs.worker import run
from tools.built_data.boards import starter_boards


@pytest.fixture
def boards(capsys):
    def command(line):
        assert main([*line.split(), "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return command


def ask(op, **params):
    *_, reply = run(json.dumps({"op": op, "params": params}))
    return json.loads(reply)


def fingerprint(board):
    return str(board["solution"])


def test_the_page_gets_the_same_daily(boards):
    assert [ask("boards.daily", date="2026-12-25")["result"]] == boards("daily --date 2026-12-25")


def test_making_boards_never_loads_the_solver():
    code = (
        f"import sys; sys.path[:] = {sys.path!r}; import pathpairs.worker.boards;"
        "print([name for name in sys.modules if name.startswith('pathpairs.numberlink.solve')])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_the_daily_defaults_to_today_in_utc(boards):
    before, (board,), after = datetime.now(UTC), boards("daily"), datetime.now(UTC)
    assert board["date"] in (str(before.date()), str(after.date()))


def test_a_seed_repeats_its_batch_and_shares_no_board_with_the_next(boards):
    batch = boards("generate --preset 7x7 --seed 4 --count 3")
    assert boards("generate --preset 7x7 --seed 4 --count 2") == batch[:2]
    assert ask("boards.generate", preset="7x7", seed=4)["result"] | {"seed": "4"} == batch[0]
    assert boards(f"generate --preset 7x7 --seed {batch[2]['seed']}") == batch[2:]
    assert (
        len({fingerprint(board) for board in batch + boards("generate --preset 7x7 --seed 5 --count 3")}) == 6
    )


def test_a_batch_of_small_boards_has_no_repeats(boards):
    assert (
        len(set(map(fingerprint, boards("generate --size 5x5 --difficulty gentle --seed 1 --count 100"))))
        == 100
    )


def test_size_is_width_by_height(boards):
    (board,) = boards("generate --size 8x5 --difficulty tricky")
    assert (board["width"], board["height"], board["difficulty"]) == (8, 5, "tricky")
    assert find_fault(puzzle_from_json(board), board["solution"]) is None


@pytest.mark.parametrize(
    ("variant", "key"), [("walls", "walls"), ("bridges", "bridges"), ("warps", "warps"), ("hexes", "grid")]
)
def test_a_variant_has_its_feature_and_is_graded_as_labelled(variant, key, boards):
    (board,) = boards(f"generate --size 6x6 --variant {variant} --difficulty steady --seed 1")
    assert (bool(board[key]), board.pop("seed")) == (True, "1")
    assert (
        ask("boards.generate", size=[6, 6], variant=variant, difficulty="steady", seed=1)["result"] == board
    )
    assert ask("boards.grade", puzzle=board)["result"]["difficulty"] == "steady"


def test_people_see_the_solution_only_on_request(capsys):
    for flags in ([], ["--solution"]):
        assert main(["generate", "--preset", "5x5", "--seed", "1", *flags]) == 0
        assert ("─" in capsys.readouterr().out) == bool(flags)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("generate --size 4x9", "5 to 15 cells a side, not 4×9"),
        ("generate --size big", "such as 10x12, not big"),
        ("generate --preset 5x5 --count 0", "at least 1"),
        ("generate --preset 5x5 --jobs 0", "--jobs must be at least 1"),
        ("generate --preset 5x5 --rating 0", "from 1 to 5, not 0"),
        ("generate --preset 5x5 --no-fill", "A preset is proved unique only"),
        ("generate --size 4x9 --count 2 --jobs 2", "5 to 15 cells a side"),
        ("generate --preset 5x5 --variant walls", "variant needs a size"),
        ("generate --size 6x6 --variant tunnels", "no variant called tunnels"),
        ("generate --size 6x6 --difficulty expert", "7 to 20 cells a side"),
        ("daily --date 20270101", "YYYY-MM-DD"),
        ("daily --date 2027-02-29", "no such date"),
    ],
)
def test_bad_input_is_named(line, message, capsys):
    assert main(line.split()) == 2
    assert message in capsys.readouterr().err


def test_the_page_is_told_of_progress_and_of_bad_requests():
    reports = [
        report
        for report in board_requests.generate({"size": [10, 10], "difficulty": "tricky", "seed": 2})
        if report
    ]
    assert reports == [{"tried": tried + 1} for tried in range(len(reports))] != []
    assert "needs a" in ask("boards.generate")["message"]


def test_starter_boards_cover_every_mode_and_band():
    starters = {
        mode: [unpack_board(packed).to_json() for packed in boards]
        for mode, boards in starter_boards().items()
    }
    for side in (7, 9, 10, 12, 15):
        assert [board["difficulty"] for board in starters.pop(f"expert-{side}x{side}")] == ["expert"]
    assert list(starters) == [
        "5x5",
        "7x7",
        "9x9",
        "relaxed",
        *(f"long-{side}x{side}" for side in range(5, 16)),
    ]
    assert all(tuple(board["difficulty"] for board in bands) == BANDS for bands in starters.values())
    assert ask("boards.grade", puzzle=starters["long-7x7"][2])["result"]["difficulty"] == "tricky"
