"""Parks to play before the engine has started."""

from typing import Any

from pathpairs.trail.generating import LAYOUTS, SIZES, generate_park, generate_quiz
from pathpairs.trail.json_form import park_to_json
from pathpairs.worker.trail import postman, with_verdict
from tools.built_data.classics import CLASSICS

_STARTERS_EACH = 4


def starter_parks() -> dict[str, list[dict[str, Any]]]:
    """A few parks for each "LAYOUT-SIZE", to play before the engine has started."""
    return {
        f"{layout}-{size}": [
            park_to_json(generate_park(size, layout, seed)) for seed in range(_STARTERS_EACH)
        ]
        for layout in LAYOUTS
        if layout != "postman"
        for size in SIZES
    }


def starter_quizzes() -> dict[str, list[dict[str, Any]]]:
    """A few `{park, verdict}` for each size. Half can be walked, in an order that shows no pattern."""
    answers = (False, True, True, False, False, True)
    return {
        size: [with_verdict(generate_quiz(size, seed, walkable)) for seed, walkable in enumerate(answers)]
        for size in SIZES
    }


def starter_rounds() -> dict[str, list[dict[str, Any]]]:
    """A few `{park, shortest}` of The postman for each size."""
    return {size: [postman({"size": size, "seed": seed}) for seed in range(_STARTERS_EACH)] for size in SIZES}


def classic_parks() -> list[dict[str, Any]]:
    """`{id, title, shows, park, verdict}` for each classic."""
    return [
        {"id": classic.id, "title": classic.title, "shows": classic.shows} | with_verdict(classic.park)
        for classic in CLASSICS
    ]
