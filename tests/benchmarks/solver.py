"""Time the solver on puzzle files, natively and in Chromium, beside a SAT baseline and outside solvers.

A JSON line may give verdicts to check, as `"expected": {"fill+touch", "fill", "touch", "neither"}`.
Times and limits are CPU time, so that a busy machine changes little. Only Chromium's are by the clock.
"""

import argparse
import json
import random
import resource
import shlex
import string
import subprocess
from dataclasses import asdict
from itertools import product
from pathlib import Path
from time import process_time
from typing import NamedTuple

from benchmarks.runner import percentile, run_in_chromium
from benchmarks.solver_sat import sat_verdict
from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.puzzle import Puzzle, Rules
from pathpairs.numberlink.reading import read_puzzles
from pathpairs.numberlink.solve import solve, solve_steps

RULE_NAMES = {
    (True, True): "fill+touch",
    (True, False): "fill",
    (False, True): "touch",
    (False, False): "neither",
}
WARM_UP = Puzzle(3, 3, (((0, 0), (2, 2)),))


class Outcome(NamedTuple):
    verdict: str
    seconds: float
    """Until the verdict. Explaining it may take longer."""
    first_clean_drawing: float | None = None


def main():
    options = parse_options()
    rules = Rules(options.fill, options.touch)
    sets = {file.name: read_cases(file, rules) for file in options.files}
    if options.scattered:
        sets["scattered"] = [(scattered_board(seed), None) for seed in range(options.scattered)]
    for title, every_case in sets.items():
        cases = [case for case in every_case if options.above < side_of(case[0]) <= options.up_to]
        print(f"\n{title}: {len(cases)} puzzles, {RULE_NAMES[rules.fill, rules.touch]}", flush=True)
        puzzles = [puzzle for puzzle, _ in cases]
        for name in options.run if cases else ():
            outcomes = list(RUNNERS[name](puzzles, rules, options.time_limit))
            print(
                f"  {name:9}{summary(outcomes, [expected for _, expected in cases], options.within)}",
                flush=True,
            )
        for command in options.outside if cases else ():
            print(f"  outside  {time_outside(command, puzzles, options.time_limit)}: {command}", flush=True)


def parse_options():
    parser = argparse.ArgumentParser(prog="build.py bench solver", description=__doc__)
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE")
    parser.add_argument("--scattered", type=int, metavar="COUNT", help="add small boards of random ends")
    parser.add_argument(
        "--within", type=float, default=3, metavar="SECONDS", help="count verdicts this quick"
    )
    parser.add_argument("--no-fill", dest="fill", action="store_false")
    parser.add_argument("--no-touch", dest="touch", action="store_false")
    parser.add_argument("--up-to", type=int, default=100, metavar="SIDE", help="skip larger boards")
    parser.add_argument("--above", type=int, default=0, metavar="SIDE", help="skip boards up to this size")
    parser.add_argument("--time-limit", type=float, default=10, metavar="SECONDS")
    parser.add_argument("--run", nargs="*", choices=RUNNERS, default=list(RUNNERS))
    parser.add_argument(
        "--outside",
        action="append",
        default=[],
        metavar="COMMAND",
        help='a solver that reads puzzles, each as "WIDTH HEIGHT" and a grid, from its standard input',
    )
    return parser.parse_args()


def side_of(puzzle):
    return max(puzzle.width, puzzle.height)


def read_cases(file, rules):
    """Each puzzle, and its expected verdict or None."""
    puzzles = [reading.puzzle for reading in read_puzzles(file.read_bytes())]
    if file.suffix != ".jsonl":
        return [(puzzle, None) for puzzle in puzzles]
    lines = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines() if line.strip()]
    key = RULE_NAMES[rules.fill, rules.touch]
    return [(puzzle, line.get("expected", {}).get(key)) for puzzle, line in zip(puzzles, lines, strict=True)]


def scattered_board(seed):
    """6 to 10 cells a side and 3 to 6 pairs. Boards that chequerboard parity rules out are skipped."""
    dice = random.Random(seed)
    while True:
        width, height, pairs = dice.randint(6, 10), dice.randint(6, 10), dice.randint(3, 6)
        ends = dice.sample(list(product(range(height), range(width))), 2 * pairs)
        if sum((-1) ** (row + column) for row, column in ends) == 2 * (width * height % 2):
            return Puzzle(width, height, list(zip(ends[::2], ends[1::2], strict=True)))


def run_natively(puzzles, rules, time_limit):
    solve(WARM_UP.under(rules))
    for puzzle in puzzles:
        timeline, seconds = timed_reports(puzzle, rules, time_limit)
        yield outcome_of([(at, known.to_json()) for at, known in timeline], seconds)


def timed_reports(puzzle, rules, time_limit):
    """Each report up to the verdict, with its time, and the time in all."""
    started, solving, timeline = process_time(), solve_steps(puzzle.under(rules)), []
    while process_time() - started < time_limit and (not timeline or timeline[-1][1].verdict == "undecided"):
        try:
            known = next(solving)
        except StopIteration as done:
            known = done.value
        if known:
            timeline.append((process_time() - started, known))
    return timeline, process_time() - started


def run_in_the_worker(puzzles, rules, time_limit):
    requests = [
        {"op": "solver.solve", "params": {"puzzle": puzzle_to_json(puzzle), "rules": asdict(rules)}}
        for puzzle in (WARM_UP, *puzzles)
    ]
    for timing in list(run_in_chromium(requests, time_limit))[1:]:
        yield outcome_of(
            timing.progress + [(timing.seconds, timing.result)] * bool(timing.result), timing.seconds
        )


def outcome_of(timeline, seconds):
    decided = [(known["verdict"], at) for at, known in timeline if known["verdict"] != "undecided"]
    is_clean = timeline and timeline[-1][1]["clean"] in ("unique", "multiple")
    drawn = next(at for at, known in timeline if known["solutions"]) if is_clean else None
    return Outcome(*(decided[0] if decided else ("undecided", seconds)), drawn)


def run_sat(puzzles, rules, time_limit):
    sat_verdict(WARM_UP, rules, time_limit)
    for puzzle in puzzles:
        started = process_time()
        verdict = sat_verdict(puzzle, rules, time_limit)
        yield Outcome(verdict, process_time() - started)


RUNNERS = {"native": run_natively, "chromium": run_in_the_worker, "sat": run_sat}


def summary(outcomes, expected, within):
    decided = [
        (got.verdict, want)
        for got, want in zip(outcomes, expected, strict=True)
        if got.verdict != "undecided"
    ]
    wrong = sum(want not in (None, got) for got, want in decided)
    seconds = [outcome.seconds for outcome in outcomes]
    quick = sum(got.verdict != "undecided" and got.seconds <= within for got in outcomes)
    text = f"{len(decided)} decided, {quick} within {within:g} s, {wrong} wrong"
    text += f"; total {sum(seconds):.3f} s; {spread(seconds)}"
    first = [outcome.first_clean_drawing for outcome in outcomes if outcome.first_clean_drawing]
    return f"{text}; first clean drawing {spread(first)}" if first else text


def spread(seconds):
    return f"median {percentile(seconds, 50) * 1000:.1f} ms, worst {max(seconds) * 1000:.1f} ms"


def time_outside(command, puzzles, time_limit):
    """One process takes them all, so that starting it is paid for once."""
    if any(puzzle.walls or puzzle.holes or len(puzzle.pairs) > 62 for puzzle in puzzles):
        return "skipped, as a plain grid cannot hold these puzzles"
    text, started = "".join(map(plain_grid, puzzles)), time_in_children()
    limit = time_limit * len(puzzles)
    try:
        subprocess.run(
            shlex.split(command), input=text, text=True, capture_output=True, timeout=limit, check=True
        )
    except (OSError, subprocess.SubprocessError) as error:
        return f"failed ({error})"
    return f"total {time_in_children() - started:.3f} s, solutions not checked"


def time_in_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def plain_grid(puzzle):
    marks = {
        end: (string.ascii_letters + string.digits)[n] for n, pair in enumerate(puzzle.pairs) for end in pair
    }
    rows = ("".join(marks.get((r, c), ".") for c in range(puzzle.width)) for r in range(puzzle.height))
    return "\n".join([f"{puzzle.width} {puzzle.height}", *rows, ""])


if __name__ == "__main__":
    main()
