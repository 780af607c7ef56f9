"""A rating from 1 to 5 that means the same on every board: how much the hints need to finish it.

Each round makes every deduction of the easiest technique that has any, all at once. So nothing depends on the
order of cells, edges or pairs, and a turned or mirrored board goes through the same rounds.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pathpairs.numberlink.check import strictest_rules
from pathpairs.numberlink.hints.drawing import read_drawing
from pathpairs.numberlink.hints.inference import SUPPOSED, Inference
from pathpairs.numberlink.hints.proofs import PASSES, SHORT, Reach, open_edges, suppose
from pathpairs.numberlink.hints.techniques import BY_CLASH, RANK, by_counting, hardest
from pathpairs.numberlink.puzzle import Puzzle, Solution
from pathpairs.support.steps import Steps

# The easiest technique of each rating from 2 to 4.
_THRESHOLDS = ("own-bridge", "dead-end", "look-ahead")


class Rating(NamedTuple):
    rating: int
    needs: tuple[str, ...]
    """The codes of the techniques, easiest first."""


def rating_steps(puzzle: Puzzle, solution: Solution) -> Steps[Rating]:
    """`solution` must be the only one, since the hints then use every rule that it obeys."""
    drawing = yield from read_drawing(puzzle, ())
    inference = Inference(drawing, strictest_rules(puzzle, solution))
    yield from inference.take_in()
    answer, needs, deepest = drawing.graph.edges_along(solution), set[str](), 0
    while inference.unjoined and "search" not in needs:
        yield
        if inference.forced:
            technique, edges = next(_easiest_first(_counted(inference)))
            inference.decide_all(edges, answer, SUPPOSED)
        else:
            # Once a board has needed a deep look-ahead, a shallower one can tell nothing more about it.
            passes = [reach for reach in PASSES if reach.depth >= deepest]
            technique, depth = yield from _try_until_forced(inference, answer, passes)
            deepest = max(deepest, depth)
        needs.add(technique)
    rating = 1 + sum(RANK[hardest(needs)] >= RANK[each] for each in _THRESHOLDS) + (deepest > SHORT)
    return Rating(rating, tuple(sorted(needs, key=RANK.__getitem__)))


def _counted(inference: Inference) -> list[tuple[str, int]]:
    """Tips come first. If one has the easiest technique of all, the many empty cells need no look."""
    ends, lacking, found = inference.graph.edges, inference.lacking, list[tuple[str, int]]()
    for lack in 1, 2:
        sides = [(node, edge) for edge in inference.forced for node in ends[edge] if lacking[node] == lack]
        found += ((technique, edge) for node, edge in sides if (technique := by_counting(inference, node)))
        if any(technique == "only-way-out" for technique, _ in found):
            break
    return found


def _try_until_forced(
    inference: Inference, answer: frozenset[int], passes: list[Reach]
) -> Steps[tuple[str, int]]:
    """Gives the hardest technique and the deepest look-ahead that it took to find an edge to draw."""
    used, level, deepest = list[str](), 0, 0
    while level < len(passes):
        reach = passes[level]
        deepest = max(deepest, reach.depth)
        refuted = yield from _refuted(inference, answer, reach)
        for technique, edges in _easiest_first(refuted):
            inference.decide_all(edges, answer, SUPPOSED)
            used.append(technique)
            if inference.forced or not answer.isdisjoint(edges):
                return hardest(used), deepest
        level += not refuted
    return "search", deepest


def _refuted(inference: Inference, answer: frozenset[int], reach: Reach) -> Steps[list[tuple[str, int]]]:
    found = []
    for edge in open_edges(inference, reach):
        yield
        if clash := suppose(inference.copy(), edge, edge not in answer, reach):
            found.append(("look-ahead" if reach.depth else BY_CLASH[clash.code], edge))
    return found


def _easiest_first(found: list[tuple[str, int]]) -> Iterator[tuple[str, list[int]]]:
    groups = defaultdict(list)
    for technique, edge in sorted(found, key=lambda each: RANK[each[0]]):
        groups[technique].append(edge)
    return iter(groups.items())
