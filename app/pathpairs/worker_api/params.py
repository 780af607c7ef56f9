"""What several requests take."""

from pathpairs.numberlink.formats.json_form import puzzle_from_json
from pathpairs.numberlink.puzzle import Puzzle
from pathpairs.worker_api import Params


def puzzle_in(params: Params) -> Puzzle:
    """`rules` overrule those of `puzzle`."""
    return puzzle_from_json(params.get("puzzle")).under(params.get("rules"))
