"""Make each technique's practice pack, if its file is missing. A released file must never change.

PYTHONPATH=app python -m tools.practice_levels
"""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import TypeAlias

from pathpairs.numberlink.fingerprint import fingerprint
from pathpairs.numberlink.generate import Board, board_steps
from pathpairs.numberlink.generate.difficulty import BANDS
from pathpairs.numberlink.geometry import Edge
from pathpairs.numberlink.hints.choosing import explain
from pathpairs.numberlink.hints.drawing import read_drawing
from pathpairs.numberlink.hints.findings import Findings
from pathpairs.numberlink.hints.rating import rating_steps
from pathpairs.numberlink.hints.techniques import TECHNIQUES, hardest
from pathpairs.numberlink.levels import levels
from pathpairs.numberlink.levels.packing import pack_board
from pathpairs.numberlink.levels.packs import PACKS_FOLDER
from pathpairs.support.steps import finish
from tools.level_files import write_pack

_FIRST_ORDER = 200
_Kind: TypeAlias = str | tuple[int, int]
_SMALL, _MIDDLING, _LARGE = ([(side + more, side + more) for more in (0, 0, 1, 1, 2)] for side in (5, 6, 7))
# code: (the variant that calls for it, if it takes one; the preset or size of each level; what to look for)
_PACKS: dict[str, tuple[str | None, Sequence[_Kind], str]] = {
    "only-way-out": (None, _SMALL, "Find a path that has just one way out, and follow it."),
    "two-neighbours": (None, _SMALL, "Find an empty cell with just two open neighbours: it joins both."),
    "no-loops": (None, ["5x5"] * 2 + ["7x7"] * 3, "The two tips of a segment never join each other."),
    "own-bridge": ("bridges", _MIDDLING, "The path over a bridge is never the path under it."),
    "no-touching": (None, _SMALL, "No path here runs beside itself, so none turns straight back."),
    "corner": (None, _LARGE, "The empty cell inside a turn must turn the same way."),
    "dead-end": (None, _MIDDLING, "Rule out the step that would leave a path with no way out."),
    "stranded": (None, _MIDDLING, "Rule out the step that would leave a cell which no path can fill."),
    "cut-off": (None, _LARGE, "Rule out the step that would part two ends for good."),
    "crossing": (None, _LARGE, "Rule out the step that would leave two pairs bound to cross."),
    "look-ahead": (None, _LARGE, "Try a step, and follow what it forces until something clashes."),
}
_HIGHEST_RATING = 4


def main() -> None:
    taken = {fingerprint(level.puzzle) for level in levels()}
    for order, (code, (variant, kinds, lesson)) in enumerate(_PACKS.items(), _FIRST_ORDER):
        if (PACKS_FOLDER / f"practice-{code}.json").exists():
            continue
        entries = []
        for kind in dict.fromkeys(kinds):
            fresh = (each for each in _boards(code, kind, variant) if fingerprint(each.puzzle) not in taken)
            for board in islice(fresh, kinds.count(kind)):
                taken.add(fingerprint(board.puzzle))
                entries.append(pack_board(board) | {"lesson": lesson})
        write_pack(f"practice-{code}", entries, title=TECHNIQUES[code], order=order, technique=code)
        print(f"Made the pack for {code}.", flush=True)


def _boards(code: str, kind: _Kind, variant: str | None) -> Iterator[Board]:
    """Those that need the technique and nothing harder, and whose hints say the same."""
    for seed in count():
        board = finish(board_steps(kind, BANDS[seed % len(BANDS)], f"{code} {seed}", variant))
        rating, needs = finish(rating_steps(board.puzzle, board.solution))
        if needs[-1] == code and rating <= _HIGHEST_RATING and hardest(hinted_techniques(board)) == code:
            yield board


def hinted_techniques(board: Board) -> Iterator[str]:
    """Of each hint, for a player who follows them all."""
    drawn, findings = list[Edge](), Findings(board.puzzle, board.solution, "unique", float("inf"))
    while (hint := finish(explain(finish(read_drawing(board.puzzle, drawn)), findings))).kind != "solved":
        yield hint.technique
        drawn += hint.edges


if __name__ == "__main__":
    main()
