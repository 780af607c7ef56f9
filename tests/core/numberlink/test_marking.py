"""An answer is marked the same in every form, and a grid is valid just when some drawing fits it."""

import random

import pytest

import oracle
from pathpairs import Check, FormatError, Puzzle, Rules, check, find_fault, generate, read, to_grid

ROWS = read("A.A\nB.B")
TOP, BOTTOM = [(0, 0), (0, 1), (0, 2)], [(1, 0), (1, 1), (1, 2)]
CROSS = "#A#\nB.B\n#A#\nbridges: r2c2"
WORDS = Puzzle(3, 2, ROWS.pairs, ["red", "light blue"])


@pytest.mark.parametrize(
    ("puzzle", "answer"),
    [
        (ROWS, [BOTTOM[::-1], TOP]),
        (ROWS, {"B": BOTTOM, "A": TOP[::-1]}),
        (ROWS, ["AAA", "BBB"]),
        (ROWS, "\n  AaA \r\n  BbB\r\n\r\n"),
        (ROWS, "AAA/BBB"),
        (ROWS, ["A A A", "| B | B | B |"]),
        (ROWS, ["A, A, A", "B\tB\tB"]),
        (ROWS, [["A"] * 3, ("B",) * 3]),
        (ROWS, [[0, 0, 0], [1, 1, 1]]),
        ("10 . 10\n 2 .  2", ["10 10 10", " 2  2  2"]),
        ("10 . 10\n 2 .  2", {10: TOP, 2: BOTTOM}),
        (WORDS, [["red"] * 3, ["light blue"] * 3]),
        (WORDS, ["red,red,red", "light blue,light blue,light blue"]),
        (Puzzle(3, 2, ROWS.pairs, ["é", "❤️"]), ["e\u0301" * 3, "❤️" * 3]),
        (Puzzle(3, 2, ROWS.pairs, ["e\u0301", "B"]), {"é": TOP, "b": BOTTOM}),
        ("A.A\na.a", ["AAA", "aaa"]),
        ("A.A\n...\nrules: no-fill", ["AAA", "   "]),
        ("A.A\n..#\nrules: no-fill", [["A"] * 3, [None, 0, "#"]]),
        *((CROSS, ["#A#", f"B{mark}B", ".A."]) for mark in "AB+*."),
    ],
)
def test_a_right_answer_in_any_form(puzzle, answer):
    assert check(puzzle, answer) == Check(valid=True)


@pytest.mark.parametrize(
    ("puzzle", "answer", "fault", "cells"),
    [
        (ROWS, [TOP, [(1, 0), (-1, 1), (1, 2)]], "off-board", [(-1, 1)]),
        (ROWS, [TOP], "path-count", [(1, 0), (1, 2)]),
        (ROWS, [TOP, BOTTOM[:2]], "unjoined", [(1, 0), (1, 2)]),
        (ROWS, {"A": TOP}, "unjoined", [(1, 0), (1, 2)]),
        (ROWS, {"A": BOTTOM, "B": TOP}, "unjoined", [(0, 0), (0, 2)]),
        (ROWS, {"A": TOP, "C": BOTTOM}, "unknown-label", BOTTOM),
        (ROWS, [TOP, BOTTOM[::2]], "bad-step", [(1, 0), (1, 2)]),
        (ROWS, [TOP, [*BOTTOM[:2], (0, 1), *BOTTOM[1:]]], "shared-cell", [(0, 1)]),
        ("A.A\n...", [TOP], "empty-cell", BOTTOM),
        ("A.A\n...", ["AAA", "..."], "empty-cell", BOTTOM),
        ("A..\nA..\nrules: no-touch", [TOP + BOTTOM[::-1]], "touching", [(0, 0), (1, 0)]),
        ("A..\nA..\nrules: no-touch", ["AAA", "AAA"], "touching", [(0, 0), (0, 1), (1, 0)]),
        ("#A#\nA..\nbridges: r2c2", [[(0, 1), (1, 1), (1, 0)]], "bridge-turn", [(1, 1)]),
        ("#A#\nA..\nbridges: r2c2", ["#A#", "AA."], "bridge-turn", [(1, 1)]),
        (
            "#A#\nA..\n#..\nbridges: r2c2",
            [[(0, 1), (1, 1), (2, 1), (2, 2), (1, 2), (1, 1), (1, 0)]],
            "self-crossing",
            [(1, 1)],
        ),
        (ROWS, ["AAA"], "wrong-size", []),
        (ROWS, ["AAA", "BB"], "wrong-size", []),
        (ROWS, ["AAA", "B\x1bB"], "unknown-label", [(1, 1)]),
        (ROWS, ["BBB", "AAA"], "wrong-end", [(0, 0)]),
        (ROWS, ["ABA", "BBB"], "unjoined", [(0, 0), (0, 2)]),
        ("A#A\n...", ["AAA", "AAA"], "on-hole", [(0, 1)]),
        ("AA..\n....\nrules: no-fill", ["AA..", "...A"], "no-drawing", [(1, 3)]),
        ("A.\n.A", ["AA", "AA"], "no-drawing", [(0, 0), (0, 1), (1, 0), (1, 1)]),
    ],
)
def test_a_fault_has_a_code_a_sentence_and_cells(puzzle, answer, fault, cells):
    checked = check(puzzle, answer)
    assert (bool(checked), checked.valid, checked.fault, list(checked.cells)) == (False, False, fault, cells)
    assert checked.message == find_fault(puzzle, answer)
    assert checked.message.isprintable()


@pytest.mark.parametrize("kind", ["plain", "obstacles", "hexes", "warps", "bridges", "warps and bridges"])
def test_grids_against_brute_force(kind):
    """Drawings are marked as they are, and with a cell changed. Their bridges are left blank."""
    dice, verdicts = random.Random(kind), set()
    for seed in range(25):
        if kind in ("plain", "obstacles"):
            puzzle = Puzzle(*oracle.random_board(seed, kind == "obstacles", 20))
        else:
            puzzle = Puzzle(*oracle.random_variant(seed, kind, 12 if kind == "hexes" else 20))
        drawings = oracle.all_drawings(puzzle)
        free = sorted(set(puzzle.cells()).difference(puzzle.bridges, *puzzle.pairs))
        for rules in oracle.RULE_SETS:
            right = oracle.solutions(drawings, *rules)
            fitting = [marks_of(puzzle, paths) for paths in right]
            for paths in right[:2]:
                assert check(puzzle, to_grid(puzzle, paths), Rules(*rules)), (puzzle, paths)
            for paths, _, _ in dice.sample(drawings, min(len(drawings), 3)):
                own = marks_of(puzzle, paths)
                changed = [own | {cell: dice.choice([*puzzle.labels, "."])} for cell in free]
                for marks in own, *dice.sample(changed, min(len(changed), 2)):
                    rows = [
                        [marks.get((row, column)) for column in range(puzzle.width)]
                        for row in range(puzzle.height)
                    ]
                    shown = {cell: mark for cell, mark in marks.items() if mark != "."}
                    verdicts.add(valid := check(puzzle, rows, Rules(*rules)).valid)
                    assert valid == (shown in fitting), (puzzle, rules, rows)
    assert verdicts == {True, False}


def marks_of(puzzle, paths):
    labelled = zip(puzzle.labels, paths, strict=True)
    return {cell: label for label, path in labelled for cell in path if cell not in puzzle.bridges}


def test_only_a_grid_that_hides_a_path_needs_time():
    assert check(ROWS, ["AAA", "BBB"], time_limit=0)
    late = check("A..\nA..", ["AAA", "AAA"], time_limit=0)
    assert (bool(late), late.valid, late.fault) == (False, None, "undecided")
    assert check("A..\nA..\nB.B", ["AAA", "AAA", "B.B"], time_limit=0).fault == "unjoined"


def test_a_board_or_its_json_brings_its_own_answer():
    board = generate("5x5", seed=1)
    assert check(board)
    assert check(board.to_json())
    assert check({"puzzle": ["A.A", "B.B"], "solution": ["AAA", "BBB"]})
    with pytest.raises(FormatError, match="no answer to check"):
        check(ROWS)
    with pytest.raises(FormatError, match="paths such as"):
        check(ROWS, TOP)


def test_a_grid_is_written_so_that_it_reads_back():
    assert to_grid(CROSS, [[(0, 1), (1, 1), (2, 1)], BOTTOM]) == ["#A#", "BBB", "#A#"]
    assert to_grid(WORDS, [BOTTOM]) == [["red", ".", "red"], ["light blue"] * 3]
    dotted = Puzzle(3, 2, ROWS.pairs[:1], ["."], rules=Rules(fill=False))
    assert to_grid(dotted, [TOP]) == ["...", "---"]
    assert check(dotted, to_grid(dotted, [TOP]))
