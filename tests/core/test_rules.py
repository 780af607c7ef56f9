"""A puzzle holds its rules, and so does everything made from it."""

import io
import json
from itertools import product
from urllib.parse import quote

import pytest

import pathpairs
from pathpairs import PathPairsError, Puzzle, Rules
from pathpairs.cli import main

# Between them, each switch changes a verdict.
GRIDS = ["A.\n.A", "A..\nA..", "A..B\n....\nA..B", "A...\n.B..\n.A.B"]
RULE_SETS = [Rules(*switches) for switches in product((True, False), repeat=2)]
LOOSE = "A.\n.A\nrules: no-fill"
WRITERS = {
    "text": pathpairs.to_text,
    "json": pathpairs.to_json,
    "link": lambda puzzle: "solver.html#puzzle=" + quote(pathpairs.to_text(puzzle)),
    "fields": lambda puzzle: Puzzle(**pathpairs.to_json(puzzle)),
    "result": pathpairs.solve,
}
each_case = pytest.mark.parametrize(("grid", "rules"), list(product(GRIDS, RULE_SETS)))


@pytest.fixture
def run(monkeypatch, capsys):
    def run(text, command, *flags):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        assert main([command, "-", *flags]) == 0
        return capsys.readouterr().out

    return run


def flags_for(rules):
    return [f"--{'' if is_on else 'no-'}{name}" for name, is_on in vars(rules).items()]


def test_reading_keeps_the_rules():
    assert pathpairs.read(LOOSE).rules == Rules(fill=False)
    assert pathpairs.solve(LOOSE).verdict == pathpairs.solve(pathpairs.read(LOOSE)).verdict == "multiple"
    assert [puzzle.rules.fill for puzzle in pathpairs.read_all(f"{LOOSE}\n\nA.A\nB.B")] == [False, True]


def test_json_holds_only_the_switches_that_are_off():
    assert pathpairs.to_json(LOOSE)["rules"] == {"fill": False}
    assert "rules" not in pathpairs.to_json("A.\n.A")
    assert pathpairs.read({"grid": ["A.", ".A"], "rules": {"touch": False}}).rules == Rules(touch=False)
    with pytest.raises(PathPairsError, match="each true or false"):
        pathpairs.read(pathpairs.to_json(LOOSE) | {"rules": {"fill": "no"}})


@each_case
def test_no_chain_of_writing_and_reading_changes_a_verdict(grid, rules):
    expected, puzzle = pathpairs.solve(grid, rules).verdict, pathpairs.read(pathpairs.to_text(grid, rules))
    for first, second in product(WRITERS.values(), repeat=2):
        assert pathpairs.solve(second(pathpairs.read(first(puzzle)))).verdict == expected
    if rules.touch:
        assert pathpairs.solve(pathpairs.to_puzzlink(puzzle)).verdict == expected
    else:
        with pytest.raises(PathPairsError, match="cannot hold the rule that a path may not touch"):
            pathpairs.to_puzzlink(puzzle)


@each_case
def test_the_commands_agree_with_the_functions(run, grid, rules):
    expected = pathpairs.solve(grid, rules).verdict
    for form in ("json", "text", "puzzlink")[: 2 + rules.touch]:
        written = run(grid, "convert", "--to", form, *flags_for(rules))
        assert json.loads(run(written, "solve", "--json"))["verdict"] == expected
        assert json.loads(run(written, "grade", "--json"))["verdict"] == expected
        assert pathpairs.grade(written).verdict == expected


@each_case
def test_what_is_made_from_a_puzzle_holds_its_rules(run, grid, rules):
    result = pathpairs.solve(grid, rules)
    assert [*filter(None, pathpairs.solve_steps(grid, rules)), result][0].puzzle.rules == rules
    if result.solutions:
        assert pathpairs.find_fault(result, result) is None
        assert pathpairs.hint(result, result).kind == "solved"
        repair = pathpairs.repair(grid, rules)
        assert (pathpairs.solve(repair).verdict, pathpairs.find_fault(repair, repair)) == ("unique", None)
        repaired = run(grid, "repair", "--json", *flags_for(rules))
        assert pathpairs.read(repaired).rules == repair.puzzle.rules == rules
        assert json.loads(run(repaired, "solve", "--json"))["verdict"] == "unique"


def test_an_argument_overrules_just_what_it_names(run):
    assert pathpairs.solve(LOOSE, Rules()).verdict == "none"
    assert json.loads(run(LOOSE, "solve", "--json", "--fill"))["verdict"] == "none"
    assert pathpairs.solve(LOOSE, {"touch": False}).puzzle.rules == Rules(False, False)
    assert pathpairs.read(run(LOOSE, "convert", "--to", "json", "--no-touch")).rules == Rules(False, False)
    assert "numlin" in pathpairs.to_puzzlink(LOOSE)
    assert "arukone" in pathpairs.to_puzzlink(LOOSE, fill=True)


def test_a_hint_takes_the_marks_of_its_input(run):
    data = pathpairs.to_json("A..\nA..") | {"marks": [[[0, 0], [0, 1]]]}
    assert pathpairs.hint(data, anywhere=True).kind == "unmark"
    assert json.loads(run(json.dumps(data), "hint", "--anywhere", "--json"))["kind"] == "unmark"
    assert pathpairs.hint(data, anywhere=True, marks=[]).kind == "edge"


def test_paths_are_checked_in_any_order_and_direction():
    board = pathpairs.generate("5x5", seed=3)
    backwards = [path[::-1] for path in board.solution[::-1]]
    assert pathpairs.find_fault(board, backwards) is None
    assert "does not join" in pathpairs.find_fault(board, [backwards[0][:-1], *backwards[1:]])
    assert "does not join" in pathpairs.find_fault(board, [backwards[1], *backwards[1:]])
