"""Sample puzzles for the solver page."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, permutations

from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.generate import Board
from pathpairs.numberlink.generate.long_paths import long_path_steps
from pathpairs.numberlink.generate.presets import preset_steps
from pathpairs.numberlink.puzzle import Puzzle
from pathpairs.numberlink.solve import search
from pathpairs.support.steps import finish

_SEED = "example"


def examples() -> list[object]:
    return [{"name": name, "puzzle": puzzle_to_json(puzzle)} for name, puzzle in example_puzzles().items()]


def example_puzzles() -> dict[str, Puzzle]:
    return {
        "Small, 5×5": finish(preset_steps("5x5", seed=_SEED)).puzzle,
        "Medium, 7×7": finish(preset_steps("7x7", seed=_SEED)).puzzle,
        "Flow-style, 8×8": finish(long_path_steps(8, 8, seed=_SEED)).puzzle,
        "Large, 15×15": finish(long_path_steps(15, 15, seed=_SEED)).puzzle,
        "Two answers": _spoilt(_with_two_paths_joined, answers=2),
        "No answer": _spoilt(_with_an_end_moved, answers=0),
    }


def _spoilt(spoil: Callable[[Board], Iterator[Puzzle]], answers: int) -> Puzzle:
    """A generated board, changed until it has just this many answers."""
    boards = (finish(long_path_steps(6, 6, seed=f"{_SEED} {number}")) for number in count())
    puzzles = (puzzle for board in boards for puzzle in spoil(board))
    return next(each for each in puzzles if len(finish(search(each, most=3))) == answers)


def _with_two_paths_joined(board: Board) -> Iterator[Puzzle]:
    pairs = board.puzzle.pairs
    for one, other in permutations(pairs, 2):
        if other[0] in board.puzzle.neighbours(one[1]):
            rest = tuple(pair for pair in pairs if pair not in (one, other))
            yield replace(board.puzzle, pairs=tuple(sorted((*rest, (one[0], other[1])))), labels=())


def _with_an_end_moved(board: Board) -> Iterator[Puzzle]:
    pairs = board.puzzle.pairs
    for index, path in enumerate(board.solution):
        yield replace(board.puzzle, pairs=(*pairs[:index], (path[1], path[-1]), *pairs[index + 1 :]))
