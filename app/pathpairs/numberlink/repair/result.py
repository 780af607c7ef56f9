"""What both kinds of repair give."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from itertools import chain, count
from string import ascii_lowercase, ascii_uppercase
from typing import Any, TypeAlias

from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.puzzle import Puzzle, Solution


@dataclass(frozen=True)
class Repair:
    """A puzzle that is proved to have just this solution."""

    puzzle: Puzzle
    solution: Solution


Repairing: TypeAlias = Generator[Repair | None, None, Repair]
"""Its progress is the best repair so far, which is already proved."""


def changes_to_json(before: Puzzle, repair: Repair) -> dict[str, Any]:
    return {
        "puzzle": puzzle_to_json(repair.puzzle),
        "solution": repair.solution,
        "pairs_gained": len(repair.puzzle.pairs) - len(before.pairs),
        "pairs_kept": pairs_kept(before, repair.puzzle),
        "ends_kept": ends_kept(before, repair.puzzle),
    }


def pairs_kept(before: Puzzle, after: Puzzle) -> int:
    """How many pairs have both ends where they were, and still each other's."""
    return len(set(map(frozenset, before.pairs)).intersection(map(frozenset, after.pairs)))


def ends_kept(before: Puzzle, after: Puzzle) -> int:
    """How many cells hold an end in both."""
    return len(set(chain(*before.pairs)).intersection(chain(*after.pairs)))


def free_label(labels: Sequence[str]) -> str:
    """One of the same kind as the others."""
    if all(map(str.isdigit, labels)):
        letters = ""
    elif all(map(str.islower, labels)):
        letters = ascii_lowercase + ascii_uppercase
    else:
        letters = ascii_uppercase + ascii_lowercase
    return next(label for label in chain(letters, map(str, count(1))) if label not in labels)
