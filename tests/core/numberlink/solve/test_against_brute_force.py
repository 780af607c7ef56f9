"""Seeded small boards, on which the engine must agree with a list of every drawing."""

import random
from functools import cache, partial
from itertools import islice, pairwise

import pytest

import oracle
from pathpairs import solve
from pathpairs.numberlink.puzzle import Puzzle, Rules
from pathpairs.numberlink.solve import search
from pathpairs.numberlink.solve.collector import Collector
from pathpairs.numberlink.solve.square import search as grid_search
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.strategies import sides as sides_module
from pathpairs.numberlink.solve.square.strategies.exhaustive import direct, taut
from pathpairs.numberlink.solve.square.strategies.finding import nested, reroute, vary
from pathpairs.numberlink.solve.square.strategies.learn import learn
from pathpairs.numberlink.solve.square.strategies.sides import sides
from pathpairs.numberlink.solve.square.topology.cuts import Plane
from pathpairs.numberlink.solve.square.topology.layouts import LayoutSearch
from pathpairs.support.steps import finish

BOARDS = 200

each_rule_set = pytest.mark.parametrize("rules", [Rules(*switches) for switches in oracle.RULE_SETS], ids=str)
with_and_without_obstacles = pytest.mark.parametrize("obstacles", [False, True], ids=["plain", "obstacles"])


@cache
def board(seed, obstacles):
    puzzle = Puzzle(*oracle.random_board(seed, obstacles))
    return puzzle, oracle.all_drawings(puzzle)


def cases(rules, obstacles, count=BOARDS):
    for seed in range(count):
        puzzle, drawings = board(seed, obstacles)
        yield puzzle, oracle.solutions(drawings, rules.fill, rules.touch)


def collect_with(strategy, puzzle, rules, *extra, most=2, steps=None):
    collector, grid = Collector(puzzle.under(rules), most), Grid(puzzle)
    for _ in islice(collector.follow(strategy(grid, rules, *extra), grid.solution), steps):
        pass
    return collector


@each_rule_set
@with_and_without_obstacles
@pytest.mark.usefixtures("either_way")
def test_the_whole_solver(rules, obstacles):
    verdicts = set()
    for seed, (puzzle, expected) in enumerate(cases(rules, obstacles, BOARDS // 2)):
        result, drawings = solve(puzzle, rules, time_limit=600), board(seed, obstacles)[1]
        clean = oracle.solutions(drawings, fill=True, touch=False)
        assert result.verdict == oracle.verdict(expected), puzzle
        assert len(set(result.solutions)) == min(len(expected), 2)
        assert set(result.solutions) <= set(expected)
        assert result.clean == oracle.verdict(clean), puzzle
        assert not clean or result.solutions[0] in clean
        if not expected:
            one_switch = Rules(not rules.fill, rules.touch), Rules(rules.fill, not rules.touch)
            helpful = {other for other in one_switch if oracle.solutions(drawings, other.fill, other.touch)}
            assert set(result.solvable_with) == helpful, puzzle
        verdicts.add(result.verdict)
    assert {"none", "unique"} <= verdicts


@each_rule_set
@with_and_without_obstacles
@pytest.mark.parametrize("strategy", [direct, sides, learn])
def test_an_exhaustive_strategy_alone_finds_every_solution(strategy, rules, obstacles):
    assert_finds_every_solution(strategy, rules, obstacles)


@with_and_without_obstacles
@pytest.mark.parametrize("strategy", [sides, learn])
def test_so_it_does_with_the_fill_in_doubt(strategy, obstacles):
    assert_finds_every_solution(partial(strategy, is_fill_in_doubt=True), Rules(), obstacles)


def assert_finds_every_solution(strategy, rules, obstacles):
    for puzzle, expected in cases(rules, obstacles):
        few = len(expected) < 12
        collector = collect_with(strategy, puzzle, rules, most=12 if few else 2)
        assert collector.verdict == oracle.verdict(expected), puzzle
        assert set(collector.solutions) == set(expected) if few else set(collector.solutions) < set(expected)


@each_rule_set
@with_and_without_obstacles
def test_taut_alone_is_right_whenever_it_decides(rules, obstacles):
    collectors = [
        (collect_with(taut, puzzle, rules), expected) for puzzle, expected in cases(rules, obstacles)
    ]
    decided = [(collector, expected) for collector, expected in collectors if collector.is_over]
    assert len(decided) > 30
    for collector, expected in decided:
        assert collector.verdict == oracle.verdict(expected), collector.puzzle


@pytest.mark.parametrize("rules", [Rules(True, True), Rules(False, True), Rules(False, False)], ids=str)
@with_and_without_obstacles
def test_the_finders_alone_find_most_second_solutions_and_prove_nothing(rules, obstacles):
    ambiguous = rerouted = varied = 0
    for puzzle, expected in cases(rules, obstacles, BOARDS // 2):
        collectors = [collect_with(reroute, puzzle, rules, steps=80)]
        if expected:
            collectors.append(collect_with(vary, puzzle, rules, Grid(puzzle).drawing(expected[0])))
        for collector in collectors:
            assert not collector.is_exhausted
            assert set(collector.solutions) <= set(expected)
        if len(expected) > 1:
            ambiguous += 1
            rerouted += collectors[0].verdict == "multiple"
            varied += bool(collectors[1].solutions)
    assert min(rerouted, varied) > ambiguous * 0.7


@with_and_without_obstacles
def test_nested_alone_finds_every_solution_with_no_hairpin_and_proves_nothing(obstacles):
    ring = Puzzle(4, 3, [((1, 1), (1, 2)), ((2, 1), (2, 2))])
    assert collect_with(nested, ring, Rules()).solutions
    assert solve(ring).clean == "none"
    for puzzle, expected in cases(Rules(), obstacles):
        wanted = {paths for paths in expected if not any(has_hairpin(puzzle, path) for path in paths)}
        collector = collect_with(nested, puzzle, Rules(), most=len(expected) + 1)
        assert wanted <= set(collector.solutions) <= set(expected), puzzle
        assert not collector.is_exhausted


def has_hairpin(puzzle, path):
    return any(later in puzzle.neighbours(cell) for cell, later in zip(path, path[3:], strict=False))


@with_and_without_obstacles
def test_every_drawing_has_one_of_the_layouts(obstacles):
    for puzzle, drawings in cases(Rules(fill=False, touch=True), obstacles):
        geometry = Plane(Grid(puzzle))
        layouts = [layout for layout in LayoutSearch(geometry, finish(geometry.cuts())).layouts() if layout]
        for paths in drawings[::7]:
            assert [*layout_of(puzzle, paths), 0] in layouts, puzzle


def layout_of(puzzle, paths):
    """For each end, which other lines pass an odd number of times above its top left corner."""

    def passes_above(path, row, column):
        steps = pairwise(path)
        return sum(a[0] == b[0] < row and max(a[1], b[1]) == column for a, b in steps) % 2

    return [
        sum(passes_above(path, *end) << other for other, path in enumerate(paths) if other != owner)
        for owner, pair in enumerate(puzzle.pairs)
        for end in pair
    ]


def test_the_limits_on_memory_and_patience_lose_no_solution(monkeypatch):
    monkeypatch.setattr(grid_search, "_MOST_STACKED_PAINT_BITS", 0)
    monkeypatch.setattr(sides_module, "_MOST_PUT_OFF", 1)
    monkeypatch.setattr(sides_module, "_FIRST_ALLOWANCE", 1)
    for puzzle, expected in cases(Rules(), obstacles=True):
        if len(expected) < 12:
            assert set(collect_with(sides, puzzle, Rules(), most=12).solutions) == set(expected), puzzle


@each_rule_set
@with_and_without_obstacles
@pytest.mark.usefixtures("either_way")
def test_completing_drawn_paths(rules, obstacles):
    dice = random.Random(1)
    for seed, (puzzle, expected) in enumerate(cases(rules, obstacles, BOARDS // 2)):
        if not (drawings := board(seed, obstacles)[1]):
            continue
        drawn = []
        for path in dice.choice(drawings)[0]:
            head = dice.randint(1, len(path))
            tail = dice.randint(0, len(path) - head)
            drawn += [path[:head]] + ([path[::-1][:tail]] if tail else [])
        fitting = [paths for paths in expected if all(starts_a_line(part, paths) for part in drawn)]
        found = finish(search(puzzle.under(rules), drawn))
        assert len(found) == min(len(fitting), 2), (puzzle, drawn)
        assert set(found) <= set(fitting)


def starts_a_line(part, paths):
    return any(part in (path[: len(part)], path[::-1][: len(part)]) for path in paths)
