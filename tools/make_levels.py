"""Make the missing data files of the levels and the Daily challenge. docs/internals/levels.md says how.

    PYTHONPATH=app python -m tools.make_levels

A released file must never change, so one that exists is left alone, and no new board resembles its boards.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from pathpairs.numberlink.generate.board import Board, as_puzzle
from pathpairs.numberlink.generate.climbing import Goal, Graded, climb
from pathpairs.numberlink.generate.difficulty import clean_difficulty, expert_pairs, long_path_cuts
from pathpairs.numberlink.generate.expert import expert_goal
from pathpairs.numberlink.generate.shape import shape_of
from pathpairs.numberlink.levels import levels
from pathpairs.numberlink.levels.challenge import CHALLENGE_FILE, packed_challenge
from pathpairs.numberlink.levels.packing import pack_board, unpack_board
from pathpairs.numberlink.levels.packs import PACKS_FOLDER
from pathpairs.numberlink.levels.symmetry import SYMMETRIES, transformed
from pathpairs.numberlink.puzzle import Cell, Solution
from pathpairs.support.dice import Dice
from pathpairs.support.steps import finish
from tools.level_files import write_challenge, write_pack

# side: (levels, candidates for each)
_PACKS = {
    5: (20, 12),
    6: (30, 12),
    7: (30, 12),
    8: (30, 12),
    9: (30, 10),
    10: (30, 10),
    11: (30, 6),
    12: (30, 5),
    13: (30, 4),
    14: (30, 3),
    15: (30, 3),
}
_ATTEMPTS_A_CANDIDATE = 5

_FIRST_MONDAY = "2026-11-30"
_WEEKS = 168
_WEEK_OF_SIDES = (7, 8, 9, 10, 11, 12, 12)


class _Chooser:
    """Picks the richest of several boards, never one that is close to a board already taken."""

    def __init__(self) -> None:
        self._taken: dict[int, list[frozenset[frozenset[Cell]]]] = defaultdict(list)

    def take(self, board: Board) -> None:
        side = board.puzzle.width
        self._taken[side] += [_edges(transformed(board.solution, side, way)) for way in range(SYMMETRIES)]

    def choose(self, goal: Goal, count: int, dice: Dice) -> tuple[int, Board]:
        """With its work. Small sizes have so few boards that the range of work may have to widen."""
        while not (candidates := list(islice(self._fresh(goal, count * _ATTEMPTS_A_CANDIDATE, dice), count))):
            if goal.work.start > 1 and goal.width < _WEEK_OF_SIDES[0]:
                goal = replace(goal, work=range(goal.work.start - 1, goal.work.stop + 1))
        paths, work = max(candidates, key=lambda graded: _richness(goal.width, graded))
        difficulty = clean_difficulty(goal.width, goal.height, goal.pairs, work)
        board = Board(*as_puzzle(goal.width, goal.height, paths), difficulty)
        self.take(board)
        return work, board

    def _fresh(self, goal: Goal, attempts: int, dice: Dice) -> Iterator[Graded]:
        least_difference = goal.width * goal.height // 6
        for _ in range(attempts):
            if graded := finish(climb(goal, dice)):
                edges = _edges(as_puzzle(goal.width, goal.height, graded.paths)[1])
                if all(len(edges ^ other) >= least_difference for other in self._taken[goal.width]):
                    yield graded


def _edges(solution: Solution) -> frozenset[frozenset[Cell]]:
    return frozenset(frozenset(edge) for path in solution for edge in pairwise(path))


def _richness(side: int, graded: Graded) -> float:
    """Stripes have no detours and rings few turns. Both are capped, so that neither extreme wins."""
    shape = shape_of(side, graded.paths)
    ends = [(divmod(path[0], side), divmod(path[-1], side)) for path in graded.paths]
    detour_share = 1 - sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) + 1 for a, b in ends) / side**2
    return 2 * min(shape.turn_share, 0.33) + 2 * min(detour_share, 0.45) - shape.direct_share


def _level_goal(side: int, progress: float) -> Goal:
    """From a gentle board with about a pair a row, to twice the work of tricky with an expert's pairs."""
    area = side * side
    steady, tricky = long_path_cuts(area)
    easiest = 0.6 * steady
    work = round(easiest * (2 * tricky / easiest) ** progress)
    most_pairs = 4 if side == 5 else side + (side > 12)
    pairs = round(most_pairs + (expert_pairs(area) - most_pairs) * min(1.25 * progress, 1))
    direct_share = 0.5 if side < 7 else 0.5 - 0.25 * progress
    longest = round(expert_goal(side, side).least_longest * (0.7 + 0.3 * progress))
    return Goal(side, side, pairs, range(work, work + 2 + work // 6), longest, direct_share)


def _make_pack(side: int, chooser: _Chooser) -> None:
    (count, candidates), dice = _PACKS[side], Dice("levels", side)
    made = [chooser.choose(_level_goal(side, at / (count - 1)), candidates, dice) for at in range(count)]
    made.sort(key=lambda entry: entry[0])
    write_pack(f"{side}x{side}", [pack_board(board) for _, board in made], title=f"{side}×{side}", order=side)


def _make_challenge(chooser: _Chooser) -> None:
    dice = Dice("challenge")
    goals = [expert_goal(side, side) for side in _WEEK_OF_SIDES]
    # Sunday has Saturday's size, so it asks for half as much work again.
    goals[-1] = replace(goals[-1], work=range(goals[-1].work.start * 3 // 2, goals[-1].work.stop))
    boards = [chooser.choose(goal, 2 if goal.width < 10 else 1, dice)[1] for goal in goals * _WEEKS]
    write_challenge(_FIRST_MONDAY, [pack_board(board)["board"] for board in boards])


def main() -> None:
    chooser = _Chooser()
    for level in levels():
        chooser.take(level)
    for text in packed_challenge()["boards"] if CHALLENGE_FILE.exists() else ():
        chooser.take(unpack_board({"board": text, "difficulty": "expert"}))
    for side in _PACKS:
        if not (PACKS_FOLDER / f"{side}x{side}.json").exists():
            _make_pack(side, chooser)
            print(f"Made the {side}×{side} pack.", flush=True)
    if not CHALLENGE_FILE.exists():
        _make_challenge(chooser)
        print("Made the Daily challenge.")


if __name__ == "__main__":
    main()
