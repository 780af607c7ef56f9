"""Time the solver on files of boards with bridges, warps or hexes, and the variants' generator.

A JSON line may give its published `"solution"`, and verdicts as `"expected": {"fill+touch", "fill", …}`.
"""

import argparse
import json
from itertools import product
from pathlib import Path
from time import process_time

from benchmarks.runner import RUNNERS, percentile
from pathpairs.numberlink.formats.json_form import paths_from_json, puzzle_from_json
from pathpairs.numberlink.generate.difficulty import DIFFICULTIES
from pathpairs.numberlink.generate.variants import VARIANTS
from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solve import reports

RULE_SETS = {
    "fill": Rules(True, False),
    "fill+touch": Rules(True, True),
    "touch": Rules(False, True),
    "neither": Rules(False, False),
}


def main():
    parser = argparse.ArgumentParser(prog="build.py bench variants", description=__doc__)
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE")
    parser.add_argument("--time-limit", type=float, default=1, metavar="SECONDS")
    parser.add_argument("--generate", type=int, nargs="+", default=[], metavar="SIDE")
    parser.add_argument("--seeds", type=int, default=5, help="for each variant and difficulty")
    parser.add_argument("--run", nargs="+", choices=RUNNERS, default=["native"], help="where to generate")
    options = parser.parse_args()
    for side, variant in product(options.generate, VARIANTS):
        report_generating(side, variant, options.seeds, options.run)
    for file in options.files:
        cases = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
        print(f"{file.name}: {len(cases)} puzzles, in processor time")
        for name in RULE_SETS:
            report_solving(cases, name, options.time_limit)


def report_solving(cases, name, limit):
    answers, verdicts, wrong = [], [], 0
    for case in cases:
        puzzle, published = puzzle_from_json(case), paths_from_json(case.get("solution", []), "solution")
        answered = decided = float("inf")
        started = process_time()
        for result in reports(puzzle.under(RULE_SETS[name]), float("inf")):
            if (seconds := process_time() - started) > limit:
                break
            if result and published in result.solutions:
                answered = min(answered, seconds)
            if result and result.verdict != "undecided":
                decided = seconds
                wrong += result.verdict != case.get("expected", {}).get(name, result.verdict)
                break
        answers += [answered] if published else []
        verdicts.append(decided)
    share = sum(seconds <= limit for seconds in verdicts)
    print(f"  {name:11}{share} decided in {limit:g} s, {wrong} wrong; verdict {spread(verdicts)}")
    if answers:
        print(f"  {'':11}published solution {spread(answers)}", flush=True)


def report_generating(side, variant, seeds, runners):
    requests = [
        {
            "op": "boards.generate",
            "params": {"size": [side, side], "variant": variant, "difficulty": band, "seed": seed},
        }
        for band, seed in product(DIFFICULTIES, range(seeds))
    ]
    made = []
    for name in runners:
        timings = list(RUNNERS[name](requests))
        made.append([timing.result for timing in timings])
        pairs = percentile([len(board["pairs"]) for board in made[-1]], 50)
        longest = percentile([max(map(len, board["solution"])) for board in made[-1]], 50)
        seconds = spread([timing.seconds for timing in timings])
        print(
            f"{side}×{side} {variant:8}{name:9}{seconds}; {pairs} pairs, longest path {longest}", flush=True
        )
    if any(boards != made[0] for boards in made):
        raise SystemExit("The same seeds gave different boards.")


def spread(seconds):
    return ", ".join(
        f"{name} {1000 * percentile(seconds, at):.1f} ms"
        for name, at in (("median", 50), ("97%", 97), ("worst", 100))
    ).replace("inf ms", "past the limit")


if __name__ == "__main__":
    main()
