from itertools import combinations
from math import dist

import pytest

from pathpairs.errors import FormatError, PathPairsError
from pathpairs.support.dice import Dice
from pathpairs.trail.answers import solve_park
from pathpairs.trail.curves import distance_to_line
from pathpairs.trail.generating import generate_park
from pathpairs.trail.park import Park
from pathpairs.trail.reading import read_one, read_park


def edges(text):
    reading = read_one(text)
    return ["|".join(reading.park.names[post] for post in path) for path in reading.park.paths], reading.notes


@pytest.mark.parametrize(
    "text",
    [
        "A B\nB C\nC A",
        "\ufeff  A   B \r\n\r\nB\tC\r\nC\u00a0A\r\n",
        "A B\nB C\nC A".encode("utf-16"),
        "A-B\nB - C\nC–A",
        "A -B\nB- C\nC—A",
        "A,B\nB, C\nC;A,",
        "A-B, B-C, C-A",
        "A-B B-C C-A",
        "A-B, B-C,\nC-A.",
        "A B, B C, C A",
        "A,B; B,C; C,A",
        "A-B-C-A",
        "AB\nBC\nCA",
        "AB, BC, CA",
        "AB BC CA",
        "E = {AB, BC, CA}",
        "(A, B), (B, C), (C, A)",
        "E = {{A,B},{B,C},{C,A}}",
        "[('A', 'B'), ('B', 'C'), ('C', 'A')]",
        '[\n["A", "B"],\n["B", "C"],\n["C", "A"]\n]',
        '"Source","Target"\n"A","B"\n"B","C"\n"C","A"',
        "# a triangle\nA B # first\nB C // second\nC A",
        "1. A B\n2) B to C\n- C <-> A",
        "graph G {\n  A -- B [color=red];\n  B -- C; C -- A\n}",
        "A B {}\nB C {'colour': 2}\nC A {}",
        "A: B\nB: C\nC: A",
    ],
)
def test_a_triangle_however_it_is_typed(text):
    assert edges(text) == (["A|B", "B|C", "C|A"], ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("New York - Boston", ["New York|Boston"]),
        ("New York, Boston", ["New York|Boston"]),
        ("New York\tLos Angeles", ["New York|Los Angeles"]),
        ('"New York" Boston', ["New York|Boston"]),
        ('"Washington, D.C.",#1', ["Washington, D.C.|#1"]),
        ("Rome-Paris, Paris-Bonn", ["Rome|Paris", "Paris|Bonn"]),
        ("Saint-Denis, Aix-en-Provence", ["Saint-Denis|Aix-en-Provence"]),
        ("Saint-Denis - Paris", ["Saint-Denis|Paris"]),
        ("King's Cross - St John's Wood", ["King's Cross|St John's Wood"]),
        ("Hall - Room 2", ["Hall|Room 2"]),
        ("0 -- 1\n1 - 2\n2-3", ["0|1", "1|2", "2|3"]),
        ("Köln-Zürich", ["Köln|Zürich"]),
        ("A A\nA B\nA B", ["A|A", "A|B", "A|B"]),
        ("10 2\n2 -1", ["10|2", "2|-1"]),
        ("NY LA\nLA SF", ["NY|LA", "LA|SF"]),
    ],
)
def test_names_are_kept(text, expected):
    assert edges(text) == (expected, ())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("A B 3\nB C", "B - C, is taken to be 1 long"),
        ("My park\nA-B\nB-C", "Line 1, 'My park', is skipped"),
        ("Rome - Paris\nBonn - Oslo", "Line 1, 'Rome - Paris', is read as a path"),
        ("New York-Boston", "hyphen is read as part of a name"),
        ("A B\nb C", '"B" and "b"'),
        ("A B\nB A\nB C\nC B", "both directions"),
        ("3 2\n0 1\n1 2", "read as the counts"),
        ('{"posts": [[0, 0]], "paths": [[0, 0]], "names": "A"}', '"names" is ignored'),
    ],
)
def test_a_guess_gets_a_note(text, words):
    with pytest.warns(UserWarning, match=words):
        read_park(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("A B\nC", "Line 2, 'C', has one name"),
        ("New York Boston", "has 3 names"),
        ("Rome-Paris, Bonn-Oslo", "two paths or two names"),
        ("A-B\nA: B C", "neighbours"),
        ("A B\nB -", "no post at one end"),
        ("A ->", "no post at one end"),
        ("Paris Rome\nRome Oslo\nNY", "one post or a path"),
        ("# nothing", "no park"),
    ],
)
def test_an_unclear_list_is_refused_with_its_cause(text, words):
    with pytest.raises(FormatError, match=words):
        read_park(text)


def test_a_length_leaves_the_names_whole():
    assert edges("Saint-Denis,Paris,4\nParis - Lyon: 390")[0] == ["Saint-Denis|Paris", "Paris|Lyon"]


def test_a_file_is_read_by_its_path(tmp_path):
    (tmp_path / "edges.txt").write_text("1 2\n1 0")
    assert read_park(tmp_path / "edges.txt").paths == ((1, 2), (1, 0))


def laid_out(paths):
    park = read_park("\n".join(f"p{a} p{b}" for a, b in paths))
    assert all(5 <= part <= 95 for post in park.posts for part in post)
    assert all(dist(a, b) >= 9 for a, b in combinations(park.posts, 2))
    return park


@pytest.mark.parametrize(
    "paths",
    [
        [(post, post + 1) for post in range(35)],
        [(post // 2, post) for post in range(2, 16)],
        [(0, post) for post in range(9)],
        list(combinations(range(6), 2)),
        generate_park("medium", "garden", 3).paths,
    ],
)
def test_a_layout_keeps_paths_clear_of_other_posts(paths):
    park = laid_out(paths)
    places = [complex(*post) for post in park.posts]
    for a, b in park.paths:
        others = (place for post, place in enumerate(places) if post not in (a, b))
        assert all(distance_to_line(place, places[a], places[b]) > 6 for place in others)


def test_posts_never_overlap():
    dice = Dice("crowded")
    laid_out(combinations(range(36), 2))
    laid_out([(0, 0)])
    laid_out([(post, post) for post in range(20)])
    laid_out([(dice.below(30), dice.below(30)) for _ in range(50)])


def test_a_park_takes_what_is_natural():
    named = Park({"A": [0, 0], "B": (1.5, 2)}, iter([["A", "B"], "BB"]))
    assert named == Park([(0, 0), (1.5, 2)], [(0.0, 1), (1, "B")], ["A", "B"])
    assert named.paths == ((0, 1), (1, 1))
    assert Park({1: (0, 0), 2: (1, 1)}, [(1, 2)]).paths == ((0, 1),)
    assert solve_park({"posts": [[0, 0], [1, 1]], "paths": [[0, 1]]}).steps == (0,)
    assert generate_park("Small", seed=4) == generate_park("small", "ring", 4)
    assert generate_park("large", "garden") != generate_park("large", "garden")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Park(4, [(0, 1)]), "list of \\[x, y\\] points, not int"),
        (lambda: Park([(0, 0)], None), "list of \\[post, post\\] pairs"),
        (lambda: Park(["A", "B"], [(0, 1)]), "two finite numbers"),
        (lambda: Park([(0, 0), (1, 1)], [(0, 0.5)]), "two whole numbers"),
        (lambda: Park([(0, 0), (1, 1)], [("A", "B")]), "two whole numbers"),
        (lambda: Park({"A": (0, 0)}, [("A", "Z")]), "names 'Z'"),
        (lambda: Park([(0, 0), (1, 1)], [(0, 1)], ["A"]), "a name for each post"),
        (lambda: Park([(0, 0), (1, 1)], [(0, 1)], ["A", "A"]), "its own name"),
        (lambda: solve_park("A B"), "Pass a Park, not str"),
        (lambda: read_park(None), "Pass text"),
        (lambda: generate_park(5), "small, medium or large"),
        (lambda: generate_park("small", "ring", [1]), "whole number as the seed"),
    ],
)
def test_the_rest_is_refused_with_what_to_pass(call, words):
    with pytest.raises(PathPairsError, match=words):
        call()
