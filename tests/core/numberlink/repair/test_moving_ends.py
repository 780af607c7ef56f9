"""The repair that keeps the number of pairs, and the command and request for both kinds."""

import json
import sys
import time
from dataclasses import replace

import pytest

import oracle
from pathpairs import repair
from pathpairs.cli import main
from pathpairs.errors import LimitError, PuzzleError
from pathpairs.numberlink.formats.json_form import puzzle_from_json, puzzle_to_json
from pathpairs.numberlink.puzzle import DEFAULT_RULES, Puzzle, Rules
from pathpairs.numberlink.reading import read_puzzles
from pathpairs.numberlink.repair import KEEPS, moving_ends
from pathpairs.numberlink.repair.result import ends_kept, pairs_kept
from pathpairs.numberlink.solve import search
from pathpairs.support.steps import finish
from pathpairs.worker import run

LOOSE = read_puzzles("..1...\n2.2...\n3.....\n3...4.\n...41.\n.5.5..")[0].puzzle


@pytest.fixture(autouse=True)
def counted_steps(monkeypatch):
    """Every clock stands still, so counted steps end these repairs and a busy machine cannot change them."""
    for name, module in list(sys.modules.items()):
        for clock in ("monotonic", "perf_counter", "process_time"):
            if name.startswith("pathpairs.") and vars(module).get(clock) is getattr(time, clock):
                monkeypatch.setattr(module, clock, lambda: 0.0)
    monkeypatch.setattr(moving_ends, "_FRUITLESS_ROUNDS", 2)
    monkeypatch.setattr(moving_ends, "_CLIMB_NUDGES", 30)


@pytest.mark.parametrize("rules", [DEFAULT_RULES, Rules(fill=False), Rules(False, False)], ids=str)
def test_brute_force_agrees_that_every_repair_is_unique(rules):
    moved = 0
    for seed in range(40):
        puzzle = Puzzle(*oracle.random_board(seed, obstacles=seed % 2, most_cells=20))
        if len(oracle.solutions(oracle.all_drawings(puzzle), rules.fill, rules.touch)) < 2:
            continue
        repaired = repair(puzzle, rules, keep="pairs")
        drawings = oracle.all_drawings(repaired.puzzle)
        assert oracle.solutions(drawings, rules.fill, rules.touch) == [repaired.solution]
        assert repaired.puzzle.holes == puzzle.holes
        moved += len(repaired.puzzle.pairs) == len(puzzle.pairs)
    assert moved > 0


def test_the_pairs_the_labels_the_title_and_most_ends_stay():
    puzzle = replace(LOOSE, title="Mine", author="Me")
    after = repair(puzzle, keep="pairs").puzzle
    assert (after.labels, after.title, after.author) == (puzzle.labels, "Mine", "Me")
    assert 5 <= ends_kept(puzzle, after) < 10
    for label, pair in zip(puzzle.labels, puzzle.pairs, strict=True):
        assert pair not in after.pairs or after.labels[after.pairs.index(pair)] == label


def test_a_pair_counts_as_kept_only_if_its_ends_are_still_each_others():
    before, after = (read_puzzles(text)[0].puzzle for text in ("A.A\nB.B\nC.C", "A.B\nA.B\nD.D"))
    assert (pairs_kept(before, after), ends_kept(before, after)) == (1, 6)


@pytest.mark.parametrize("keep", KEEPS)
def test_pairs_stay_together_and_the_command_says_how_many(keep, tmp_path, capsys):
    together = pairs_kept(LOOSE, repair(LOOSE, keep=keep).puzzle)
    assert together >= 2
    file = tmp_path / "loose.json"
    file.write_text(json.dumps(puzzle_to_json(LOOSE)))
    assert main(["repair", str(file), "--keep", keep]) == 0
    assert f"{together} of 5 pairs kept together" in capsys.readouterr().out


def test_moving_ends_also_mends_a_puzzle_with_no_solution():
    repaired = repair(read_puzzles("A..B\n....\nB..A")[0].puzzle, keep="pairs")
    assert finish(search(repaired.puzzle)) == [repaired.solution]


def test_a_board_that_no_paths_can_fill_is_refused():
    with pytest.raises(PuzzleError, match="no solution"):
        repair(Puzzle(4, 1, [((0, 0), (0, 1))], holes=[(0, 2)]), keep="pairs")


@pytest.mark.parametrize("keep", KEEPS)
def test_no_time_is_an_error_and_never_an_unproved_puzzle(keep):
    with pytest.raises(LimitError, match="within 0 s"):
        repair(LOOSE, keep=keep, time_limit=0)


def test_an_unknown_kind_is_named():
    with pytest.raises(PuzzleError, match="ends or pairs, not walls"):
        repair(LOOSE, keep="walls")


@pytest.mark.parametrize("keep", KEEPS)
def test_the_command_prints_a_puzzle_with_its_only_solution(keep, tmp_path, capsys):
    file = tmp_path / "loose.json"
    file.write_text(json.dumps(puzzle_to_json(LOOSE)))
    assert main(["repair", str(file), "--keep", keep, "--no-fill", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    after = puzzle_from_json(printed)
    assert json.loads(json.dumps(finish(search(after.under(Rules(fill=False)))))) == [printed["solution"]]
    assert (ends_kept(LOOSE, after) == 10) == (keep == "ends")


def test_the_page_is_sent_the_best_so_far():
    params = {"puzzle": puzzle_to_json(LOOSE), "mode": "pairs"}
    *working, last = map(json.loads, run(json.dumps({"op": "repair.run", "params": params})))
    assert last["result"]["pairs_gained"] == 0
    first = next(reply["progress"] for reply in working if "progress" in reply)
    assert len(finish(search(puzzle_from_json(first["puzzle"])))) == 1


@pytest.mark.parametrize("keep", KEEPS)
@pytest.mark.parametrize(
    "feature",
    [{"grid": "hex"}, {"warps": [((1, 0), (1, 4))]}, {"bridges": [(2, 2)]}],
    ids=lambda each: next(iter(each)),
)
def test_a_variant_keeps_its_feature(feature, keep):
    puzzle, rules = (
        Puzzle(5, 5, [((0, 2), (4, 2)), ((2, 0), (2, 4 if "bridges" in feature else 1))], **feature),
        Rules(fill=False),
    )
    repaired = repair(puzzle, rules, keep=keep)
    assert finish(search(repaired.puzzle.under(rules))) == [repaired.solution]
    assert all(getattr(repaired.puzzle, key) == getattr(puzzle, key) for key in feature)
