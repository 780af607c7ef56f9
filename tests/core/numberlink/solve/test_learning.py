"""The SAT solver: its clauses against brute force, the boards that need it, and its manners."""

import gc
import os
import pickle
import random
import signal
import sys
from itertools import combinations, islice, pairwise
from threading import Timer
from time import process_time

import pytest

import oracle
from pathpairs import Puzzle, Rules, generate, read, solve, solve_steps
from pathpairs.numberlink.solve import completing, reports
from pathpairs.numberlink.solve.choosing import engine_for
from pathpairs.numberlink.solve.collector import Collector
from pathpairs.numberlink.solve.sat import formula, paths
from pathpairs.numberlink.solve.sat.learning import learn_exactly
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.search import GridSearch
from pathpairs.numberlink.solve.square.strategies.learn import SquareEncoder
from pathpairs.numberlink.style import TAUT
from pathpairs.support.steps import finish

FAILS_IN_A_CORNER = (
    ".......C../.........C/...D..A.../........../.E....A.D./..B......./......B.../..E......./.........."
).replace("/", "\n")


def edges(solution):
    return {frozenset(step) for path in solution for step in pairwise(path)}


def verdict_within(steps, puzzle):
    *_, last = filter(None, islice(reports(puzzle, 600), steps))
    return last.verdict


@pytest.mark.parametrize("kind", ["plain", "hexes", "warps and bridges"])
@pytest.mark.parametrize("search", ["learn", "direct"])
def test_it_lists_the_solutions_with_some_edges_drawn_and_others_shut(search, kind):
    dice, counts = random.Random(kind), set()
    for seed in range(30):
        board = (
            oracle.random_board(seed, seed % 2, 16)
            if kind == "plain"
            else oracle.random_variant(seed, kind, 12)
        )
        puzzle = Puzzle(*board)
        engine, drawings = finish(engine_for(puzzle)), oracle.all_drawings(puzzle)
        steps = [
            (cell, other) for cell in puzzle.cells() for other in puzzle.neighbours(cell) if cell < other
        ]
        some = dice.sample(steps, min(len(steps), dice.randrange(4)))
        drawn, shut = some[::2], some[1::2]
        for switches in oracle.RULE_SETS:
            collector = Collector(puzzle.under(Rules(*switches)), most=10**6)
            strategy = getattr(engine, search)(Rules(*switches), *map(engine.grid.drawing, (drawn, shut)))
            list(collector.follow(strategy, engine.grid.solution))
            found, expected = (
                {each for each in solutions if edges(drawn) <= edges(each) and not edges(shut) & edges(each)}
                for solutions in (collector.solutions, oracle.solutions(drawings, *switches))
            )
            assert (collector.is_exhausted, found) == (True, expected), (puzzle, switches, drawn, shut)
            counts.add(min(len(found), 2))
    assert counts == {0, 1, 2}


@pytest.mark.parametrize("seed", range(6))
def test_it_finds_the_taut_drawings_that_the_engine_finds(seed):
    """Leaving a pair out loosens the board, so that there are several."""
    puzzle = generate((8, 8), difficulty="tricky", seed=seed).puzzle
    grid = Grid(Puzzle(8, 8, puzzle.pairs[1:]))
    learnt, searched = (
        {grid.solution(drawing) for drawing in drawings if drawing}
        for drawings in (learn_exactly(SquareEncoder(grid), TAUT, [], []), GridSearch(grid, TAUT).drawings())
    )
    assert learnt >= searched != set()
    # Any other is a drawing whose corners rest on a stray loop.
    assert all(grid.has_slack(grid.drawing(each)) for each in learnt - searched)


def test_a_list_that_is_cut_short_proves_nothing(monkeypatch):
    engine, rules = finish(engine_for(read("A..\n...\n..A"))), Rules(fill=False)
    assert finish(engine.learn(rules, [], [])) is True
    monkeypatch.setattr(paths, "_MOST_DRAWINGS", 3)
    assert finish(engine.learn(rules, [], [])) is False
    monkeypatch.setitem(sys.modules, "pysat.solvers", None)
    assert list(engine.learn(rules, [], [])) == []
    assert finish(engine.learn(rules, [], [])) is False


def test_a_board_that_fails_in_one_corner_takes_few_steps():
    assert verdict_within(2000, read(FAILS_IN_A_CORNER)) == "none"


@pytest.mark.parametrize(("width", "verdict"), [(25, "unique"), (24, "multiple")])
def test_a_warp_that_would_leave_an_odd_number_of_cells_is_ruled_out(width, verdict):
    rows = [((row, 0), (row, width - 1)) for row in range(22)]
    assert verdict_within(2000, Puzzle(width, 22, rows, warps=[rows[7]])) == verdict


def test_a_second_solution_is_found_among_a_few_neighbouring_paths():
    rows = [((row, 0), (row, 19)) for row in range(20)]
    collector = Collector(Puzzle(20, 20, rows[:-1]))
    collector.offer(solve(collector.puzzle).solutions[0])
    assert any(collector.is_over for _ in islice(completing.regroup(collector), 20_000))
    assert not collector.is_exhausted


def too_many_pigeons():
    pigeons = formula.Formula()
    sits = [[pigeons.variable() for _ in range(14)] for _ in range(15)]
    for holes in sits:
        pigeons.require(holes)
    for one, other in combinations(sits, 2):
        for here, there in zip(one, other, strict=True):
            pigeons.require((-here, -there))
    return pigeons


@pytest.mark.skipif(os.name == "nt", reason="it sends itself a signal")
def test_an_endless_search_pauses_and_leaves_ctrl_c_to_python():
    solving, give_up = too_many_pigeons().solve(), process_time() + 20
    assert len(list(islice(solving, 20))) == 20
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        any(process_time() > give_up for _ in solving)
    signal.signal(signal.SIGINT, before)


def test_a_dropped_search_frees_its_solver_at_once(monkeypatch):
    open_solvers, start = [], formula.Formula.__init__
    monkeypatch.setattr(formula.Formula, "__init__", lambda new: open_solvers.append(new) or start(new))
    monkeypatch.setattr(formula.Formula, "close", lambda old: open_solvers.remove(old))
    solving = solve_steps(read(FAILS_IN_A_CORNER))
    while not open_solvers:
        next(solving)
    gc.disable()
    del solving
    left = open_solvers[:]
    gc.enable()
    assert left == []


def test_its_results_repeat_and_can_be_pickled():
    first, second = (solve(FAILS_IN_A_CORNER, Rules(fill=False)) for _ in range(2))
    assert pickle.loads(pickle.dumps(first)) == second
