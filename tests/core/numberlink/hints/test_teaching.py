"""Hints as a teacher gives them: whole ideas, short take-backs, and levels to practise on."""

from itertools import pairwise

import pytest

from pathpairs import levels, read
from pathpairs.numberlink.hints import choosing, mistakes
from pathpairs.numberlink.hints.drawing import read_drawing
from pathpairs.numberlink.hints.findings import Findings
from pathpairs.numberlink.hints.rating import rating_steps
from pathpairs.numberlink.hints.techniques import TECHNIQUES, hardest
from pathpairs.numberlink.levels.packs import packed_levels
from pathpairs.support.steps import finish
from tools.practice_levels import hinted_techniques


def level(name):
    pack, number = name.split("/")
    return levels(pack)[int(number) - 1].puzzle


def board(rows):
    return read(rows.replace(" ", "\n"))


def ask(puzzle, *drawn, of=choosing.explain, **more):
    return finish(of(finish(read_drawing(puzzle, drawn)), Findings(puzzle), **more))


def test_a_hard_level_takes_few_hints():
    assert len(list(hinted_techniques(levels("10x10")[29]))) <= 45


def test_a_corner_comes_with_those_that_nest_in_it():
    hint = ask(level("10x10/30"))
    corners = {((at, at), (at + down, at + 1 - down)) for at in range(3) for down in (0, 1)}
    assert (hint.technique, set(hint.edges), hint.look) == ("corner", corners, ((0, 0),))
    assert hint.say.look == "Look at [this corner|the corner at row 1, column 1]."
    assert hint.say.why.startswith("[This corner|The corner at row 1, column 1] turns")


def test_a_path_comes_with_its_whole_forced_run():
    hint = ask(board("A... ###. A..."))
    assert (hint.technique, len(hint.edges), hint.premise) == ("only-way-out", 8, None)


def test_a_board_that_the_rules_alone_finish_assumes_nothing():
    for lesson in levels("first-steps"):
        assert hardest(hinted_techniques(lesson)) in ("only-way-out", "two-neighbours")


def test_a_bridge_is_spoken_of_by_its_lane():
    hints = [ask(each.puzzle) for each in levels("bridges")]
    on_bridges = [
        hint
        for hint, each in zip(hints, levels("bridges"), strict=True)
        if hint.look[0] in each.puzzle.bridges
    ]
    assert on_bridges
    assert all("lane" in hint.say.why and "neighbours" not in hint.say.why for hint in on_bridges)


def test_a_take_back_gives_the_simplest_reason():
    hint = ask(level("6x6/5"), ((1, 2), (2, 2), (2, 1), (2, 0)))
    (case,) = hint.cases
    assert (case.clash, case.moves, len(hint.moves)) == ("crossing", (), 1)
    assert case.say == "Drawing path {1} this way would make path {0} cross path {2}."


def test_a_chain_is_cut_into_paths_until_it_is_too_long_to_teach(monkeypatch):
    wrong = (4, 0), (4, 1), (4, 2), (4, 3), (5, 3), (6, 3), (6, 2)
    (case,) = ask(level("8x8/21"), wrong).cases
    assert len(case.legs) > 1
    assert all(one.pair != other.pair for one, other in pairwise(case.legs))
    monkeypatch.setattr(mistakes, "_MOST_MOVES", len(case.moves))
    assert ask(level("8x8/21"), wrong).cases == (case,)
    monkeypatch.setattr(mistakes, "_MOST_MOVES", 0)
    plain = ask(level("8x8/21"), wrong)
    assert (plain.cases, plain.source, plain.look) == ((), "search", plain.edges[0][:1])
    assert "leaves the only solution" in plain.say.why


def test_the_obvious_stops_at_the_next_real_idea():
    puzzle = level("10x10/30")
    edges, premise = ask(puzzle, of=choosing.obvious)
    assert ask(puzzle, *edges).cases
    assert "just one solution" in premise
    assert ask(level("first-steps/6"), of=choosing.obvious).premise == ""


def test_a_reveal_replaces_a_wrong_route_whole_and_says_what_it_cut():
    puzzle = board("A...A B...B C...C")
    astray = (0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (2, 3)
    found = ask(puzzle, astray, of=choosing.reveal, pair=0)
    assert (len(found.erase), found.say) == (4, "This is path {0}.")
    found = ask(puzzle, astray, of=choosing.reveal, pair=1)
    assert (len(found.erase), found.say) == (4, "This is path {1}. It cut path {0}.")
    found = ask(puzzle, found.path, of=choosing.reveal, pair=1)
    assert (found.erase, found.say) == ((), "Path {1} is already right.")


@pytest.mark.parametrize("code", [code for code in TECHNIQUES if code != "search"])
def test_each_technique_has_levels_that_need_it_and_nothing_harder(code):
    (pack,) = [pack["id"] for pack in packed_levels() if pack.get("technique") == code]
    assert len(levels(pack)) == 5
    for each in levels(pack):
        rating, needs = finish(rating_steps(each.puzzle, each.solution))
        assert (rating, needs[-1], hardest(hinted_techniques(each))) == (each.rating, code, code)
