import json
from pathlib import Path

import pytest

from pathpairs.cli import main
from pathpairs.trail.json_form import park_from_json
from pathpairs.trail.solving import solve_park
from pathpairs.worker_api import run
from pathpairs.worker_api.trail import starter_parks

SQUARE = [[0, 0], [9, 0], [9, 9], [0, 9]]


@pytest.fixture
def solve(tmp_path, capsys):
    def solve_file(content, *flags):
        file = tmp_path / "parks.json"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["trail", "solve", str(file), *flags]), *capsys.readouterr()

    return solve_file


def square(*paths):
    return json.dumps({"posts": SQUARE, "paths": paths})


def test_generated_parks_can_be_piped_to_solve(capsys, solve):
    assert (
        main(
            [
                "trail",
                "generate",
                "--size",
                "large",
                "--layout",
                "garden",
                "--seed",
                "5",
                "--count",
                "3",
                "--json",
            ]
        )
        == 0
    )
    lines = capsys.readouterr().out
    parks = [json.loads(line) for line in lines.splitlines()]
    assert [park["seed"] for park in parks] == [5, 6, 7]
    code, out, _ = solve(lines, "--json")
    assert code == 0
    for park, line in zip(parks, out.splitlines(), strict=True):
        assert park_from_json(park).is_cleared_by(json.loads(line)["route"])


def test_the_default_is_one_ring_drawn_for_people(capsys):
    assert main(["trail", "generate", "--size", "small", "--seed", "1"]) == 0
    out = capsys.readouterr().out
    assert "Seed 1: 6 posts" in out
    assert "│" in out


def test_the_daily_names_its_date(capsys):
    assert main(["trail", "daily", "--date", "2027-03-01", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["date"] == "2027-03-01"


@pytest.mark.parametrize(
    ("park", "cause", "words"),
    [
        (square([0, 1], [0, 2], [0, 3]), "odd-posts", "too many odd posts: 4 (posts 0, 1, 2 and 3)"),
        (square([0, 1], [2, 3]), "pieces", "more than one piece: nothing connects posts 0 and 2"),
    ],
)
def test_solve_says_why_there_is_no_route(solve, park, cause, words):
    code, out, _ = solve(park, "--json")
    answer = json.loads(out)
    assert (code, answer["route"], answer["cause"]) == (0, None, cause)
    assert words in answer["reason"]
    assert words in solve(park)[1]


def test_a_post_with_no_path_is_no_obstacle(solve):
    assert "1 → 2 → 3" in solve(square([1, 2], [2, 3]))[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_indented_list_of_parks_is_read_in_any_encoding(solve, encoding):
    text = json.dumps([json.loads(square([0, 1]))] * 2, indent=2)
    assert solve(text.encode(encoding), "--json")[1].count('"route":[0,1]') == 2


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "no park to read"),
        ("A.A\nB.B", "line 1, column 1"),
        (b"\x89PNG\xff", "not text"),
        pytest.param("[" * 200_000, "nested too deeply", id="deep"),
        pytest.param(" " * 6_000_000, "limit of 5 MB", id="long"),
        ("7", "A park is a JSON object"),
        ('{"posts": []}', 'no list of "paths"'),
        ('{"posts": [], "paths": []}', "no posts"),
        ('{"posts": [[0, NaN]], "paths": []}', 'Entry 0 of "posts"'),
        ('{"posts": [[0, 0], ["1", 1]], "paths": []}', 'Entry 1 of "posts"'),
        (square(), "no paths"),
        (square([0, True]), 'Entry 0 of "paths"'),
        (square([0, 1, 2]), 'Entry 0 of "paths"'),
        (square([0, 4]), "names post 4, but the posts are numbered 0 to 3"),
        (square([0, -1]), "names post -1"),
        (square([1, 1]), "to itself"),
        (square([0, 1], [1, 0]), "Two paths join posts 1 and 0"),
        (square([0, 1]) + "\n" + square([2, 2]), "Park 2: "),
        pytest.param(json.dumps({"posts": [[0, 0]] * 10_001, "paths": []}), "the limit is 10000", id="huge"),
    ],
)
def test_a_malformed_park_gets_a_clear_message(solve, content, words):
    code, out, err = solve(content)
    assert (code, out) == (2, "")
    assert words in err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [("solve no-such-file", "no-such-file"), ("daily --date 2027-02-30", "no such date")],
)
def test_bad_arguments_exit_2(capsys, arguments, words):
    assert main(["trail", *arguments.split()]) == 2
    assert words in capsys.readouterr().err


def test_the_bridge_gives_a_hint_and_refuses_an_illegal_walk():
    def ask(walk):
        params = {"park": json.loads(square([0, 1], [1, 2])), "walk": walk}
        return json.loads([*run(json.dumps({"op": "trail.hint", "params": params}))][-1])

    assert ask([0])["result"]["post"] == 1
    assert "no path joins" in ask([0, 2])["message"]


def test_every_layout_and_size_has_starter_parks():
    starters = starter_parks()
    assert len(starters) == 6
    assert all(solve_park(park_from_json(park)).route for parks in starters.values() for park in parks)


def test_trail_does_not_import_numberlink():
    sources = (Path(__file__).parents[3] / "app" / "pathpairs" / "trail").glob("*.py")
    assert [source.name for source in sources if "numberlink" in source.read_text(encoding="utf-8")] == []
