"""Requests from the Trail page and the print view. A park is `{"posts", "paths"}`, and may have `"names"`."""

from dataclasses import asdict
from typing import Any

from pathpairs.errors import LimitError
from pathpairs.support.dates import read_date
from pathpairs.support.steps import Steps
from pathpairs.trail.explaining import explain, explain_no_paths
from pathpairs.trail.generating import daily_park, generate_park, generate_quiz
from pathpairs.trail.hinting import hint_build, hint_walk
from pathpairs.trail.json_form import park_from_json, park_to_json, walk_from_json
from pathpairs.trail.park import Park
from pathpairs.trail.solving import solve_park
from pathpairs.worker import Handler, Params


def generate(params: Params) -> dict[str, Any]:
    """`{size, layout, seed}` gives a park."""
    return park_to_json(generate_park(params["size"], params["layout"], params["seed"]))


def quiz(params: Params) -> dict[str, Any]:
    """`{size, seed, walkable?}` gives `{park, verdict}` for "Can it be walked?"."""
    return with_verdict(generate_quiz(params["size"], params["seed"], params.get("walkable")))


def daily(params: Params) -> dict[str, Any]:
    """`{date}` gives that day's park."""
    return park_to_json(daily_park(read_date(params["date"])))


def hint(params: Params) -> dict[str, Any]:
    """`{park, walk: {start, steps}}` gives the fields of `ParkHint`."""
    park = park_from_json(params["park"])
    return asdict(hint_walk(park, *walk_from_json(params["walk"])))


def build_hint(params: Params) -> dict[str, Any]:
    """`{park, added: [[post, post], …]}` gives the fields of `BuildHint`."""
    return asdict(hint_build(park_from_json(params["park"]), params["added"]))


def verdict(params: Params) -> dict[str, Any]:
    """`{park}` gives `{walkable, route, steps, add}` and the fields of `Explanation`. Paths may be `[]`."""
    if params["park"].get("paths") == []:
        explanation = asdict(explain_no_paths(len(params["park"]["posts"])))
        return explanation | {"walkable": False, "route": None, "steps": None, "add": []}
    return _verdict(park_from_json(params["park"]))


def read(params: Params) -> Steps[dict[str, Any]]:
    """`{text, maxPosts?}` gives `{park, verdict, notes}`, for a list of edges or a park in JSON."""
    from pathpairs.trail.layout import MOST_POSTS
    from pathpairs.trail.reading import placed, read_one

    reading = read_one(params["text"])
    count, limit = len(reading.park.posts), params.get("maxPosts", MOST_POSTS)
    if count > limit:
        raise LimitError(
            f"The park has {count} posts, and the page takes {limit}. The command line takes more."
        )
    return with_verdict((yield from placed(reading))) | {"notes": reading.notes}


def with_verdict(park: Park) -> dict[str, Any]:
    return {"park": park_to_json(park), "verdict": _verdict(park)}


def _verdict(park: Park) -> dict[str, Any]:
    answer = solve_park(park)
    walk = {"walkable": not answer.obstacle, "route": answer.route, "steps": answer.steps, "add": answer.add}
    return asdict(explain(park)) | walk


HANDLERS: dict[str, Handler] = {
    "generate": generate,
    "quiz": quiz,
    "daily": daily,
    "hint": hint,
    "build_hint": build_hint,
    "verdict": verdict,
    "read": read,
}
