"""The learning search by itself, and on boards large enough for it to learn something."""

import random
from itertools import combinations, islice, product

import pytest

from pathpairs import Puzzle, generate, read, solve_steps
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.learning import search
from pathpairs.numberlink.solve.square.learning.drawings import learnt_drawings
from pathpairs.numberlink.solve.square.learning.propagation import GIVEN, Propagator
from pathpairs.numberlink.solve.square.search import GridSearch
from pathpairs.numberlink.style import TAUT


@pytest.fixture
def forgetful(monkeypatch):
    monkeypatch.setattr(search, "_FAILURES_BETWEEN_RESTARTS", 5)
    monkeypatch.setattr(search, "_MOST_KEPT", 30)
    monkeypatch.setattr(search, "_FAVOURITES", 3)


def models_of(known, unknowns):
    for is_decided in search.LearningSearch(known, {}, unknowns[::3]).models():
        if is_decided:
            model = tuple(fact if known.holds[fact] else fact ^ 1 for fact in unknowns)
            yield model
            known.go_back_to(GIVEN)
            known.forbid(*model)


@pytest.mark.usefixtures("forgetful")
def test_it_lists_exactly_the_models_of_random_constraints():
    counts = set()
    for seed in range(60):
        dice, known = random.Random(seed), Propagator()
        unknowns = [known.new_fact() for _ in range(9)]
        sizes = [6, *dice.choices(range(2, 6), (1, 6, 6, 3), k=dice.randint(20, 60))]
        limited, *nogoods = [{fact ^ dice.randrange(2) for fact in dice.sample(unknowns, n)} for n in sizes]
        known.limit(sorted(limited), 3)
        for nogood in nogoods:
            known.forbid(*nogood)
        expected = [
            model
            for model in product(*[(fact, fact ^ 1) for fact in unknowns])
            if len(limited.intersection(model)) <= 3 and not any(n.issubset(model) for n in nogoods)
        ]
        assert sorted(models_of(known, unknowns)) == expected
        counts.add(min(len(expected), 2))
    assert counts == {0, 1, 2}


@pytest.mark.parametrize(("pigeons", "count"), [(5, 120), (6, 0)])
@pytest.mark.usefixtures("forgetful")
def test_pigeons_in_five_holes(pigeons, count):
    known = Propagator()
    sits = [[known.new_fact() for _ in range(5)] for _ in range(pigeons)]
    for holes in sits:
        known.forbid(*[fact ^ 1 for fact in holes])
    for one, other in combinations(sits, 2):
        for both in zip(one, other, strict=True):
            known.forbid(*both)
    assert len(list(models_of(known, [fact for holes in sits for fact in holes]))) == count


@pytest.mark.parametrize("seed", range(6))
def test_it_finds_the_taut_drawings_that_the_engine_finds(seed):
    """Leaving a pair out loosens the board, so that there are several."""
    puzzle = generate((8, 8), difficulty="tricky", seed=seed).puzzle
    grid = Grid(Puzzle(8, 8, puzzle.pairs[1:]))
    learnt, searched = (
        {grid.solution(drawing) for drawing in drawings if drawing}
        for drawings in (learnt_drawings(grid, TAUT), GridSearch(grid, TAUT).drawings())
    )
    assert learnt >= searched != set()
    # Any other is a drawing whose corners rest on a stray loop.
    assert all(grid.has_slack(grid.drawing(paths)) for paths in learnt - searched)


def test_a_board_that_fails_in_one_corner_takes_few_steps():
    rows = (
        ".......C../.........C/...D..A.../........../.E....A.D./..B......./......B.../..E......./.........."
    )
    reports = filter(None, islice(solve_steps(read(rows.replace("/", "\n"))), 2000))
    assert any(report.verdict == "none" for report in reports)
