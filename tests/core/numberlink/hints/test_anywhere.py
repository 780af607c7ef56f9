"""Hints anywhere: each technique, the use of uniqueness, bad drawings, and the front doors."""

import json
import re
from dataclasses import replace

import pytest

import pathpairs
from pathpairs.cli import main
from pathpairs.errors import PathPairsError, PuzzleError
from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.generate.long_paths import long_path_steps
from pathpairs.numberlink.hints import findings
from pathpairs.numberlink.hints.explanation import TECHNIQUE_NAMES
from pathpairs.numberlink.reading import read_puzzles
from pathpairs.support.steps import finish
from pathpairs.worker import hints
from tools.built_data.techniques import techniques

MAY_BE_EMPTY = {"fill": False}
ONE_SOLUTION = ".A... ...B. .C... .ABD. D...C"
ROUND_THE_CORNER = [[(0, 1), (0, 0), (1, 0)]]


def board(rows):
    return read_puzzles(rows.replace(" ", "\n"))[0].puzzle


def through_json(data):
    return json.loads(json.dumps(data))


def ask(op, rows, **params):
    puzzle = puzzle_to_json(board(rows)) if isinstance(rows, str) else rows
    return through_json(finish(hints.HANDLERS[op](through_json(params | {"puzzle": puzzle}))))


def endless(*_, **__):
    while True:
        yield


def test_the_help_shows_every_technique_on_a_board_where_it_is_the_hint():
    listed = through_json(techniques())
    assert {each["code"] for each in listed} == set(TECHNIQUE_NAMES) - {"solved"}
    for each in listed:
        if each["code"] == "one-solution":
            assert each["hint"]["premise"] == "clean"
        else:
            assert (each["hint"]["technique"], each["hint"]["premise"]) == (each["code"], None)


def test_a_corner_of_the_board_is_hinted_though_it_touches_no_end():
    hint = ask("explain", "B... ..A. .B.. ...A")
    assert (hint["kind"], hint["edges"], hint["pair"]) == ("edge", [[[0, 3], [1, 3]], [[0, 3], [0, 2]]], None)
    assert (hint["look"], hint["because"]) == ([[0, 3]], [[0, 2], [0, 3], [1, 3]])


def test_a_mark_counts_as_a_reason():
    mark = [[0, 0], [0, 1]]
    hint = ask("explain", "A.. ... ..A", marks=[mark])
    assert (hint["technique"], hint["edges"], hint["ruled_out"]) == (
        "only-way-out",
        [[[0, 0], [1, 0]]],
        [mark],
    )


def test_a_wrong_mark_is_named():
    hint = pathpairs.hint(board("A.A"), anywhere=True, marks=[((0, 1), (0, 2))])
    assert (hint.kind, hint.cells) == ("unmark", ((0, 1), (0, 2)))
    assert hint.reason.endswith("Remove the × between row 1, column 2 and row 1, column 3.")


def test_a_look_ahead_gives_its_moves_in_order_and_its_clash():
    drawn = [[(0, 0), (0, 1), (1, 1)], [(1, 0), (2, 0)]]
    (case,) = ask("explain", "A.... B..BC ..... .A.C. .....", drawn=drawn, rules=MAY_BE_EMPTY)["cases"]
    assert (case["edge"], case["is_drawn"]) == ([[2, 0], [2, 1]], True)
    assert case["moves"] == [[[2, 1], [2, 2]]]
    assert (case["clash"], case["cells"], case["pairs"]) == ("cut-off", [[1, 1], [3, 1]], [0])


def test_sentences_hold_no_labels_until_they_are_shown():
    named = puzzle_to_json(board("A..A B..B")) | {"labels": ["{1}", "Bee"]}
    assert ask("explain", named) == ask("explain", "A..A B..B")
    assert pathpairs.hint(named, anywhere=True).reason.startswith("Path {1} must go right")


def test_uniqueness_is_used_only_with_a_proof_for_this_puzzle_and_these_rules(monkeypatch):
    proved = ask("explain", ONE_SOLUTION, drawn=ROUND_THE_CORNER, rules=MAY_BE_EMPTY)
    assert (proved["source"], proved["known"]["verdict"]) == ("deduction", "unique")
    assert "just one solution" in proved["say"]["premise"]

    monkeypatch.setattr(findings, "reports", endless)
    monkeypatch.setattr(findings, "_IMPROVING_SHARE", 0.001)
    asked = {"drawn": ROUND_THE_CORNER, "rules": MAY_BE_EMPTY, "solution": proved["known"]["solution"]}
    assert ask("explain", ONE_SOLUTION, **asked, known=proved["known"]) == proved
    assert ask("explain", ONE_SOLUTION, **asked)["premise"] is None
    under_other_rules = ask("check", ONE_SOLUTION, solution=asked["solution"])["known"] | {
        "verdict": "unique"
    }
    assert ask("explain", ONE_SOLUTION, **asked, known=under_other_rules)["premise"] is None


def test_every_hint_on_a_tricky_long_path_board_has_a_reason():
    made = finish(long_path_steps(10, 10, "tricky", seed=1))
    puzzle, drawn, known = puzzle_to_json(made.puzzle), [], None
    while (hint := ask("explain", puzzle, drawn=drawn, known=known, rules=MAY_BE_EMPTY))["kind"] != "solved":
        assert hint["source"] == "deduction"
        drawn, known = drawn + hint["edges"], hint["known"]
    assert len(drawn) == 100 - len(made.puzzle.pairs)


def test_a_take_back_spares_a_long_right_stretch_but_no_scrap():
    rows = "A......A B......B"
    beyond = [(0, column) for column in range(2, 7)]
    detour = [(0, 0), (0, 1), (1, 1), (1, 2)]
    assert ask("explain", rows, drawn=[detour + beyond])["cells"] == [[1, 1], [1, 2]]
    assert ask("explain", rows, drawn=[detour + beyond[:2]])["cells"] == [[1, 1], [1, 2], [0, 2], [0, 3]]


def test_a_loop_and_a_spare_segment_are_taken_back():
    loop = ask("explain", "A..A .... ....", drawn=[[(1, 0), (1, 1), (2, 1), (2, 0), (1, 0)]])
    assert (loop["kind"], loop["cases"][0]["clash"]) == ("retract", "loop")
    spare = ask("explain", "AA ..", drawn=[[(0, 0), (0, 1)], [(1, 0), (1, 1)]], rules=MAY_BE_EMPTY)
    assert spare["kind"] == "retract"


def test_a_wrong_known_solution_is_ignored():
    assert ask("explain", "A..A ....", solution=[[(0, 0), (0, 1), (0, 2), (0, 3)]]) == ask(
        "explain", "A..A ...."
    )


def test_check_says_no_more_than_whether_the_drawing_can_be_finished(monkeypatch):
    assert set(ask("check", "A..A B..B")) == {"answer", "known"}
    assert ask("check", "AB BA")["answer"] == "no"
    for search in ("reports", "by_the_solver", "edge_by_edge"):
        monkeypatch.setattr(findings, search, endless)
    monkeypatch.setattr(findings.Findings.__init__, "__defaults__", (None, None, 0.01))
    assert ask("check", "A.. ... ..A", drawn=[[(1, 1), (1, 2)]])["answer"] == "undecided"


def test_reveal_picks_the_path_with_least_left_and_clears_its_way():
    found = ask("reveal", "A..A B.B#", drawn=[[(0, 1), (1, 1)]], marks=[[(1, 0), (1, 1)]])
    assert (found["pair"], found["path"]) == (1, [[1, 0], [1, 1], [1, 2]])
    assert found["say"] == "This is path {1}. It cut a segment."
    assert (found["erase"], found["unmark"]) == ([[[0, 1], [1, 1]]], [[[1, 0], [1, 1]]])
    with pytest.raises(PathPairsError, match="from 0 to 1"):
        ask("reveal", "A..A B..B", pair=2)


@pytest.mark.parametrize(
    ("drawn", "marks", "message"),
    [
        ([[(1, 1), (1, 3)]], [], "cannot step from row 2, column 2 to row 2, column 4"),
        ([[(1, 3), (1, 4)]], [], "cannot step"),
        ([[(1, 0), (1, 1), (1, 2)], [(0, 1), (1, 1)]], [], "branches at row 2, column 2"),
        ([[(1, 0), (0, 0), (0, 1)]], [], "runs through the end at row 1, column 1"),
        ([[(0, 0), (1, 0)], [(1, 0), (2, 0)]], [], "joins two different pairs, A and B"),
        ([[(1, 0), (1, 1), (1, 0)]], [], "uses row 2, column 1 twice"),
        ([[(1, 0), (1, 1)]], [[(1, 1), (1, 0)]], "both drawn and marked"),
        ([], [[(0, 0), (1, 1)]], "no edge to mark"),
        ([], [[(0, 0)]], "two neighbouring cells"),
    ],
)
def test_an_illegal_drawing_is_refused(drawn, marks, message):
    with pytest.raises(PuzzleError, match=message):
        pathpairs.hint(board("A..A .... B..B"), drawn, anywhere=True, marks=marks)


def test_a_turn_on_a_bridge_is_refused():
    bridged = puzzle_to_json(board(".A. B.B .A.")) | {"bridges": [[1, 1]]}
    with pytest.raises(PuzzleError, match="turns on the bridge at row 2, column 2"):
        ask("explain", bridged, drawn=[[(0, 1), (1, 1), (1, 2)]])


def test_marks_are_not_dropped_in_silence():
    with pytest.raises(PathPairsError, match="anywhere=True"):
        pathpairs.hint(board("A.A"), marks=[((0, 1), (0, 2))])


def test_the_command_takes_segments_and_marks_only_with_the_flag(tmp_path, capsys):
    puzzle, file = puzzle_to_json(board("B... ..A. .B.. ...A")), tmp_path / "drawings.jsonl"
    more = [{}, {"drawn": [[[0, 3], [1, 3]]]}, {"marks": [[[0, 2], [0, 3]]]}, {"marks": "none"}]
    file.write_text("\n".join(json.dumps(puzzle | each) for each in more))

    def kinds(*flags):
        assert main(["hint", str(file), "--json", *flags]) == 2
        return [json.loads(line).get("kind", "error") for line in capsys.readouterr().out.splitlines()]

    assert kinds("--anywhere") == ["edge", "edge", "unmark", "error"]
    assert kinds() == ["step", "error", "step", "step"]


def test_the_command_prints_the_forced_moves(tmp_path, capsys):
    drawn = {"drawn": [[[0, 0], [0, 1], [1, 1]], [[1, 0], [2, 0]]]}
    file = tmp_path / "drawing.json"
    file.write_text(json.dumps(puzzle_to_json(board("A.... B..BC ..... .A.C. .....")) | drawn))
    assert main(["hint", str(file), "--anywhere", "--no-fill"]) == 0
    assert re.search(
        r"Look ahead: .*cut path A off.*\n  Forced moves: r3c2-r3c3\n  Draw: ", capsys.readouterr().out
    )


def test_a_joined_path_on_a_variant_is_taken_back_from_its_last_cell():
    puzzle = replace(board("A.A"), warps=(((0, 0), (0, 2)),))
    for path in ((0, 0), (0, 2)), ((0, 2), (0, 0)):
        hint = pathpairs.hint(puzzle, [path])
        assert (hint.kind, hint.cells) == ("retract", path[1:])
