"""Requests from the Trail page and the print view. A park is as in `trail/json_form.py`."""

from collections.abc import Generator
from dataclasses import asdict, replace
from typing import Any

from pathpairs.errors import LimitError, PathPairsError, PuzzleError
from pathpairs.support import optional
from pathpairs.support.dates import read_date
from pathpairs.support.steps import Steps
from pathpairs.trail.answers import inspect_park, solve_park
from pathpairs.trail.explaining import explain, explain_no_paths
from pathpairs.trail.generating import daily_park, generate_park, generate_quiz
from pathpairs.trail.hinting import hint_build, hint_walk
from pathpairs.trail.json_form import park_from_json, park_to_json, walk_from_json
from pathpairs.trail.libraries import MissingLibraryError
from pathpairs.trail.park import Park
from pathpairs.trail.postman import hint_round
from pathpairs.worker import Handler, Params


def generate(params: Params) -> dict[str, Any]:
    """`{size, layout, seed}` gives a park."""
    return park_to_json(generate_park(params["size"], params["layout"], params["seed"]))


def quiz(params: Params) -> dict[str, Any]:
    """`{size, seed, walkable?}` gives `{park, verdict}` for "Can it be walked?"."""
    return with_verdict(generate_quiz(params["size"], params["seed"], params.get("walkable")))


def postman(params: Params) -> dict[str, Any]:
    """`{size, seed}` gives `{park, shortest}` for The postman."""
    park = generate_park(params["size"], "postman", params["seed"])
    return {"park": park_to_json(park), "shortest": inspect_park(park).length}


def daily(params: Params) -> dict[str, Any]:
    """`{date}` gives that day's park."""
    return park_to_json(daily_park(read_date(params["date"])))


def hint(params: Params) -> dict[str, Any]:
    """`{park, walk: {start, steps}}` gives the fields of `ParkHint`."""
    park = park_from_json(params["park"])
    return asdict(hint_walk(park, *walk_from_json(params["walk"])))


def round_hint(params: Params) -> Steps[dict[str, Any]]:
    """The same for the postman."""
    return asdict((yield from hint_round(park_from_json(params["park"]), *walk_from_json(params["walk"]))))


def inspect(params: Params) -> dict[str, Any]:
    """`{park}` gives the shortest round, as `{route, steps, length}`. A park that has none is refused."""
    park = park_from_json(params["park"])
    found = inspect_park(replace(park, names=tuple(map(park.name, range(len(park.posts))))))
    if found.obstacle:
        raise PuzzleError(found.obstacle.message)
    return {"route": found.route, "steps": found.steps, "length": found.length}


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
    """`{text, maxPosts?}` gives `{park, notes}`, for a graph file or a park in JSON."""
    from pathpairs.trail.layout import MOST_POSTS
    from pathpairs.trail.reading import placed, read_one

    reading = read_one(params["text"])
    count, limit = len(reading.park.posts), params.get("maxPosts", MOST_POSTS)
    if count > limit:
        raise LimitError(
            f"The park has {count} posts, and the page takes {limit}. The command line takes more."
        )
    return {"park": park_to_json((yield from placed(reading))), "notes": reading.notes}


def with_verdict(park: Park) -> dict[str, Any]:
    return {"park": park_to_json(park), "verdict": _verdict(park)}


def _verdict(park: Park) -> dict[str, Any]:
    answer = solve_park(park)
    walk = {"walkable": not answer.obstacle, "route": answer.route, "steps": answer.steps, "add": answer.add}
    return asdict(explain(park)) | walk


def _fetching_libraries(handler: Handler) -> Handler:
    """A request that turns out to need a library waits for it, and starts again."""

    def handle(params: Params) -> Generator[object, None, object]:
        while True:
            try:
                result = handler(params)
                return (yield from result) if isinstance(result, Generator) else result
            except MissingLibraryError as missing:
                if not (yield from optional.load(missing.module)):
                    raise PathPairsError(
                        "A part of the engine could not be fetched. Check the connection."
                    ) from None

    return handle


HANDLERS: dict[str, Handler] = {
    handler.__name__: _fetching_libraries(handler)
    for handler in (generate, quiz, postman, daily, hint, round_hint, inspect, build_hint, verdict, read)
}
