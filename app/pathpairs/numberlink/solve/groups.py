"""Choose groups of neighbouring paths, which make smaller puzzles within a large one."""

from collections import Counter
from collections.abc import Iterator

from pathpairs.numberlink.puzzle import Puzzle, Solution
from pathpairs.support.dice import Dice

FEWEST_PATHS = 8
_GROUPS_OF_A_SIZE = 2


def groups(puzzle: Puzzle, solution: Solution) -> Iterator[set[int]]:
    """Ever larger, short of the whole. Paths that run beside each other for long tend to go together."""
    dice, pairs = Dice("groups"), range(len(solution))
    owner = {cell: pair for pair, path in enumerate(solution) for cell in path}
    borders = [
        Counter(owner[other] for cell in path for other in puzzle.neighbours(cell) if other in owner)
        for path in solution
    ]
    for size in pairs[FEWEST_PATHS:]:
        for _ in range(_GROUPS_OF_A_SIZE):
            group, border = set[int](), Counter[int]()
            while len(group) < size:
                newcomer = max(
                    (pair for pair in pairs if pair not in group),
                    key=lambda pair: (
                        dice.fraction() * (1 + border[pair] ** 2) / len(solution[pair]) ** bool(group)
                    ),
                )
                group.add(newcomer)
                border.update(borders[newcomer])
            yield group
