import pytest

import oracle
from pathpairs.errors import PuzzleError
from pathpairs.numberlink.puzzle import CLEAN, Puzzle, Rules
from pathpairs.numberlink.reading import read_puzzles
from pathpairs.numberlink.repair import repair_steps
from pathpairs.numberlink.solve import search
from pathpairs.support.steps import finish
from tools.built_data.examples import example_puzzles


def grid(text):
    return read_puzzles(text.replace(" ", "\n"))[0].puzzle


def answers(puzzle, rules):
    return oracle.solutions(oracle.all_drawings(puzzle), rules.fill, rules.touch)


def steps_of(solution):
    return {frozenset(path[at : at + 2]) for path in solution for at in range(len(path) - 1)}


# Boards this small hardly ever have two clean answers, so that rule set is not here.
@pytest.mark.parametrize("rules", [Rules(), Rules(fill=False), Rules(False, False)], ids=str)
def test_brute_force_agrees_that_every_repair_is_unique(rules):
    repaired = 0
    for seed in range(300):
        puzzle = Puzzle(*oracle.random_board(seed, obstacles=seed % 2, most_cells=20))
        found = answers(puzzle, rules)
        if len(found) < 2:
            continue
        repair = finish(repair_steps(puzzle.under(rules), found[-1]))
        assert answers(repair.puzzle, rules) == [repair.solution]
        assert {end for pair in puzzle.pairs for end in pair} <= {
            end for pair in repair.puzzle.pairs for end in pair
        }
        assert len(steps_of(found[-1]) - steps_of(repair.solution)) <= len(repair.puzzle.pairs) - len(
            puzzle.pairs
        )
        repaired += 1
    assert repaired > 0


def test_one_more_pair_is_enough_when_there_are_two_answers():
    repair = finish(repair_steps(grid("1.. ... ..1")))
    assert (repair.puzzle.labels, repair.puzzle.walls) == (("1", "2"), ())


@pytest.mark.parametrize("text", ["..... .C.C. ..BA. ..... AB...", "C.... ...A. ..CB. ..B.. A...."])
def test_keeps_the_clean_answer(text):
    puzzle = grid(text)
    [clean] = answers(puzzle, CLEAN)
    repair = finish(repair_steps(puzzle))
    assert repair.puzzle != puzzle
    assert steps_of(repair.solution) <= steps_of(clean)


def test_a_wall_stands_in_when_no_path_can_be_cut():
    repair = finish(repair_steps(grid("A. .A").under(Rules(fill=False))))
    assert (len(repair.puzzle.pairs), len(repair.puzzle.walls)) == (1, 1)


def test_a_repair_made_in_a_hurry_is_proved_all_the_same(monkeypatch):
    monkeypatch.setattr("pathpairs.numberlink.repair.adding_pairs._CHOOSING_SECONDS", -1)
    repair = finish(repair_steps(grid("A......A" + " ........" * 7)))
    assert len(repair.puzzle.pairs) > 9
    assert finish(search(repair.puzzle)) == [repair.solution]


def test_a_unique_puzzle_is_left_alone():
    assert finish(repair_steps(grid("A.A B.B"))).puzzle == grid("A.A B.B")


def test_refuses_what_has_no_answer_to_keep():
    with pytest.raises(PuzzleError, match="no solution"):
        finish(repair_steps(grid("AB BA")))
    with pytest.raises(PuzzleError, match="not a solution"):
        finish(repair_steps(grid("AA .."), (((0, 0), (0, 1)),)))


def test_the_examples_are_what_their_names_say():
    counts = {name: len(finish(search(puzzle, most=3))) for name, puzzle in example_puzzles().items()}
    assert (counts.pop("Two answers"), counts.pop("No answer")) == (2, 0)
    assert list(counts.values()) == [1, 1, 1, 1]
