import json

import pytest

from pathpairs.cli import main
from pathpairs.trail.answers import solve_park
from pathpairs.trail.json_form import park_from_json
from pathpairs.trail.reading import MAX_BYTES
from pathpairs.worker import run
from tools.built_data.parks import starter_parks, starter_quizzes

SQUARE = [[0, 0], [9, 0], [9, 9], [0, 9]]


@pytest.fixture
def solve(tmp_path, capsys):
    def solve_file(content, *flags, command="solve"):
        file = tmp_path / "parks.json"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["trail", command, str(file), *flags]), *capsys.readouterr()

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
        ("A.A\nB.B", "Line 2, 'B.B', has one name"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a text file"),
        pytest.param('{"posts":' + "[" * 200_000, "nested too deeply", id="deep"),
        pytest.param(" " * (MAX_BYTES + 1), "limit of 32 MB", id="long"),
        ("{}", "A park is a JSON object"),
        ('{"posts": [[0, 0]], "paths": [[0', "line 1, column 33"),
        ('{"posts": []}', 'no list of "paths"'),
        ('{"posts": [], "paths": []}', "no posts"),
        ('{"posts": [[0, NaN]], "paths": []}', 'Entry 0 of "posts"'),
        ('{"posts": [[0, 0], ["1", 1]], "paths": []}', 'Entry 1 of "posts"'),
        (square(), "no paths"),
        (square([0, True]), 'Entry 0 of "paths"'),
        (square([0, 1, 2]), 'Entry 0 of "paths"'),
        (square([0, 4]), "names post 4, but the posts are numbered 0 to 3"),
        (square([0, -1]), "names post -1"),
        pytest.param(
            json.dumps({"posts": [[0, 0]] * 200_001, "paths": []}), "the limit is 200,000", id="huge"
        ),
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


def test_a_bad_park_is_reported_in_its_place(solve):
    lines = [square([0, 1], [1, 0], [1, 1]), square([0, 9]), '{"posts": [[0,', "7", square([0, 1], [2, 3])]
    code, out, err = solve("\n".join(lines), "--json")
    first, *bad, last = map(json.loads, out.splitlines())
    assert (code, [list(line) for line in bad]) == (2, [["error"]] * 3)
    assert first == {"route": [0, 1, 1, 0], "cause": None, "reason": None, "steps": [1, 2, 0], "add": []}
    assert (last["route"], last["steps"], len(last["add"])) == (None, None, 1)
    assert "Park 2: The path [0, 9]" in err


def test_a_list_of_edges_is_answered_by_name(solve):
    code, out, err = solve("York - Leeds\nLeeds - Hull\n")
    assert (code, err) == (0, "")
    assert "[York]" in out
    assert "York → Leeds → Hull" in out
    assert json.loads(solve("B A\nA C", "--json")[1])["names"] == ["A", "B", "C"]
    assert "The fewest to add is 1 path: " in solve("A B\nC D")[1]


def test_a_start_is_a_name_or_else_a_number(solve):
    assert "3 → 2 → 1" in solve("1 2\n2 3", "--start", "3")[1]
    assert "2 → 1 → 0" in solve(square([0, 1], [1, 2]), "--start", "2")[1]
    wrong = json.loads(solve("A -> B", "--start", "B", "--json")[1])
    assert (wrong["route"], wrong["cause"], wrong["add"]) == (None, "start", [])
    assert 'no post "0"' in solve("1 2\n2 3", "--start", "0")[2]


def test_inspect_gives_the_shortest_round_or_three_nulls(solve):
    found = json.loads(solve("A B 2\nB C 3", "--json", "--start", "B", command="inspect")[1])
    assert (found["route"][::2], sorted(found["steps"]), found["length"]) == ([1, 1, 1], [0, 0, 1, 1], 10)
    assert "length 4: A → B → A\nWalked again: A - B" in solve("A B 2", command="inspect")[1]
    code, out, _ = solve("A -> B", "--json", command="inspect")
    assert (code, list(json.loads(out).values())[:4]) == (0, [None, None, None, "no-way-back"])


def ask(op, **params):
    reply = json.loads([*run(json.dumps({"op": f"trail.{op}", "params": params}))][-1])
    return reply.get("result") or reply["message"]


def test_the_worker_takes_a_walk_as_steps():
    park = json.loads(square([0, 1], [1, 2]))
    assert ask("hint", park=park, walk={"start": 0, "steps": [0]})["path"] == 1
    assert ask("hint", park=park, walk={"start": None, "steps": []})["kind"] == "start"
    assert "does not meet post 0" in ask("hint", park=park, walk={"start": 0, "steps": [1]})
    assert "A walk is" in ask("hint", park=park, walk={"start": None, "steps": [1]})


def test_the_worker_serves_the_editor():
    assert ask("verdict", park=json.loads(square()))["kind"] == "empty"
    park = ask("read", text="A -> B\nA C\nA D")["park"]
    verdict = ask("verdict", park=park)
    assert (park["one_way"], verdict["kind"]) == ([0], "unbalanced")
    assert ask("build_hint", park=park, added=verdict["add"])["kind"] == "done"
    assert "has 4 posts, and the page takes 3" in ask("read", text="A B\nC D", maxPosts=3)


def test_quizzes_come_with_their_verdicts():
    assert ask("quiz", size="small", seed=1, walkable=False)["verdict"]["add"]
    for quizzes in starter_quizzes().values():
        assert sum(quiz["verdict"]["walkable"] for quiz in quizzes) * 2 == len(quizzes)


def test_every_layout_and_size_has_starter_parks():
    starters = starter_parks()
    assert len(starters) == 9
    assert all(solve_park(park_from_json(park)).route for parks in starters.values() for park in parks)
