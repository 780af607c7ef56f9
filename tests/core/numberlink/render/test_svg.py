import re
from xml.etree import ElementTree

import pytest

import pathpairs
from pathpairs.numberlink.render.svg import COLOURS
from pathpairs.support.steps import finish
from shared_cases import ROOT

pytestmark = pytest.mark.filterwarnings("ignore:The grid was read as a single row")

CROSS = "#A#\nB.B\n#A#\nbridges: r2c2"
WARPED = "A#A\nwarps: r1c1-r1c3"
HEXES = "A.B\n.AB\ngrid: hex"


def shapes(svg, tag, **wanted):
    found = ElementTree.fromstring(svg).iter(f"{{http://www.w3.org/2000/svg}}{tag}")
    return [shape for shape in found if wanted.items() <= shape.attrib.items()]


def runs(shape):
    return [
        [tuple(map(float, point.split())) for point in run.split("L")]
        for run in shape.get("d").split("M")[1:]
    ]


@pytest.mark.parametrize("text", ["A..\nA..", HEXES])
def test_a_path_runs_from_disc_to_disc_through_every_centre(text):
    result = pathpairs.solve(text, {"fill": False, "touch": False} if text == HEXES else None)
    svg = pathpairs.to_svg(text, result)
    [[points]] = map(runs, shapes(svg, "path", stroke=COLOURS[0]))
    discs = [
        (float(disc.get("cx")), float(disc.get("cy"))) for disc in shapes(svg, "circle", fill=COLOURS[0])
    ]
    assert ([points[0], points[-1]], len(points)) == (discs, len(result.solutions[0][0]))
    assert shapes(pathpairs.to_svg(text), "path", stroke=COLOURS[0]) == []


def test_a_path_leaves_the_board_at_a_warp():
    [[out, back]] = map(runs, shapes(pathpairs.to_svg(WARPED, [[(0, 0), (0, 2)]]), "path", stroke=COLOURS[0]))
    assert (out[-1][0] < 0, back[0][0] > 3 * 48) == (True, True)


def test_the_lane_across_a_bridge_is_drawn_last():
    svg = pathpairs.to_svg(CROSS, [[(1, 0), (1, 1), (1, 2)], [(0, 1), (1, 1), (2, 1)]])
    strokes = [shape.get("stroke") for shape in shapes(svg, "path")]
    assert [stroke for stroke in strokes if stroke in COLOURS] == [COLOURS[1], COLOURS[0], COLOURS[1]]


def test_a_wall_stands_between_its_cells():
    [wall] = shapes(pathpairs.to_svg("A.\nA.\nwalls: r1c1-r2c1"), "path", **{"stroke-width": "6"})
    assert sorted(runs(wall)[0]) == [(0, 48), (48, 48)]


def test_users_text_stays_text():
    puzzle = pathpairs.Puzzle(9, 1, [((0, 0), (0, 1))], ["<&\x00"], title='<script>"\ud800', author="]]>")
    svg = pathpairs.to_svg(puzzle)
    texts = [shape.text for shape in shapes(svg.encode(), "text")]
    assert texts == ['<script>"\ufffd', "by ]]>", "<&\ufffd", "<&\ufffd"]


def test_a_label_has_its_own_colour_wherever_it_stands():
    discs = shapes(pathpairs.to_svg("CC\nZZ\nAA\n11"), "circle")
    assert [COLOURS.index(disc.get("fill")) for disc in discs[::2]] == [2, 1, 0, 3]


def test_the_sixteen_colours_are_the_sites():
    [palette] = (ROOT / "web/numberlink").rglob("palette.js")
    light = re.search(r"LIGHT = .*?slots\(\s*\"(.*?)\"", palette.read_text(encoding="utf-8"), re.DOTALL)
    assert (list(COLOURS), len(set(COLOURS))) == (light[1].split(), 16)


@pytest.mark.parametrize(
    ("text", "paths", "drawn"),
    [
        (CROSS, [[(1, 0), (1, 1), (1, 2)]], "█ A █\nB─╬─B\n█ A █"),
        (WARPED, [[(0, 0), (0, 2)]], "◂─A █ A─▸"),
        ("A\n.\nA\nwarps: r1c1-r3c1", [], "▴\nA\n·\nA\n▾"),
        (HEXES, [], "    ·\nA       B\n    A\n·       B"),
        ("A.\n.A\ngrid: hex", [[(0, 0), (1, 1)]], "    ·\n\nA\n  ╲\n    A\n\n·"),
    ],
)
def test_text_pictures_of_variants(text, paths, drawn):
    assert pathpairs.picture(text, paths) == drawn


def test_a_notebook_shows_puzzles_results_and_boards():
    board = pathpairs.generate("5x5", difficulty="gentle", seed=1)
    assert board._repr_svg_() == board.puzzle._repr_svg_() == pathpairs.to_svg(board)
    solved = pathpairs.to_svg(board, board.solution)
    assert pathpairs.solve(board)._repr_svg_() == finish(pathpairs.solve_steps(board))._repr_svg_() == solved
