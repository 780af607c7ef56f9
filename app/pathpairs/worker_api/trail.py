"""Requests from the Trail page and the print view. A park is `{"posts", "paths"}`."""

from dataclasses import asdict
from typing import Any

from pathpairs.dates import read_date
from pathpairs.trail.generating import LAYOUTS, SIZES, daily_park, generate_park
from pathpairs.trail.hinting import hint_walk
from pathpairs.trail.json_form import park_from_json, park_to_json, walk_from_json
from pathpairs.trail.solving import solve_park
from pathpairs.worker_api import Handler, Params

_STARTERS_EACH = 4


def generate(params: Params) -> dict[str, Any]:
    """`{size, layout, seed}` gives a park."""
    return park_to_json(generate_park(params["size"], params["layout"], params["seed"]))


def daily(params: Params) -> dict[str, Any]:
    """`{date}` gives that day's park."""
    return park_to_json(daily_park(read_date(params["date"])))


def hint(params: Params) -> dict[str, Any]:
    """`{park, walk}` gives `{kind, reason, post, bridge, step, stranded}`, as in `ParkHint`."""
    return asdict(hint_walk(park_from_json(params["park"]), walk_from_json(params["walk"])))


def solve(params: Params) -> dict[str, Any]:
    """`{park}` gives `{route, obstacle: null | {kind, message, posts}}`."""
    return asdict(solve_park(park_from_json(params["park"])))


def starter_parks() -> dict[str, list[dict[str, Any]]]:
    """A few parks for each "LAYOUT-SIZE", to play before the engine has started."""
    return {
        f"{layout}-{size}": [
            park_to_json(generate_park(size, layout, seed)) for seed in range(_STARTERS_EACH)
        ]
        for layout in LAYOUTS
        for size in SIZES
    }


HANDLERS: dict[str, Handler] = {
    "generate": generate,
    "daily": daily,
    "hint": hint,
    "solve": solve,
}
