"""Hints for paths drawn from their ends: steps from heads, tails taken back, and the command."""

import json

import pytest

import pathpairs
from pathpairs.cli import main
from pathpairs.errors import LimitError, PuzzleError
from pathpairs.numberlink.hints import findings
from pathpairs.numberlink.puzzle import Rules
from pathpairs.worker import run

RELAXED = Rules(fill=False)
STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


def path(row, column, steps):
    cells = [(row, column)]
    for step in steps:
        cells.append((cells[-1][0] + STEPS[step][0], cells[-1][1] + STEPS[step][1]))
    return cells


def hint(rows, *drawn, **options):
    return pathpairs.hint(pathpairs.read(rows.replace(" ", "\n")), drawn, **options)


def endless(*_, **__):
    while True:
        yield


def test_a_step_is_from_a_head_though_an_easier_edge_lies_elsewhere():
    rows = "B... ..A. .B.. ...A"
    assert (hint(rows, anywhere=True).kind, hint(rows).kind) == ("edge", "step")


def test_a_cell_with_two_open_neighbours_counts_only_when_it_must_be_filled():
    found = hint(".A.. .... A... ....")
    assert (found.cells, found.source) == (((0, 1), (0, 0)), "deduction")
    assert found.reason.endswith(
        "corner at row 1, column 1 must be filled, and has just two open neighbours."
    )
    relaxed = hint(".A.. .... A... ....", rules=RELAXED)
    assert (relaxed.source, "Path A can go" in relaxed.reason) == ("search", True)


def test_a_step_that_would_cut_a_pair_off_is_ruled_out():
    found = hint(".A.. ..AB .B.. ....", rules=RELAXED)
    assert (found.cells, found.source, found.pair) == (((1, 3), (2, 3)), "deduction", 1)
    assert "cut path B off from its other end" in found.reason


def test_a_path_that_may_not_touch_itself_joins_its_twin_at_once():
    found = hint("AA ..", rules=Rules(fill=False, touch=False))
    assert (set(found.cells), found.source) == ({(0, 0), (0, 1)}, "deduction")


@pytest.mark.filterwarnings("ignore:The grid was read as a single row")
def test_two_halves_are_joined_and_then_solved():
    assert set(hint("A..A", path(0, 0, "r"), path(0, 3, "l")).cells) == {(0, 1), (0, 2)}
    assert hint("A..A", path(0, 0, "rr"), path(0, 3, "l")).kind == "solved"


def test_joined_pairs_that_leave_cells_are_taken_back_only_where_filling_counts():
    found = hint("A..A ....", path(0, 0, "rrr"))
    assert (found.kind, found.cells) == ("retract", ((0, 1), (0, 2), (0, 3)))
    assert hint("A..A ....", path(0, 0, "rrr"), rules=RELAXED).kind == "solved"


def test_a_path_drawn_beside_itself_loses_only_the_cell_that_touches():
    found = hint("A.. ... ..A", path(0, 0, "rdl"), rules=Rules(fill=False, touch=False))
    assert (found.cells, "run beside itself" in found.reason) == (((1, 0),), True)


def test_a_position_that_is_easier_than_its_puzzle_gets_a_hint(monkeypatch):
    monkeypatch.setattr(findings, "reports", endless)
    assert hint("A.. ... ..A", path(0, 0, "rrdll")).cells == ((1, 0), (2, 0))


def test_a_search_that_does_not_end_is_owned_up_to(monkeypatch):
    monkeypatch.setattr(findings, "reports", endless)
    with pytest.raises(LimitError, match="could not settle"):
        hint("A.. ... ..A", time_limit=0.01)


@pytest.mark.parametrize(
    ("drawn", "message"),
    [
        ([path(0, 1, "r")], "starts at row 1, column 2, which is not an end"),
        ([[(0, 0), (0, 2)]], "cannot step from row 1, column 1 to row 1, column 3"),
        ([path(0, 0, "u")], "cannot step"),
        ([path(0, 0, "dd")], "joins two different pairs, A and B"),
        ([path(0, 0, "rrrd")], "runs through the end at row 1, column 4"),
        ([path(0, 0, "r"), path(0, 0, "d")], "runs through the end at row 1, column 1"),
        ([path(0, 0, "rd"), path(2, 0, "ru")], "joins two different pairs"),
        ([path(0, 0, "rr"), path(0, 3, "dllu")], "branches at row 1, column 2"),
        ([path(0, 0, "rdrul")], "branches at row 1, column 2"),
    ],
)
def test_an_illegal_position_is_refused(drawn, message):
    with pytest.raises(PuzzleError, match=message):
        hint("A..A .... B..B", *drawn)


def test_the_command_answers_each_puzzle_under_the_flags(tmp_path, capsys):
    puzzle = {"width": 4, "height": 2, "pairs": [[[0, 0], [0, 3]]]}
    file = tmp_path / "positions.jsonl"
    file.write_text("\n".join(json.dumps(puzzle | {"drawn": drawn}) for drawn in ([], [path(0, 0, "rrr")])))
    for flags, kinds in (([], ["step", "retract"]), (["--no-fill"], ["step", "solved"])):
        assert main(["hint", str(file), "--json", *flags]) == 0
        assert [json.loads(line)["kind"] for line in capsys.readouterr().out.splitlines()] == kinds
    assert main(["hint", str(file)]) == 0
    assert "A─" in capsys.readouterr().out


def test_the_command_refuses_a_puzzle_with_no_solution(tmp_path, capsys):
    (file := tmp_path / "crossed.txt").write_text("AB\nBA\n")
    assert main(["hint", str(file)]) == 2
    assert "has no solution" in capsys.readouterr().err


def test_the_page_can_warm_up():
    *_, reply = run(json.dumps({"op": "hints.warm_up"}))
    assert json.loads(reply) == {"type": "result", "result": None}


def test_a_take_back_names_the_path_that_gets_stuck():
    found = hint("A.... B..A. C.BD. E..CD ....E", path(0, 0, "rdd"), path(3, 4, "uu"))
    assert (found.pair, found.cells) == (0, ((1, 1), (2, 1)))
    assert "path A this way would box path B in at row 2, column 1." in found.reason
