"""Time the solver on puzzle files, natively and in Chromium, beside a SAT baseline and outside solvers.

A puzzle keeps its own rules, unless a flag turns one off.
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
import sys
from itertools import product
from pathlib import Path
from time import process_time
from typing import NamedTuple

from benchmarks.runner import percentile, run_in_chromium
from benchmarks.solver_sat import sat_verdict
from pathpairs import LimitError, hint
from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.puzzle import Puzzle
from pathpairs.numberlink.reading import read_puzzles
from pathpairs.numberlink.solve import solve, solve_steps

RULE_NAMES = {
    (True, True): "fill+touch",
    (True, False): "fill",
    (False, True): "touch",
    (False, False): "neither",
}
HEATS = 5
WARM_UP = Puzzle(3, 3, (((0, 0), (2, 2)),))


class Case(NamedTuple):
    puzzle: Puzzle
    expected: str | None = None
    line: dict | None = None


class Outcome(NamedTuple):
    verdict: str
    seconds: float
    """Until the verdict. Explaining it may take longer."""
    is_answered: bool = False
    first_clean_drawing: float | None = None


def main():
    options = parse_options()
    rules = {name: False for name in ("fill", "touch") if not getattr(options, name)}
    if options.without_library:
        sys.modules["pysat.solvers"] = None
    sets = {file.name: read_cases(file, rules) for file in options.files}
    if options.scattered:
        sets["scattered"] = [Case(scattered_board(seed).under(rules)) for seed in range(options.scattered)]
    for title, every_case in sets.items():
        cases = [case for case in every_case if options.above < side_of(case.puzzle) <= options.up_to]
        print(f"\n{title}: {len(cases)} puzzles", flush=True)
        for name in options.run if cases else ():
            outcomes = list(RUNNERS[name](cases, options.time_limit))
            print(f"  {name:9}{summary(outcomes, cases, options.within)}", flush=True)
        for command in options.outside if cases else ():
            print(f"  outside  {race(command, cases, options.time_limit)}: {command}", flush=True)
    print(f"\nMost memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


def parse_options():
    parser = argparse.ArgumentParser(prog="build.py bench solver", description=__doc__)
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE")
    parser.add_argument("--scattered", type=int, metavar="COUNT", help="add small boards of random ends")
    parser.add_argument(
        "--within", type=float, nargs="+", default=[1, 3], metavar="SECONDS", help="count verdicts this quick"
    )
    parser.add_argument("--no-fill", dest="fill", action="store_false")
    parser.add_argument("--no-touch", dest="touch", action="store_false")
    parser.add_argument("--up-to", type=int, default=100, metavar="SIDE", help="skip larger boards")
    parser.add_argument("--above", type=int, default=0, metavar="SIDE", help="skip boards up to this size")
    parser.add_argument("--time-limit", type=float, default=10, metavar="SECONDS")
    parser.add_argument("--run", nargs="*", choices=RUNNERS, default=["native", "chromium", "sat"])
    parser.add_argument("--without-library", action="store_true", help="natively, hide python-sat from ours")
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
    puzzles = [reading.puzzle.under(rules) for reading in read_puzzles(file.read_bytes())]
    if file.suffix != ".jsonl":
        return list(map(Case, puzzles))
    lines = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines() if line.strip()]
    return [
        Case(puzzle, line.get("expected", {}).get(RULE_NAMES[puzzle.rules.fill, puzzle.rules.touch]), line)
        for puzzle, line in zip(puzzles, lines, strict=True)
    ]


def scattered_board(seed):
    """6 to 10 cells a side and 3 to 6 pairs. Boards that chequerboard parity rules out are skipped."""
    dice = random.Random(seed)
    while True:
        width, height, pairs = dice.randint(6, 10), dice.randint(6, 10), dice.randint(3, 6)
        ends = dice.sample(list(product(range(height), range(width))), 2 * pairs)
        if sum((-1) ** (row + column) for row, column in ends) == 2 * (width * height % 2):
            return Puzzle(width, height, list(zip(ends[::2], ends[1::2], strict=True)))


def run_natively(cases, time_limit):
    solve(WARM_UP.under(cases[0].puzzle.rules))
    for case in cases:
        timeline, seconds = timed_reports(case.puzzle, time_limit)
        yield outcome_of([(at, known.to_json()) for at, known in timeline], seconds)


def timed_reports(puzzle, time_limit):
    """Each report up to the verdict, with its time, and the time in all."""
    started, solving, timeline = process_time(), solve_steps(puzzle), []
    while process_time() - started < time_limit and (not timeline or timeline[-1][1].verdict == "undecided"):
        try:
            known = next(solving)
        except StopIteration as done:
            known = done.value
        if known:
            timeline.append((process_time() - started, known))
    return timeline, process_time() - started


def run_in_the_worker(cases, time_limit):
    puzzles = WARM_UP, *(case.puzzle for case in cases)
    requests = [{"op": "solver.solve", "params": {"puzzle": puzzle_to_json(puzzle)}} for puzzle in puzzles]
    for timing in list(run_in_chromium(requests, time_limit))[1:]:
        yield outcome_of(
            timing.progress + [(timing.seconds, timing.result)] * bool(timing.result), timing.seconds
        )


def outcome_of(timeline, seconds):
    decided = [(known["verdict"], at) for at, known in timeline if known["verdict"] != "undecided"]
    is_clean = timeline and timeline[-1][1]["clean"] in ("unique", "multiple")
    drawn = next(at for at, known in timeline if known["solutions"]) if is_clean else None
    is_answered = any(known["solutions"] for _, known in timeline)
    return Outcome(*(decided[0] if decided else ("undecided", seconds)), is_answered, drawn)


def run_sat(cases, time_limit):
    sat_verdict(WARM_UP, WARM_UP.rules, time_limit)
    for puzzle, _, _ in cases:
        started = process_time()
        verdict = sat_verdict(puzzle, puzzle.rules, time_limit)
        yield Outcome(verdict, process_time() - started, verdict in ("unique", "multiple"))


def run_hints(cases, time_limit):
    """Each line's `drawn` and `marks` agree with some solution, so a take-back is wrong."""
    for puzzle, _, line in cases:
        started = process_time()
        try:
            kind = hint(puzzle, line["drawn"], None, time_limit, anywhere=True, marks=line["marks"]).kind
        except LimitError:
            kind = "undecided"
        yield Outcome(kind, process_time() - started, kind in ("step", "edge"))


RUNNERS = {"native": run_natively, "chromium": run_in_the_worker, "sat": run_sat, "hint": run_hints}


def summary(outcomes, cases, within):
    decided = [pair for pair in zip(outcomes, cases, strict=True) if pair[0].verdict != "undecided"]
    wrong = sum(
        got.verdict in ("retract", "unmark") or case.expected not in (None, got.verdict)
        for got, case in decided
    )
    seconds = [outcome.seconds for outcome in outcomes]
    quick = [f"{sum(got.seconds <= most for got, _ in decided)} within {most:g} s" for most in within]
    text = f"{sum(got.is_answered for got in outcomes)} answered, {len(decided)} decided, {', '.join(quick)}"
    text += f", {wrong} wrong; total {sum(seconds):.3f} s; {spread(seconds)}"
    first = [outcome.first_clean_drawing for outcome in outcomes if outcome.first_clean_drawing]
    return f"{text}; first clean drawing {spread(first)}" if first else text


def spread(seconds):
    return f"median {percentile(seconds, 50) * 1000:.1f} ms, worst {max(seconds) * 1000:.1f} ms"


def race(command, cases, time_limit):
    """The best total of each, as they take turns. Its solutions are not checked."""
    puzzles = [case.puzzle for case in cases]
    if any(puzzle.walls or puzzle.holes or len(puzzle.pairs) > 62 for puzzle in puzzles):
        return "skipped, as a plain grid cannot hold these puzzles"
    ours, theirs = [], []
    for _ in range(HEATS):
        ours.append(sum(outcome.seconds for outcome in run_natively(cases, time_limit)))
        theirs.append(time_outside(command, puzzles, time_limit))
    return (
        f"total {min(theirs):.3f} s against our {min(ours):.3f} s, a ratio of {min(ours) / min(theirs):.1f}"
    )


def time_outside(command, puzzles, time_limit):
    """One process takes them all, so that starting it is paid for once."""
    text, started = "".join(map(plain_grid, puzzles)), time_in_children()
    limit = time_limit * len(puzzles)
    subprocess.run(
        shlex.split(command), input=text, text=True, capture_output=True, timeout=limit, check=True
    )
    return time_in_children() - started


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
