"""Making and grading boards. Stored worksheets and past dailies are only seeds, so no board may ever move."""

import re

from pathpairs.errors import PuzzleError
from pathpairs.numberlink.generate.board import Board, Making, Seed
from pathpairs.numberlink.generate.long_paths import long_path_steps
from pathpairs.numberlink.generate.presets import daily_steps, preset_steps, slack_steps

__all__ = ["Board", "board_steps", "daily_steps", "read_size"]


def read_size(text: str) -> tuple[int, int] | None:
    """The width and height in text such as 10x12."""
    size = re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", text)
    return (int(size[1]), int(size[2])) if size else None


def board_steps(
    kind: str | tuple[int, int],
    difficulty: str | None = None,
    seed: Seed = None,
    variant: str | None = None,
    slack: bool = False,
) -> Making:
    """`kind` is a preset's name, or a width and a height. The larger generators are imported on first use."""
    if isinstance(kind, str):
        if variant is not None or difficulty == "expert":
            wanted = "An expert board" if variant is None else "A variant"
            raise PuzzleError(f"{wanted} needs a size, not a preset.")
        return (slack_steps if slack else preset_steps)(kind, difficulty, seed)
    if slack:
        raise PuzzleError(
            "Only a preset can have slack: any other board cannot be finished with empty cells."
        )
    if variant is not None:
        from pathpairs.numberlink.generate.variants import variant_steps

        return variant_steps(variant, *kind, difficulty, seed)
    if difficulty == "expert":
        from pathpairs.numberlink.generate.expert import expert_steps

        return expert_steps(*kind, seed)
    return long_path_steps(*kind, difficulty, seed)
