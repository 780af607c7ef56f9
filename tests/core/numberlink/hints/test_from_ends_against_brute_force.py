"""Hints for paths drawn from their ends, judged by the list of every answer."""

import random
import re
from dataclasses import replace
from itertools import pairwise
from operator import le

import pytest

import oracle
import pathpairs
from pathpairs import find_fault
from pathpairs.numberlink.generate.board import as_puzzle
from pathpairs.numberlink.generate.long_paths import long_path_steps, walk
from pathpairs.numberlink.generate.presets import preset_steps
from pathpairs.numberlink.puzzle import Puzzle, Rules
from pathpairs.support.dice import Dice
from pathpairs.support.steps import finish


def small_puzzle(seed, obstacles):
    """Scattered boards seldom have a clean answer, so every other one is made from a cover that is one."""
    lines = next(filter(None, walk(5, 4, 3, 0, Dice(seed))), None) if seed % 2 else None
    if not lines:
        return Puzzle(*oracle.random_board(seed, obstacles, most_cells=20))
    holes = (divmod(lines[0].pop(), 5),) if obstacles else ()
    puzzle, answer = as_puzzle(5, 4, lines)
    unused = [(a, b) for a in puzzle.cells() for b in puzzle.neighbours(a) if {a, b} not in links(answer)]
    return replace(puzzle, holes=holes, walls=tuple(random.Random(seed).sample(unused, 2 * obstacles)))


def scribble(puzzle, answer, dice):
    """Halves from both ends, which follow the answer for a while and may then stray."""
    used = {end for pair in puzzle.pairs for end in pair}
    halves = []
    for line in answer:
        for guide in (line, line[::-1]):
            half = [guide[0]]
            for cell in guide[1 : dice.randint(1, len(guide)) if dice.random() < 0.6 else 1]:
                if cell in used:
                    break
                half.append(cell)
                used.add(cell)
            for _ in range(dice.choice((0, 0, 1, 3))):
                if free := [cell for cell in puzzle.neighbours(half[-1]) if cell not in used]:
                    half.append(dice.choice(free))
                    used.add(half[-1])
            halves.append(half)
        if halves[-1][-1] in puzzle.neighbours(halves[-2][-1]) and dice.random() < 0.5:
            halves[-2:] = [halves[-2] + halves[-1][::-1], halves[-1][:1]]
    return halves


def follow(hint, halves):
    if hint.kind == "step":
        head, step = hint.cells
        next(half for half in halves[2 * hint.pair :] if half[-1] == head).append(step)
    else:
        half = next(
            half for half in halves if len(half) > 1 and tuple(half[-len(hint.cells) :]) == hint.cells
        )
        del half[-len(hint.cells) :]
        assert half, "an end cannot be taken back"


def links(paths):
    return {frozenset(link) for path in paths for link in pairwise(path)}


def cells_to_take_back(halves, answer):
    """From each half."""
    paths = [way for path in answer for way in (path, path[::-1])]
    return tuple(
        next(
            count for count in range(len(half)) if path[: len(half) - count] == tuple(half)[: -count or None]
        )
        for half, path in zip(halves, paths, strict=True)
    )


def least_take_backs(halves, answers):
    """Those of which no cell could be spared."""
    ways = {cells_to_take_back(halves, answer) for answer in answers}
    return [way for way in ways if not any(other != way and all(map(le, other, way)) for other in ways)]


@pytest.mark.parametrize("obstacles", [False, True])
@pytest.mark.parametrize(("fill", "touch"), oracle.RULE_SETS)
def test_hints_take_back_no_more_than_is_needed_then_finish_the_board_with_true_reasons(
    fill, touch, obstacles
):
    kinds = set()
    for seed in range(80):
        puzzle = small_puzzle(seed, obstacles)
        if not (answers := oracle.solutions(oracle.all_drawings(puzzle), fill, touch)):
            continue
        dice = random.Random(seed)
        halves = scribble(puzzle, dice.choice(answers), dice)
        while (hint := pathpairs.hint(puzzle, halves, Rules(fill, touch), None)).kind != "solved":
            kinds.add(hint.kind)
            possible = [links(answer) for answer in answers if links(halves) <= links(answer)]
            assert (hint.kind == "step") == bool(possible), seed
            if hint.kind == "retract":
                half = next(
                    at for at, half in enumerate(halves) if tuple(half[-len(hint.cells) :]) == hint.cells
                )
                assert len(hint.cells) in [way[half] for way in least_take_backs(halves, answers)], seed
                assert f"of path {puzzle.labels[hint.pair]}, from" in hint.reason, seed
            else:
                agreeing = [frozenset(hint.cells) in answer for answer in possible]
                assert all(agreeing) if " must " in hint.reason else any(agreeing), seed
                is_declared = "just one solution" in hint.reason and len(answers) == 1
                assert fill or is_declared or not re.search("be filled|strand", hint.reason), seed
                assert not touch or is_declared or "beside itself" not in hint.reason, seed
            follow(hint, halves)
        assert links(halves) in [links(answer) for answer in answers], seed
    assert kinds == {"step", "retract"}


@pytest.mark.parametrize(
    ("making", "fill"),
    [
        (lambda seed: preset_steps("5x5", "tricky", seed), True),
        (lambda seed: preset_steps("7x7", None, seed), False),
        (lambda seed: preset_steps("9x9", "tricky", seed), True),
        (lambda seed: long_path_steps(9, 9, "tricky", seed), True),
    ],
)
def test_following_hints_finishes_a_generated_board(making, fill):
    for seed in range(3):
        board = finish(making(seed))
        halves = scribble(board.puzzle, board.solution, random.Random(seed))
        for _ in range(200):
            hint = pathpairs.hint(board, halves, Rules(fill=fill))
            if hint.kind == "solved":
                break
            follow(hint, halves)
        paths = [a + b[: b.index(a[-1])][::-1] for a, b in zip(halves[::2], halves[1::2], strict=True)]
        assert find_fault(board.puzzle, paths, Rules(fill=fill)) is None
