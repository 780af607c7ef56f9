import json

from pathpairs import generate, to_json, worker


def replies(op, **params):
    return [json.loads(reply) for reply in worker.run(json.dumps({"op": op, "params": params}))]


def test_the_first_drawing_is_sent_before_the_verdict():
    board = generate((9, 9), seed=1)
    *working, last = replies("solver.solve", puzzle=to_json(board.puzzle))
    first = next(reply["progress"] for reply in working if "progress" in reply)
    assert (first["verdict"], last["result"]["verdict"]) == ("undecided", "unique")
    assert first["solutions"] == last["result"]["solutions"] == json.loads(json.dumps([board.solution]))


def test_bad_requests_get_an_error_reply():
    assert replies("solver.guess") == [
        {"type": "error", "message": "There is no request called solver.guess."}
    ]
    assert "height" in replies("solver.solve", puzzle={"width": 3})[-1]["message"]


def test_a_label_with_no_partner_is_pointed_at():
    *_, error = replies("editor.read", text="A.A\n#B.")
    assert (error["type"], error["cells"]) == ("error", [[1, 1]])
    ends = [{"cell": cell, "label": label} for cell, label in (([0, 0], "A"), ([0, 2], "A"), ([1, 1], "B"))]
    assert error["draft"] == {"width": 3, "height": 2, "ends": ends, "holes": [[1, 0]]}


def test_reading_goes_on_past_a_bad_puzzle():
    result = replies("editor.read", text="A..\n...\n\nA.A\nB.B")[-1]["result"]
    assert [each["puzzle"]["labels"] for each in result["puzzles"]] == [["A", "B"]]
    assert [(each["number"], each["cells"]) for each in result["errors"]] == [(1, [[0, 0]])]


def test_rules_are_checked():
    last = replies("solver.solve", puzzle=to_json("A..\nA.."), rules={"fill": "no"})[-1]
    assert last == {"type": "error", "message": 'The rules are "fill" and "touch", each true or false.'}
