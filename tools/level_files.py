"""Writing the data files of the levels, one board a line so that a change shows in a diff.

    PYTHONPATH=app python -m tools.level_files

That rates every board again, as a change to the hints may call for. The boards stay as they are.
"""

import json
from collections.abc import Sequence
from pathlib import Path

from pathpairs.numberlink.hints.rating import rating_steps
from pathpairs.numberlink.levels.challenge import CHALLENGE_FILE, packed_challenge
from pathpairs.numberlink.levels.packing import Packed, unpack_board
from pathpairs.numberlink.levels.packs import PACKS_FOLDER, packed_levels
from pathpairs.support.steps import finish


def write_pack(pack_id: str, levels: Sequence[Packed], **head: object) -> None:
    rated = [level | {"rating": _rating(level)} for level in levels]
    _write_listing(PACKS_FOLDER / f"{pack_id}.json", head, "levels", rated)


def write_challenge(first: str, boards: Sequence[str]) -> None:
    ratings = "".join(str(_rating({"board": board, "difficulty": "expert"})) for board in boards)
    _write_listing(CHALLENGE_FILE, {"first": first, "ratings": ratings}, "boards", boards)


def _rating(packed: Packed) -> int:
    board = unpack_board(packed)
    return finish(rating_steps(board.puzzle, board.solution)).rating


def _write_listing(file: Path, head: dict[str, object], key: str, items: Sequence[object]) -> None:
    lines = ",\n".join(json.dumps(item, ensure_ascii=False, separators=(",", ":")) for item in items)
    opening = json.dumps(head | {key: []}, ensure_ascii=False).removesuffix("]}")
    file.write_text(f"{opening}\n{lines}\n]}}\n", encoding="utf-8")


if __name__ == "__main__":
    for pack in packed_levels():
        write_pack(pack.pop("id"), **pack)
    write_challenge(packed_challenge()["first"], packed_challenge()["boards"])
