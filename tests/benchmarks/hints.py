"""How often a hint anywhere has a reason, and how long it takes, on published puzzles.

    python build.py bench hints PUZZLES.jsonl [--where native|chromium] [--boards N]

The file has a JSON puzzle a line. Every request is under puzz.link's rules: cells may stay empty.
Exits 1 if, in the last place run, under 90% of the openings proved unique get a deduction within 1 s.
"""

import argparse
import json
from pathlib import Path
from statistics import median

from benchmarks.runner import RUNNERS, percentile
from pathpairs import Rules, solve
from pathpairs.numberlink.formats.json_form import puzzle_from_json
from pathpairs.support.steps import finish
from pathpairs.worker import hints

TARGET_SHARE, TARGET_SECONDS = 0.9, 1
RULES = {"fill": False, "touch": True}


def sized(puzzles, least, most):
    return [each for each in puzzles if all(least <= each[side] <= most for side in ("width", "height"))]


def request(puzzle, **more):
    return {"op": "hints.explain", "params": {"puzzle": puzzle, "rules": RULES, **more}}


def verdict(puzzle):
    return solve(puzzle_from_json(puzzle), Rules(**RULES), time_limit=3).verdict


def following_hints(puzzle):
    """The requests of a player who draws every hint, and whose page passes `known` back."""
    drawn, known = [], None
    while True:
        asked = request(puzzle, drawn=list(drawn), known=known)
        hint = json.loads(json.dumps(finish(hints.explain(asked["params"]))))
        if hint["kind"] == "solved":
            return
        yield asked
        drawn += hint["edges"]
        known = hint["known"]


def workloads(puzzles, boards):
    openings = {"unique": [], "other": []}
    for puzzle in sized(puzzles, 10, 12):
        openings["unique" if verdict(puzzle) == "unique" else "other"].append(request(puzzle))
    large = sized(puzzles, 15, 15)
    large = [puzzle for puzzle in large[:: max(1, len(large) // boards)] if verdict(puzzle) == "unique"]
    return {
        "10-12 opening, proved unique": openings["unique"],
        "10-12 opening, the rest": openings["other"],
        f"15x15, every hint of {len(large)} boards": [each for one in large for each in following_hints(one)],
    }


def report(where, loads):
    """Print a table, and say whether the first row meets the target."""
    timings = RUNNERS[where]([{"op": "hints.warm_up"}, *(each for load in loads.values() for each in load)])
    next(timings)
    print(f"\n{where:<34}{'hints':>7}{'deduced':>9}{'in 1 s':>8}{'median':>8}{'95%':>8}{'worst ms':>10}")
    shares = []
    for name, requests in loads.items():
        if not (done := [next(timings) for _ in requests]):
            continue
        deduced = [timing for timing in done if timing.result and timing.result["source"] == "deduction"]
        in_time = sum(timing.seconds <= TARGET_SECONDS for timing in deduced)
        ms = [timing.seconds * 1000 for timing in done]
        times = f"{median(ms):>8.0f}{percentile(ms, 95):>8.0f}{max(ms):>10.0f}"
        print(f"{name:<34}{len(done):>7}{len(deduced):>9}{in_time:>8}{times}", flush=True)
        shares.append(in_time / len(done))
    return shares[0] >= TARGET_SHARE


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Count and time hints with reasons.")
    parser.add_argument("puzzles", type=Path)
    parser.add_argument(
        "--boards", type=int, default=8, help="about how many 15x15 boards to play; default: 8"
    )
    parser.add_argument("--where", choices=RUNNERS, help="default: both")
    options = parser.parse_args()
    loads = workloads(list(map(json.loads, options.puzzles.read_text().splitlines())), options.boards)
    results = [report(where, loads) for where in RUNNERS if options.where in (None, where)]
    raise SystemExit(not results[-1])
