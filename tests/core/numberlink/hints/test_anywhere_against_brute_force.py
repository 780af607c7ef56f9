"""Hints, checks and reveals for random segments and marks, judged by the list of every solution."""

import json
import random
import re
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

import oracle
import pathpairs
from pathpairs import find_fault
from pathpairs.errors import PuzzleError
from pathpairs.numberlink.check import strictest_rules
from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.hints.chains import clash_as_drawn, clash_now
from pathpairs.numberlink.hints.completions import by_the_solver, edge_by_edge
from pathpairs.numberlink.hints.drawing import read_drawing
from pathpairs.numberlink.hints.inference import GIVEN, Clash, Inference
from pathpairs.numberlink.puzzle import Puzzle, Rules
from pathpairs.support.steps import finish
from pathpairs.worker import run

SEEDS = range(14)
KINDS = ["plain", "walls", "bridges", "warps", "hexes"]
every_kind = pytest.mark.parametrize("kind", KINDS)
every_rule_set = pytest.mark.parametrize(
    "rules",
    [Rules(*switches) for switches in oracle.RULE_SETS],
    ids=lambda rules: f"{rules.fill}-{rules.touch}",
)


def edge(cells):
    return tuple(sorted(map(tuple, cells)))


def edges(paths):
    return {edge(step) for path in paths for step in pairwise(path)}


def all_edges(puzzle):
    return sorted({edge((cell, other)) for cell in puzzle.cells() for other in puzzle.neighbours(cell)})


def blank_board(kind, dice):
    width, height = dice.choice([(4, 3), (3, 4)] if kind in ("hexes", "warps") else [(4, 4), (5, 3), (4, 5)])
    board = Puzzle(width, height, (((0, 0), (0, 1)),), grid="hex" if kind == "hexes" else "square")
    if kind == "bridges":
        return replace(
            board, bridges={(dice.randint(1, height - 2), dice.randint(1, width - 2)) for _ in "ab"}
        )
    if kind == "warps":
        row, column = dice.randrange(height), dice.randrange(width)
        return replace(board, warps=(((row, 0), (row, width - 1)), ((0, column), (height - 1, column))))
    if kind == "walls":
        return replace(board, walls=dice.sample(all_edges(board), 2), holes=((dice.randint(1, 2), 2),))
    return board


@cache
def small_board(kind, seed):
    """A puzzle cut from random walks, mostly clear of themselves, and every way to join its pairs."""
    dice = random.Random(f"{kind} {seed}")
    board = blank_board(kind, dice)
    around, pairs = board.geometry.node_neighbours, []
    for _ in range(200):
        free, pairs = board.geometry.nodes(), []
        for start in dice.sample(free, len(free)):
            path = [start] * (start in free)
            while path and len(path) < 8:
                steps = [node for node in around(path[-1]) if node in free and node not in path]
                steps = [node for node in steps if seed % 3 == 0 or not set(around(node)) & set(path[:-1])]
                if not steps:
                    break
                path.append(dice.choice(steps))
            if len(path) > 2 and not {path[0][:2], path[-1][:2]} & set(board.bridges):
                free = [node for node in free if node not in path]
                pairs.append((path[0][:2], path[-1][:2]))
        if len(free) <= (seed % 5 == 4) and len(pairs) > 1:
            break
    puzzle = replace(board, pairs=pairs, labels=())
    return puzzle, list(joinings(puzzle, {(*end, 0) for pair in pairs for end in pair}, ()))


def joinings(puzzle, used, paths):
    def routes(path, goal):
        for node in puzzle.geometry.node_neighbours(path[-1]):
            if node == goal:
                yield used | set(path), tuple(node[:2] for node in (*path, goal))
            elif node not in used and node not in path:
                yield from routes((*path, node), goal)

    if len(paths) == len(puzzle.pairs):
        yield paths
        return
    first, last = puzzle.pairs[len(paths)]
    for now_used, path in routes(((*first, 0),), (*last, 0)):
        yield from joinings(puzzle, now_used, (*paths, path))


def scribbles(kind, rules):
    """(puzzle, the edges of each solution, drawn edges, marks): right for the most part, with a few slips."""
    for seed in SEEDS:
        puzzle, drawings = small_board(kind, seed)
        solutions = [edges(paths) for paths in drawings if not find_fault(puzzle, paths, rules)]
        if not solutions:
            continue
        dice = random.Random(f"{seed} {rules}")
        guide, share, slips = (
            dice.choice(solutions),
            dice.choice((0, 0.2, 0.5)),
            (0, 0.1, 0.25, 0.25)[seed % 4],
        )
        drawn, marks = set(), set()
        for step in dice.sample(all_edges(puzzle), len(all_edges(puzzle))):
            is_slip = dice.random() < slips
            if is_slip or dice.random() < share:
                chosen = drawn if (step in guide) != is_slip else marks
                chosen.add(step)
                try:
                    finish(read_drawing(puzzle, drawn, marks))
                except PuzzleError:
                    chosen.remove(step)
        yield puzzle, solutions, drawn, marks


def ask(op, puzzle, rules, drawn, marks, **more):
    params = {
        "puzzle": puzzle_to_json(puzzle),
        "rules": vars(rules),
        "drawn": sorted(drawn),
        "marks": sorted(marks),
    }
    *_, reply = run(json.dumps({"op": f"hints.{op}", "params": params | more}))
    return json.loads(reply)["result"]


def pointing(template):
    """As a page says it."""
    return re.sub(r"ath {\d+}", "he green path", re.sub(r"\[([^|]*)\|[^]]*]", r"\1", template))


def check_the_clash(puzzle, hint, drawn, marks, solutions):
    """Each move of a take-back is forced, in its turn, and the last leaves a clash that is plain to see."""
    if not hint["cases"]:
        return
    rules = puzzle.rules
    if hint["premise"]:
        rules = strictest_rules(puzzle, tuple(finish(read_drawing(puzzle, solutions[0])).paths()))
    anyway, moves = list(map(edge, hint["moves"])), list(map(edge, hint["cases"][0]["moves"]))
    assert any(set(anyway) <= solution for solution in solutions)
    drawing = finish(read_drawing(puzzle, drawn, marks))
    inference, left = Inference(drawing, rules), [drawing.graph.edge_numbers[move] for move in anyway + moves]
    try:
        finish(inference.take_in())
        while left:
            move = next(move for move in left if move in inference.forced)
            left.remove(move)
            inference.decide(move, True, GIVEN)
    except Clash:
        return
    assert clash_now(inference)


def fitting(solutions, drawn, marks):
    return [solution for solution in solutions if drawn <= solution and not marks & solution]


@every_kind
@every_rule_set
def test_every_hint_is_true_and_following_them_solves_the_board(kind, rules):
    kinds = set()
    for puzzle, solutions, drawn, marks in scribbles(kind, rules):
        known = None
        while (hint := ask("explain", puzzle, rules, drawn, marks, known=known))["kind"] != "solved":
            kinds.add(hint["kind"])
            known, possible, move = (
                hint["known"],
                fitting(solutions, drawn, marks),
                set(map(edge, hint["edges"])),
            )
            assert (hint["kind"] in ("step", "edge")) == bool(possible)
            assert hint["premise"] is None or len(solutions) == 1
            assert bool(hint["premise"]) == ("just one solution" in hint["say"]["premise"])
            for sentence in (*hint["say"].values(), *(case["say"] for case in hint["cases"])):
                assert len(pointing(sentence)) <= 140
                assert not re.search(r"row \d|\b[Nn]ot\b.*\bno\b", pointing(sentence))
            for case in hint["cases"]:
                assert [move for leg in case["legs"] for move in leg["moves"]] == case["moves"]
                assert all(len(leg["moves"]) <= 6 for leg in case["legs"])
            if possible:
                agreeing = [move <= solution for solution in possible]
                assert all(agreeing) if hint["source"] == "deduction" else any(agreeing)
                assert (" must " in hint["say"]["move"]) == (hint["source"] == "deduction")
                for case in hint["cases"]:
                    assert all((edge(case["edge"]) in each) != case["is_drawn"] for each in possible)
                    assert case["cells"]
                    assert bool(case["moves"]) == ("force moves" in case["say"])
                assert not any(edge(closed) in each for closed in hint["ruled_out"] for each in possible)
                assert not move & drawn
                if hint["say"]["look"].startswith("Look at path") and not hint["cases"]:
                    assert hint["look"] == hint["cells"][:1], "the end that is ringed is the one that moves"
                assert (hint["cells"], len(move)) == (hint["edges"][0], len(hint["edges"]))
                drawn |= move
            else:
                assert re.findall(r"{(\d+)}", hint["say"]["move"]) == [str(hint["pair"])] * (
                    hint["pair"] is not None
                )
                check_the_clash(puzzle.under(rules), hint, drawn, marks, solutions)
                assert move <= (marks if hint["kind"] == "unmark" else drawn)
                assert len(solutions) > 1 or (edge(hint["edges"][0]) in solutions[0]) == (
                    hint["kind"] == "unmark"
                )
                drawn, marks = drawn - move, marks - move
        assert drawn in solutions
    assert "step" in kinds
    assert kinds & {"retract", "unmark"}


@every_kind
@every_rule_set
@pytest.mark.usefixtures("either_way")
def test_each_way_to_check_a_drawing_agrees(kind, rules):
    for puzzle, solutions, drawn, marks in scribbles(kind, rules):
        possible = fitting(solutions, drawn, marks)
        assert ask("check", puzzle, rules, drawn, marks)["answer"] == ("yes" if possible else "no")
        drawing = finish(read_drawing(puzzle.under(rules), drawn, marks))
        searches = [edge_by_edge(drawing, rules)]
        if refutation := finish(clash_as_drawn(Inference(drawing, rules))):
            given = {edge(drawing.graph.cells_of_edge(fact.edge)) for fact in refutation.facts}
            assert not fitting(solutions, drawn & given, marks & given), "a clash rests on what it lists"
        else:
            searches.append(by_the_solver(drawing))
        for found in map(finish, searches):
            assert found is None or (edges(found[0]) in possible if found else not possible)


@every_kind
@every_rule_set
def test_what_is_obvious_is_in_every_solution_and_leaves_only_a_real_idea(kind, rules):
    for puzzle, solutions, drawn, marks in scribbles(kind, rules):
        found, possible = ask("obvious", puzzle, rules, drawn, marks), fitting(solutions, drawn, marks)
        assert (found["edges"] is not None) == bool(possible)
        if possible:
            drawn |= set(map(edge, found["edges"]))
            assert fitting(solutions, drawn, marks) == possible
            assert len(solutions) == 1 or not found["premise"]
            assert ask("obvious", puzzle, rules, drawn, marks, known=found["known"])["edges"] == []


@every_kind
@every_rule_set
def test_revealing_every_path_solves_the_board(kind, rules):
    for puzzle, solutions, drawn, marks in scribbles(kind, rules):
        known, was_right, revealed = None, bool(fitting(solutions, drawn, marks)), set()
        for pair, (first, last) in enumerate(puzzle.pairs):
            found = ask("reveal", puzzle, rules, drawn, marks, known=known, pair=pair)
            assert (tuple(found["path"][0]), tuple(found["path"][-1])) == (first, last)
            assert not (was_right and (found["erase"] or found["unmark"]))
            known, path = found["known"], edges([found["path"]])
            drawn = drawn - set(map(edge, found["erase"])) | path
            marks -= set(map(edge, found["unmark"]))
            revealed |= path
            own = [each for each in finish(read_drawing(puzzle, drawn, marks)).pieces if each.pair == pair]
            assert [len(each.edges) for each in own] == [len(path)]
        assert revealed in solutions


@pytest.mark.parametrize("kind", ["bridges", "warps", "hexes"])
@every_rule_set
def test_plain_hints_on_a_variant_change_paths_only_at_their_heads(kind, rules):
    for puzzle, solutions, _, _ in scribbles(kind, rules):
        dice = random.Random(len(solutions))
        anyhow = dice.choice(joinings_of(puzzle, kind))
        halves = [
            half for path in anyhow for half in (list(path[: dice.randint(1, len(path) - 1)]), [path[-1]])
        ]
        while (hint := pathpairs.hint(puzzle, halves, rules)).kind != "solved":
            possible, own = (
                fitting(solutions, edges(halves), set()),
                halves[2 * hint.pair : 2 * hint.pair + 2],
            )
            assert hint.kind == ("step" if possible else "retract")
            if possible:
                agreeing = [edge(hint.cells) in solution for solution in possible]
                assert all(agreeing) if hint.source == "deduction" else any(agreeing)
                next(half for half in own if half[-1] == hint.cells[0]).append(hint.cells[1])
            else:
                half = next(half for half in own if tuple(half[-len(hint.cells) :]) == hint.cells)
                del half[-len(hint.cells) :]
        assert edges(halves) in solutions


def joinings_of(puzzle, kind):
    boards = (small_board(kind, seed) for seed in SEEDS)
    return next(paths for board, paths in boards if board == puzzle and paths)
