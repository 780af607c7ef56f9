"""Make each variant's pack of levels, if its file is missing. A released file must never change.

PYTHONPATH=app python -m tools.variant_levels
"""

from collections.abc import Iterator
from itertools import count, islice

from pathpairs.numberlink.generate.board import Board
from pathpairs.numberlink.generate.features import VARIANTS
from pathpairs.numberlink.generate.variants import variant_steps
from pathpairs.numberlink.levels.packing import pack_board
from pathpairs.numberlink.levels.packs import PACKS_FOLDER
from pathpairs.support.steps import finish
from tools.level_files import write_pack

_FIRST_ORDER = 100
_LESSONS = {
    "walls": "A path cannot cross a wall, so it must go round.",
    "bridges": "Every bridge needs two paths: one goes straight over it, and another straight under.",
    "warps": "A path that leaves by an opening comes back in by the one opposite.",
    "hexes": "Each hexagon has six neighbours, so a path can go on the slant.",
}
# (side, difficulty, levels, candidates for each)
_STAGES = (
    (5, "gentle", 3, 3),
    (6, "gentle", 3, 3),
    (7, "gentle", 2, 3),
    (7, "steady", 3, 3),
    (8, "steady", 4, 2),
    (9, "steady", 2, 2),
    (9, "tricky", 3, 2),
    (10, "tricky", 4, 2),
    (10, "expert", 2, 2),
    (11, "expert", 2, 2),
    (12, "expert", 2, 2),
)


def main() -> None:
    for order, variant in enumerate(VARIANTS, _FIRST_ORDER):
        if not (PACKS_FOLDER / f"{variant}.json").exists():
            entries = [pack_board(board) for board in _levels(variant)]
            entries[0]["lesson"] = _LESSONS[variant]
            write_pack(variant, entries, title=variant.title(), order=order)
            print(f"{variant}: {len(entries)} levels", flush=True)


def _levels(variant: str) -> Iterator[Board]:
    """The richest candidates of each stage, with the very richest last."""
    for side, difficulty, levels, candidates in _STAGES:
        boards = (finish(variant_steps(variant, side, side, difficulty, f"level {seed}")) for seed in count())
        # Boards whose paths have the same lengths may be mirror images.
        unlike = {
            tuple(sorted(map(len, board.solution))): board for board in islice(boards, levels * candidates)
        }
        yield from sorted(unlike.values(), key=_richness)[-levels:]


def _richness(board: Board) -> tuple[int, int]:
    return -len(board.solution), max(map(len, board.solution))


if __name__ == "__main__":
    main()
