"""Make it unique."""

from collections.abc import Generator

from pathpairs.numberlink.formats.json_form import paths_from_json
from pathpairs.numberlink.repair import repair_steps
from pathpairs.numberlink.repair.result import changes_to_json
from pathpairs.support.steps import relay
from pathpairs.worker import Handler, Json, Params
from pathpairs.worker.puzzles import puzzle_in


def run(params: Params) -> Generator[Json | None, None, Json]:
    """`{puzzle, rules?, mode?, keep?}` gives `{puzzle, solution, pairs_gained, pairs_kept, ends_kept}`.

    `mode` is "ends" or "pairs", and `keep` the solution to start from. Progress is the best result so far.
    """
    puzzle = puzzle_in(params)
    solution = paths_from_json(params.get("keep") or [], "keep")
    repairing = repair_steps(puzzle, solution, params.get("mode", "ends"))
    repair = yield from relay(repairing, lambda best: changes_to_json(puzzle, best) if best else None)
    return changes_to_json(puzzle, repair)


HANDLERS: dict[str, Handler] = {"run": run}
