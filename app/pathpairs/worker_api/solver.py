"""The solver page's requests."""

from collections.abc import Generator

from pathpairs.numberlink.solving import solve_steps
from pathpairs.steps import relay
from pathpairs.worker_api import Handler, Params
from pathpairs.worker_api.params import puzzle_in


def solve(params: Params) -> Generator[object, None, object]:
    """`{puzzle, rules}` gives the fields of a Result, and the same as progress. There is no time limit."""
    puzzle = puzzle_in(params)
    steps = solve_steps(puzzle, puzzle.rules)
    result = yield from relay(steps, lambda known: known and known.to_json())
    return result.to_json()


HANDLERS: dict[str, Handler] = {"solve": solve}
