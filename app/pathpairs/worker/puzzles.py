"""Puzzles, as requests take them and replies give them."""

from pathpairs.numberlink.formats.json_form import puzzle_from_json, puzzle_to_json
from pathpairs.numberlink.puzzle import Puzzle
from pathpairs.worker import Json, Params


def puzzle_in(params: Params) -> Puzzle:
    """`rules` overrule those of `puzzle`."""
    return puzzle_from_json(params.get("puzzle")).under(params.get("rules"))


def labelled(puzzle: Puzzle) -> Json:
    """An editor needs even the labels that JSON leaves out."""
    return puzzle_to_json(puzzle) | {"labels": puzzle.labels}
