"""A puzzle is changed only once it is proved to need it. The clock here moves only when a search does."""

import json

import pytest

import pathpairs
from pathpairs import worker
from pathpairs.cli import main
from pathpairs.numberlink.formats.json_form import puzzle_from_json, puzzle_to_json
from pathpairs.numberlink.repair import KEEPS, adding_pairs, moving_ends, repairing
from pathpairs.numberlink.solve import Result
from pathpairs.support import steps

BOARD = pathpairs.generate("5x5", seed=1)
PROOF_SECONDS = 30

pytestmark = pytest.mark.parametrize("keep", KEEPS)


@pytest.fixture(autouse=True, params=["solution at once", "solution at the end"])
def slow_proof(request, monkeypatch):
    now, reports, search = [0.0], repairing.reports, adding_pairs.search

    def stall(puzzle):
        for _ in range(PROOF_SECONDS * (puzzle == BOARD.puzzle)):
            now[0] += 1
            yield None

    def slow_reports(puzzle, *arguments, **options):
        if request.param == "solution at once":
            yield Result("undecided", (BOARD.solution,))
        yield from stall(puzzle)
        yield from reports(puzzle, *arguments, **options)

    def slow_search(puzzle):
        yield from stall(puzzle)
        return (yield from search(puzzle))

    monkeypatch.setattr(repairing, "reports", slow_reports)
    monkeypatch.setattr(adding_pairs, "search", slow_search)
    monkeypatch.setattr(adding_pairs, "perf_counter", lambda: now[0])
    for module in repairing, moving_ends, steps:
        monkeypatch.setattr(module, "monotonic", lambda: now[0])


def test_a_slow_proof_leaves_the_puzzle_alone(keep):
    assert pathpairs.repair(BOARD.puzzle, keep=keep, time_limit=PROOF_SECONDS + 1).puzzle == BOARD.puzzle


def test_a_proof_past_the_time_limit_is_undecided(keep):
    with pytest.raises(pathpairs.LimitError, match=r"undecided.* nothing was changed"):
        pathpairs.repair(BOARD.puzzle, keep=keep)


def test_the_command_says_the_same(keep, tmp_path, capsys):
    file = tmp_path / "puzzle.json"
    file.write_text(json.dumps(puzzle_to_json(BOARD.puzzle)))
    assert main(["repair", str(file), "--keep", keep, "--time-limit", "60"]) == 0
    assert "nothing needed changing" in capsys.readouterr().out
    assert main(["repair", str(file), "--keep", keep]) != 0
    assert "undecided" in capsys.readouterr().err


@pytest.mark.parametrize("drawing", [None, [path[::-1] for path in BOARD.solution]], ids=["bare", "drawn"])
def test_the_page_is_offered_no_change(keep, drawing):
    params = {"puzzle": puzzle_to_json(BOARD.puzzle), "mode": keep, "keep": drawing}
    *working, last = map(json.loads, worker.run(json.dumps({"op": "repair.run", "params": params})))
    assert not any("progress" in reply for reply in working)
    assert puzzle_from_json(last["result"]["puzzle"]) == BOARD.puzzle
