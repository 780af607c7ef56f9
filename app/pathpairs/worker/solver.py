"""The solver page's requests."""

from collections.abc import Generator
from dataclasses import asdict

from pathpairs.numberlink.solve import solve_steps
from pathpairs.support.steps import Steps, relay
from pathpairs.worker import Handler, Params
from pathpairs.worker.puzzles import labelled, puzzle_in


def solve(params: Params) -> Generator[object, None, object]:
    """`{puzzle, rules}` gives the fields of a Result, and the same as progress. There is no time limit."""
    result = yield from relay(solve_steps(puzzle_in(params)), lambda known: known and known.to_json())
    return result.to_json()


def count(params: Params) -> Generator[object, None, object]:
    """`{puzzle, rules, most}` gives `{count, exact}`, and the same as progress. There is no time limit.

    So a result that is not exact means more than `most`.
    """
    from pathpairs.numberlink.counting import count_steps

    counting = count_steps(puzzle_in(params), params.get("most"))
    return asdict((yield from relay(counting, lambda found: {"count": found, "exact": False})))


def suggest(params: Params) -> Steps[object]:
    """`{puzzle}` gives `{moves: [{pair, from, to, puzzle, solution}]}`: ends that may be misplaced."""
    from pathpairs.numberlink.repair.did_you_mean import moved_ends

    return {
        "moves": [
            {
                "pair": move.pair,
                "from": move.origin,
                "to": move.target,
                "puzzle": labelled(move.puzzle),
                "solution": move.solution,
            }
            for move in (yield from moved_ends(puzzle_in(params)))
        ]
    }


HANDLERS: dict[str, Handler] = {"solve": solve, "count": count, "suggest": suggest}
