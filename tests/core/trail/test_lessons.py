"""The classics, the parks for "Can it be walked?", and their pictures."""

from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import pytest

from pathpairs.trail.curves import POST_RADIUS, path_curves, points_along
from pathpairs.trail.explaining import explain
from pathpairs.trail.generating import SIZES, generate_quiz
from pathpairs.trail.park import Park
from pathpairs.trail.svg import park_svg
from pathpairs.trail.terminal import picture
from tools.built_data.classics import CLASSICS
from tools.built_data.parks import classic_parks


def assert_legible(park):
    places = [complex(*post) for post in park.posts]
    assert all(abs(a - b) >= 2 * POST_RADIUS for a, b in combinations(places, 2))
    for ends, curve in zip(park.paths, path_curves(park, places), strict=True):
        others = [place for post, place in enumerate(places) if post not in ends]
        for point in points_along(curve, 12):
            assert 0 < point.real < 100
            assert 0 < point.imag < 100
            assert all(abs(point - place) > POST_RADIUS + 1 for place in others)


def test_each_classic_shows_what_it_says():
    found = {
        classic["id"]: (
            len(classic["park"]["paths"]),
            classic["verdict"]["kind"],
            len(classic["verdict"]["odd"]),
        )
        for classic in classic_parks()
    }
    assert found == {
        "koenigsberg": (7, "odd-posts", 4),
        "eighth-bridge": (8, "open", 2),
        "nikolaus": (8, "open", 2),
        "envelope": (8, "odd-posts", 4),
        "open-envelope": (10, "open", 2),
        "star": (15, "closed", 0),
        "five-rooms": (16, "odd-posts", 4),
        "two-triangles": (6, "pieces", 0),
        "spectacles": (9, "open", 2),
        "dominoes": (15, "closed", 0),
        "cube": (12, "odd-posts", 8),
        "three-squares": (20, "closed", 0),
    }
    for classic in CLASSICS:
        assert_legible(classic.park)


@pytest.mark.parametrize("size", SIZES)
def test_quizzes_are_varied_and_half_can_be_walked(size):
    parks = [generate_quiz(size, seed) for seed in range(120)]
    assert len(set(parks)) == len(parks)
    assert generate_quiz(size, 7) == parks[7]
    kinds = Counter((explain(park).kind, len(park.odd_posts)) for park in parks)
    assert 45 <= kinds["closed", 0] + kinds["open", 2] <= 75
    assert {("closed", 0), ("odd-posts", 4), ("odd-posts", 6), ("pieces", 2)} <= set(kinds)
    with_loop = [park for park in parks if any(a == b for a, b in park.paths)]
    with_parallels = [park for park in parks if len(set(park.paths)) < len(park.paths)]
    for group in (with_loop, with_parallels):
        assert {explain(park).kind for park in group} >= {"open", "odd-posts"}
    for park in parks:
        assert_legible(park)


def test_a_notebook_shows_each_path_apart_and_names_as_text():
    names = ["<script>&\x01", "B"]
    park = Park([(0, 0), (5, 0)], [(0, 1), (1, 0), (0, 1), (1, 1), (1, 1)], names)
    svg = ElementTree.fromstring(park_svg(park))
    assert len({path.get("d") for path in svg.findall(".//{*}path")}) == 5
    assert [text.text for text in svg.findall(".//{*}text")] == ["<script>&?", "B"]


def test_the_text_picture_shows_parallel_paths_and_loops():
    def rows(*paths):
        return picture(Park([(0, 0), (5, 0)], paths)).splitlines()

    assert len(rows((0, 1))) == 1
    assert sum("───" in row for row in rows((0, 1), (0, 1), (0, 1))) >= 3
    assert any(row.split("[1]")[1] for row in rows((0, 1), (1, 1)) if "[1]" in row)
