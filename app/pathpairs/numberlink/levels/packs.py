"""The packs of levels. Each is one file in data/packs, named for its id."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pathpairs.errors import PuzzleError
from pathpairs.numberlink.generate.board import Board
from pathpairs.numberlink.levels.packing import unpack_board

PACKS_FOLDER = Path(__file__).with_name("data") / "packs"


@dataclass(frozen=True)
class Rated(Board):
    rating: int
    """From 1 to 5."""

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"rating": self.rating}


@dataclass(frozen=True)
class Level(Rated):
    pack: str
    number: int
    """From 1."""
    lesson: str = ""
    """The idea that it teaches, if any, in a sentence."""


def packed_levels() -> list[dict[str, Any]]:
    """Each pack as `{id, title, order, levels}`, in the order of play."""
    packs = [{"id": file.stem} | json.loads(file.read_bytes()) for file in PACKS_FOLDER.glob("*.json")]
    return sorted(packs, key=lambda pack: (pack["order"], pack["id"]))


def levels(pack: str | None = None) -> list[Level]:
    """The fixed levels of one pack, or of all, in the order of play."""
    packs = packed_levels()
    ids = [each["id"] for each in packs]
    if pack is not None and pack not in ids:
        raise PuzzleError(f"There is no pack called {pack}. Choose from {', '.join(ids)}.")
    return [
        Level(
            **vars(unpack_board(packed)),
            rating=packed["rating"],
            pack=each["id"],
            number=number,
            lesson=packed.get("lesson", ""),
        )
        for each in packs
        if pack in (None, each["id"])
        for number, packed in enumerate(each["levels"], 1)
    ]
