"""The solver page's requests."""

from collections.abc import Generator

from pathpairs.numberlink.formats.json_form import puzzle_from_json, rules_from_json
from pathpairs.numberlink.solving import solve_steps
from pathpairs.steps import relay
from pathpairs.worker_api import Handler, Params


def solve(params: Params) -> Generator[object, None, object]:
    """`{puzzle, rules}` gives the fields of a Result, and the same as progress. There is no time limit."""
    steps = solve_steps(puzzle_from_json(params["puzzle"]), rules_from_json(params.get("rules")))
    result = yield from relay(steps, lambda known: known and known.to_json())
    return result.to_json()


HANDLERS: dict[str, Handler] = {"solve": solve}
