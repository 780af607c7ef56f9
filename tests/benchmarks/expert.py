"""The shape of expert boards, and the time to make one and to hint on it.

    python build.py bench expert [--runs N] [--sides 10 15 …] [--where native|chromium]

Exits 1 if a target is missed. Times are judged only in Chromium.
"""

import argparse
from statistics import median

from benchmarks.runner import RUNNERS
from pathpairs.numberlink.generate.shape import shape_of

# side: the medians to meet, as (pairs, longest path, shortest routes, cells that turn, seconds)
TARGETS = {10: (8, 24, 0.30, 0.22, 2), 15: (12, 35, 0.25, 0.22, 10)}
HEADINGS = ("pairs", "longest", "direct", "turns", "median s", "worst s", "hint s", "worst s")


def hint_requests(board):
    """On the empty board, and with every other path drawn."""
    for drawn in ([], board["solution"][::2]):
        params = {"puzzle": board, "drawn": drawn, "solution": board["solution"]}
        yield {"op": "hints.explain", "params": params | {"rules": {"fill": True, "touch": True}}}


def measure(where, side, runs):
    """Print a row, and say whether it meets its target."""
    params = {"size": [side, side], "difficulty": "expert"}
    requests = [{"op": "boards.generate", "params": params | {"seed": seed}} for seed in range(runs)]
    made = list(RUNNERS[where](requests, 600))
    hinted = list(RUNNERS[where]([request for timing in made for request in hint_requests(timing.result)]))
    shapes = [
        shape_of(side, [[row * side + column for row, column in path] for path in timing.result["solution"]])
        for timing in made
    ]
    pairs, _, longest, direct, turns = map(median, zip(*shapes, strict=True))
    seconds, hints = [timing.seconds for timing in made], [timing.seconds for timing in hinted]
    met = all(timing.result and timing.result["kind"] in ("step", "edge") for timing in hinted)
    if side in TARGETS:
        most_pairs, least_longest, most_direct, least_turns, most_seconds = TARGETS[side]
        met &= pairs <= most_pairs and longest >= least_longest
        met &= direct <= most_direct and turns >= least_turns
        met &= where != "chromium" or median(seconds) <= most_seconds
    times = (f"{figure:.2f}" for figure in (median(seconds), max(seconds), median(hints), max(hints)))
    print_row(f"{side}×{side}", f"{pairs:g}", f"{longest:g}", f"{direct:.0%}", f"{turns:.0%}", *times)
    if not met:
        print("missed")
    return met


def print_row(*cells):
    print("".join(f"{cell:>10}" for cell in cells), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure expert boards.")
    parser.add_argument("--runs", type=int, default=20, help="boards of each size; default: 20")
    parser.add_argument("--sides", type=int, nargs="+", default=[7, 10, 12, 15])
    parser.add_argument("--where", choices=RUNNERS, help="default: both")
    options = parser.parse_args()
    results = []
    for where in [options.where] if options.where else RUNNERS:
        print_row(where, *HEADINGS)
        results += [measure(where, side, options.runs) for side in options.sides]
    raise SystemExit(not all(results))
