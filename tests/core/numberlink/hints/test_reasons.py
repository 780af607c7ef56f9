"""Each reason on a board of its own, bad positions, and the two front doors."""

import json
import re

import pytest

from pathpairs.cli import main
from pathpairs.errors import LimitError, PuzzleError
from pathpairs.numberlink.formats import read_puzzles
from pathpairs.numberlink.generate import long_path_steps
from pathpairs.numberlink.hints import hint_steps
from pathpairs.numberlink.hints.from_ends import hint as hinting
from pathpairs.numberlink.puzzle import DEFAULT_RULES, Puzzle, Rules
from pathpairs.support.steps import finish
from pathpairs.worker import run

RELAXED = Rules(fill=False)
STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


def board(rows):
    return read_puzzles(rows.replace(" ", "\n"))[0].puzzle


def path(row, column, steps):
    cells = [(row, column)]
    for step in steps:
        cells.append((cells[-1][0] + STEPS[step][0], cells[-1][1] + STEPS[step][1]))
    return cells


def hint(rows, *drawn, rules=DEFAULT_RULES, **options):
    return finish(hint_steps(board(rows), drawn, rules, **options))


def endless(*_, **__):
    while True:
        yield


def test_the_only_way_out_highlights_what_blocks_the_others():
    found = hint("A..A B..B")
    assert found.reason == "Path A must go right to row 1, column 2: that is its only way out."
    assert (found.cells, found.because, found.pair) == (((0, 0), (0, 1)), ((0, 0), (1, 0)), 0)


def test_a_square_with_two_open_neighbours_counts_only_when_it_must_be_covered():
    found = hint(".A.. .... A... ....")
    assert found.reason.endswith("that square must be covered, and has just two open neighbours.")
    assert (found.cells, found.because) == (((0, 1), (0, 0)), ((0, 1), (1, 0)))
    relaxed = hint(".A.. .... A... ....", rules=RELAXED)
    assert relaxed.source == "search"
    assert "A search shows that path A can go" in relaxed.reason


def test_a_step_that_would_cut_a_pair_off_is_ruled_out():
    found = hint(".A.. ..AB .B.. ....", rules=RELAXED)
    assert (
        found.reason
        == "Path B must go down to row 3, column 4. Going up would cut path B off from its other end."
    )
    assert (found.because, found.source) == (((0, 3), (2, 1)), "deduction")


def test_a_look_ahead_names_where_each_other_way_fails():
    assert hint(".... .AB. ..BA ....", rules=RELAXED).reason == (
        "Path B must go down to row 3, column 3. "
        "Going up or right would force moves that leave path A no way out at row 2, column 2."
    )


def test_a_line_that_may_not_touch_itself_joins_its_twin_at_once():
    found = hint("AA ..", rules=Rules(fill=False, touch=False))
    assert (
        found.reason
        == "Path A must go right to row 1, column 2. Going down would make path A run beside itself."
    )


def test_relaxed_hints_take_no_detour():
    assert hint("AA ..", rules=RELAXED, solution=(tuple(path(0, 0, "dru")),)).cells == ((0, 0), (0, 1))


def test_two_halves_are_joined_and_then_solved():
    assert hint("A..A", path(0, 0, "r"), path(0, 3, "l")).cells == ((0, 1), (0, 2))
    assert hint("A..A", path(0, 0, "rr"), path(0, 3, "l")).kind == "solved"


def test_joined_pairs_that_leave_squares_are_taken_back_only_where_filling_counts():
    found = hint("A..A ....", path(0, 0, "rrr"))
    assert (found.kind, found.cells) == ("retract", ((0, 1), (0, 2), (0, 3)))
    assert found.reason.endswith("Take path A back 3 squares, to row 1, column 1.")
    assert hint("A..A ....", path(0, 0, "rrr"), rules=RELAXED).kind == "solved"


def test_a_line_drawn_beside_itself_is_named():
    found = hint("A.. ... ..A", path(0, 0, "rdl"), rules=Rules(fill=False, touch=False))
    assert (
        found.reason
        == "The paths as drawn make path A run beside itself. Take path A back 1 square, to row 2, column 2."
    )


def test_the_no_touching_shortcut_is_declared_where_a_long_board_needs_it():
    made = finish(long_path_steps(10, 10, "tricky", seed=1))
    halves, reasons = [[end] for pair in made.puzzle.pairs for end in pair], []
    for _ in range(12):
        found = finish(hint_steps(made.puzzle, halves, solution=made.solution))
        next(half for half in halves if half[-1] == found.cells[0]).append(found.cells[1])
        assert (found.source == "search") == ("search shows" in found.reason)
        reasons.append(found.reason)
    assert any("with no path beside itself. So " in reason for reason in reasons)
    assert any("Any other way would force moves that " in reason for reason in reasons)
    assert max(map(len, reasons)) <= 220


def test_a_wrong_known_solution_is_ignored():
    assert hint("A..A ....", solution=(tuple(path(0, 0, "rrr")),)).cells == ((0, 0), (1, 0))


def test_a_board_too_large_for_the_ladder_still_gets_a_hint():
    puzzle = Puzzle(60, 60, tuple(((row, 0), (row, 59)) for row in range(60)))
    stripes = tuple(tuple(path(row, 0, "r" * 59)) for row in range(60))
    assert finish(hint_steps(puzzle, [path(7, 0, "rr")], solution=stripes)).kind == "step"


def test_a_position_that_is_easier_than_its_puzzle_gets_a_hint(monkeypatch):
    monkeypatch.setattr(hinting, "solve_steps", endless)
    assert hint("A.. ... ..A", path(0, 0, "rrdll")).cells == ((1, 0), (2, 0))


def test_a_search_that_does_not_end_is_owned_up_to(monkeypatch):
    monkeypatch.setattr(hinting, "search", endless)
    monkeypatch.setattr(hinting, "solve_steps", endless)
    with pytest.raises(LimitError, match="could not settle"):
        hint("A.. ... ..A", time_limit=0.01)
    known = (tuple(path(0, 0, "rrdlldrr")),)
    found = hint("A.. ... ..A", path(0, 0, "d"), solution=known, time_limit=0.01)
    assert (found.kind, found.cells) == ("retract", ((1, 0),))
    assert "ran out of time" in found.reason


@pytest.mark.parametrize(
    ("drawn", "message"),
    [
        ([path(0, 1, "r")], "starts at row 1, column 2, which is not an end"),
        ([[(0, 0), (0, 2)]], "cannot step from row 1, column 1 to row 1, column 3"),
        ([path(0, 0, "u")], "cannot step"),
        ([path(0, 0, "dd")], "runs into the end at row 3, column 1"),
        ([path(0, 0, "rrrd")], "runs into the end at row 1, column 4"),
        ([path(0, 0, "r"), path(0, 0, "d")], "Two drawn paths start at row 1, column 1"),
        ([path(0, 0, "rd"), path(2, 0, "ru")], "use row 2, column 2 twice"),
        ([path(0, 0, "rr"), path(0, 3, "dllu")], "twice"),
        ([path(0, 0, "rdrul")], "use row 1, column 2 twice"),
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


def test_a_take_back_names_no_path_but_the_one_that_it_crosses_out():
    rows = "A.... B..A. C.BD. E..CD ....E"
    found = hint(rows, path(0, 0, "rdd"), path(3, 4, "uu"))
    assert (found.pair, found.cells) == (0, ((1, 1), (2, 1)))
    assert found.reason.startswith("As drawn, path A would leave another path no way out at row 2, column 1.")
    assert found.because == ((1, 0),)


def test_a_clash_shows_the_moves_that_lead_to_it():
    made, clashes = finish(long_path_steps(10, 10, "tricky", seed=2)), 0
    halves = [[end] for pair in made.puzzle.pairs for end in pair]
    for _ in range(30):
        found = finish(hint_steps(made.puzzle, halves, solution=made.solution))
        for row, column in re.findall(r"clash[^.]* at row (\d+), column (\d+)", found.reason):
            clashes += 1
            assert (int(row) - 1, int(column) - 1) in found.because
            assert len(found.because) > 3
        next(half for half in halves if half[-1] == found.cells[0]).append(found.cells[1])
    assert clashes
