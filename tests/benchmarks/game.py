"""The game's speed targets: new boards of a chosen band, and hints.

    python build.py bench game [--runs N] [--where native|chromium]

Exits 1 if a target is missed in Chromium.
"""

import argparse
import random
from statistics import median

from benchmarks.runner import RUNNERS, percentile
from pathpairs.numberlink.formats.json_form import puzzle_from_json
from pathpairs.numberlink.generate.difficulty import BANDS
from pathpairs.numberlink.generate.presets import PRESETS
from pathpairs.support.steps import finish
from pathpairs.worker import boards

# mode: (request, seconds for a board at the 95th percentile, seconds for the slowest hint)
MODES = {name: ({"preset": name}, 0.3, 0.2) for name in PRESETS} | {
    f"long {side}x{side}": ({"size": [side, side]}, 1 if side <= 10 else 10, 1) for side in (7, 9, 10, 12, 15)
}


def board_requests(mode, band, runs):
    params = MODES[mode][0] | {"difficulty": band}
    return [{"op": "boards.generate", "params": params | {"seed": seed}} for seed in range(runs)]


def hint_requests(mode, runs, fill=True):
    """For each band: the empty board, part of the answer, and that with a few wrong turns."""
    requests = []
    for seed in range(max(1, runs // 5)):
        for band in BANDS:
            board = finish(boards.generate(MODES[mode][0] | {"difficulty": band, "seed": seed}))
            dice = random.Random(seed)
            started = [line[: dice.randint(1, len(line))] for line in board["solution"]]
            for drawn in ([], started[::4], started, strayed(board, started[::2], dice)):
                params = {"puzzle": board, "drawn": drawn, "rules": {"fill": fill, "touch": True}}
                requests.append({"op": "hints.explain", "params": params | {"solution": board["solution"]}})
    return requests


def strayed(board, drawn, dice):
    puzzle = puzzle_from_json(board)
    paths = [[tuple(cell) for cell in path] for path in drawn]
    used = {cell for path in [*paths, *puzzle.pairs] for cell in path}
    for path in paths * 2:
        free = [cell for cell in puzzle.neighbours(path[-1]) if cell not in used]
        if free and not any({path[0], path[-1]} == set(pair) for pair in puzzle.pairs):
            path.append(dice.choice(free))
            used.add(path[-1])
    return paths


def workloads(runs):
    """(name, requests, the percentile that is judged, its target in seconds)"""
    for mode, (_, board_target, _) in MODES.items():
        for band in BANDS:
            yield f"board {mode} {band}", board_requests(mode, band, runs), 95, board_target
    for mode, (_, _, hint_target) in MODES.items():
        yield f"hint {mode}", hint_requests(mode, runs), 100, hint_target
    yield "hint relaxed", hint_requests("7x7", runs, fill=False), 100, MODES["7x7"][2]


def report(where, loads):
    """Print a table, and say whether every target was met."""
    warm_up = [{"op": "hints.warm_up"}]
    timings = RUNNERS[where](warm_up + [request for _, requests, _, _ in loads for request in requests])
    print(f"\n{where}: the idle-time imports took {next(timings).seconds * 1000:.0f} ms")
    print(f"{'ms':<26}{'runs':>6}{'median':>8}{'95%':>8}{'worst':>8}{'target':>8}")
    all_met = True
    for name, requests, judged, target in loads:
        done = [next(timings) for _ in requests]
        seconds = [timing.seconds for timing in done]
        met = percentile(seconds, judged) <= target and all(timing.result for timing in done)
        figures = (median(seconds), percentile(seconds, 95), max(seconds), target)
        row = "".join(f"{figure * 1000:>8.0f}" for figure in figures)
        print(f"{name:<26}{len(done):>6}{row}{'' if met else '  missed'}", flush=True)
        all_met &= met
    return all_met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Time new boards and hints.")
    parser.add_argument("--runs", type=int, default=20, help="boards for each mode and band; default: 20")
    parser.add_argument("--where", choices=RUNNERS, help="default: both")
    options = parser.parse_args()
    loads = list(workloads(options.runs))
    results = {where: report(where, loads) for where in RUNNERS if options.where in (None, where)}
    raise SystemExit(results.get("chromium") is False)
