"""How long a rating takes, how many hints finish a level, and how much a take-back shows.

    python build.py bench teaching

Times are processor time in CPython. Exits 1 if a 15x15 takes over 1 s to rate, or 10x10/30 over 45 hints.
"""

from collections import Counter, deque
from statistics import median
from time import process_time

from pathpairs import generate, levels
from pathpairs.numberlink.hints.choosing import explain
from pathpairs.numberlink.hints.drawing import read_drawing
from pathpairs.numberlink.hints.findings import Findings
from pathpairs.numberlink.hints.rating import rating_steps
from pathpairs.support.steps import finish
from tools.practice_levels import hinted_techniques

TARGET_SECONDS, TARGET_HINTS = 1, 45


def seconds_to_rate(board):
    start = process_time()
    finish(rating_steps(board.puzzle, board.solution))
    return process_time() - start


def shortest_route(puzzle, first, last):
    routes, seen = deque([(first,)]), {end for pair in puzzle.pairs for end in pair} - {last}
    while (route := routes.popleft())[-1] != last:
        onward = [cell for cell in puzzle.neighbours(route[-1]) if cell not in seen]
        seen.update(onward)
        routes += ((*route, cell) for cell in onward)
    return route


def take_backs(packs):
    """For each pair of each level, joined by a shortest route where that is wrong."""
    for level in (level for pack in packs for level in levels(pack)):
        for pair in level.puzzle.pairs:
            drawing = finish(read_drawing(level.puzzle, [shortest_route(level.puzzle, *pair)]))
            if drawing.mistakes(level.solution):
                yield finish(explain(drawing, Findings(level.puzzle, level.solution, "unique")))


def report_take_backs(name, packs):
    hints = list(take_backs(packs))
    cases = [(hint, hint.cases[0]) for hint in hints if hint.cases]
    lengths = Counter(len(case.moves) for _, case in cases)
    # A page shows a reason of up to six moves whole, and a longer one a leg at a time.
    at_once = max(
        whole
        if len(case.legs) < 2 and whole <= 6
        else max(len(hint.moves), *(len(leg.moves) for leg in case.legs))
        for hint, case in cases
        for whole in [len(hint.moves) + len(case.moves)]
    )
    print(
        f"{name}: {len(hints)} take-backs, {lengths[0]} with no chain, "
        f"{len(hints) - len(cases)} too long to teach; "
        f"longest chain {max(lengths)}, most moves at once {at_once}"
    )


if __name__ == "__main__":
    experts = [generate((15, 15), difficulty="expert", seed=seed) for seed in range(20)]
    slowest = 0
    for name, boards in (("15x15 levels", levels("15x15")), ("15x15 expert boards", experts)):
        times = list(map(seconds_to_rate, boards))
        slowest = max(slowest, *times)
        print(
            f"Rating {len(times)} {name}: median {median(times):.2f} s, worst {max(times):.2f} s", flush=True
        )
    count = len(list(hinted_techniques(levels("10x10")[29])))
    print(f"10x10/30: {count} hints")
    report_take_backs("6x6 to 9x9", ["6x6", "7x7", "8x8", "9x9"])
    report_take_backs("12x12", ["12x12"])
    raise SystemExit(slowest > TARGET_SECONDS or count > TARGET_HINTS)
