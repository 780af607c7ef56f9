import json

from pathpairs import generate, to_json, worker_api


def replies(op, **params):
    return [json.loads(reply) for reply in worker_api.run(json.dumps({"op": op, "params": params}))]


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
