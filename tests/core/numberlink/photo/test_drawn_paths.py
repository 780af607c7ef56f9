"""The paths in a half-played picture are kept, right or wrong, and hints go on from them."""

import json
from dataclasses import replace

import pytest

from drawn_pictures import APP, LETTERED, NEWSPAPER, WORKSHEET, draw, saved
from pathpairs import Puzzle, hint, levels
from pathpairs.cli import main
from pathpairs.numberlink.photo.files import read_picture
from pathpairs.numberlink.photo.tracing import drawn_paths

PUZZLE = Puzzle(4, 4, [[(0, 0), (0, 3)], [(1, 0), (3, 3)], [(2, 0), (3, 2)], [(2, 1), (2, 2)]])
WHOLE = (0, 0), (0, 1), (0, 2), (0, 3)
BEGUN = (3, 3), (2, 3), (1, 3)
ASTRAY = (2, 1), (3, 1), (3, 0)


def linked(*paths):
    """Each cell points at the cells before and after it."""
    links = {}
    for path in paths:
        for at, cell in enumerate(path):
            links.setdefault(cell, set()).update({*path[max(at - 1, 0) : at + 2]} - {cell})
    return links


@pytest.mark.parametrize("style", [APP, LETTERED, WORKSHEET, NEWSPAPER])
def test_whole_begun_and_wrong_paths_are_kept(style):
    [parsed] = read_picture(saved(draw(PUZZLE, style, [WHOLE, BEGUN, (), ASTRAY]), "JPEG"))
    assert (parsed.puzzle.pairs, parsed.notes) == (PUZZLE.pairs, ())
    assert set(parsed.drawn) == {WHOLE, BEGUN, ASTRAY}


@pytest.mark.parametrize("pack", ["walls", "hexes", "bridges"])
def test_paths_on_other_boards(pack):
    level = levels(pack)[0]
    [parsed] = read_picture(saved(draw(level.puzzle, replace(WORKSHEET, pitch=64), level.solution)))
    assert set(parsed.drawn) == {min(path, path[::-1]) for path in level.solution}


def test_hints_go_on_from_the_picture(tmp_path, capsys):
    draw(PUZZLE, APP, [WHOLE, BEGUN, (), ASTRAY]).save(file := tmp_path / "stuck.png")
    wrong = hint(file)
    assert (wrong.kind, set(wrong.cells) & set(ASTRAY[1:])) == (hint(PUZZLE, [ASTRAY]).kind, set(ASTRAY[1:]))
    assert hint(file, ()).kind != wrong.kind
    assert main(["hint", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["kind"] == wrong.kind


def test_a_path_stops_before_a_fork():
    assert drawn_paths(PUZZLE, linked([*BEGUN, (1, 2), (1, 1)], [(1, 2), (0, 2)])) == (BEGUN,)


@pytest.mark.parametrize(
    "paths",
    [[[(2, 1), (3, 1), (3, 2)]], [[(1, 1), (1, 2), (1, 3)]], [[(1, 1), (2, 1), (3, 1)]]],
    ids=["two pairs joined", "no end", "through an end"],
)
def test_what_no_player_could_draw_is_left_out(paths):
    assert drawn_paths(PUZZLE, linked(*paths)) == ()


def test_a_path_does_not_cross_a_wall():
    assert drawn_paths(replace(PUZZLE, walls=[BEGUN[1:]]), linked(BEGUN)) == (BEGUN[:2],)


def test_a_path_goes_through_a_warp():
    puzzle = Puzzle(4, 1, [[(0, 1), (0, 2)]], warps=[[(0, 0), (0, 3)]])
    links = linked([(0, 1), (0, 0), (0, -1)], [(0, 4), (0, 3), (0, 2)])
    assert drawn_paths(puzzle, links) == (((0, 1), (0, 0), (0, 3), (0, 2)),)
