"""How well repair keeps the character of loose 10×10 puzzles, natively.

    python build.py bench repair [--runs N] [--side N] [--keep ends|pairs]

Exits 1 if `--keep pairs` misses its target.
"""

import argparse
from itertools import islice
from statistics import median
from time import process_time

from pathpairs import repair
from pathpairs.numberlink.generate.annealing import Annealer
from pathpairs.numberlink.generate.board import as_puzzle
from pathpairs.numberlink.generate.cover import neighbour_table
from pathpairs.numberlink.generate.cutting import cut_paths
from pathpairs.numberlink.repair import KEEPS
from pathpairs.numberlink.repair.result import ends_kept, pairs_kept
from pathpairs.numberlink.solve import solve
from pathpairs.support.dice import Dice
from pathpairs.support.steps import finish

SECONDS, MOST_GAINED, LEAST_KEPT = 6, 2, 0.4


def winding(side, pairs, dice):
    """One path over the whole board, cut at random: the pieces touch themselves freely."""
    path = next(cut_paths(side, side * side // 3, dice)).path
    while True:
        stops = [0, *sorted(dice.below(len(path)) for _ in range(pairs - 1)), len(path)]
        pieces = [path[start:stop] for start, stop in zip(stops, stops[1:], strict=False)]  # noqa: RUF007
        if min(map(len, pieces)) >= 3:
            return pieces


def clean(side, pairs, dice):
    """Paths that fill the board without touching, as a setter would draw them."""
    cover = Annealer(neighbour_table(side, side), lambda _a, _b, length: 9 + 9 * (length < 3), 0, pairs, dice)
    while len(cover.paths) > pairs or min(map(len, cover.paths)) < 3:
        finish(cover.wander(30 * side * side))
    return cover.paths


def loose_puzzles(draw, side):
    dice = Dice("loose", draw.__name__)
    while True:
        puzzle, _ = as_puzzle(side, side, draw(side, side - dice.below(5), dice))
        if solve(puzzle, time_limit=1).verdict == "multiple":
            yield puzzle


def measure(puzzle, keep):
    started = process_time()
    repaired = repair(puzzle, keep=keep, time_limit=SECONDS if keep == "pairs" else 60).puzzle
    seconds = process_time() - started
    assert solve(repaired, time_limit=60).verdict == "unique"
    pairs = len(puzzle.pairs)
    together, kept = pairs_kept(puzzle, repaired) / pairs, ends_kept(puzzle, repaired) / (2 * pairs)
    return len(repaired.pairs) - pairs, together, kept, seconds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure repair on loose puzzles.")
    parser.add_argument("--runs", type=int, default=15, help="puzzles of each kind; default: 15")
    parser.add_argument("--side", type=int, default=10)
    parser.add_argument("--keep", choices=KEEPS, default="pairs")
    options = parser.parse_args()
    print(f"{'median (worst)':<16}{'pairs gained':>14}{'together':>14}{'ends kept':>14}{'CPU seconds':>14}")
    all_met = True
    for draw in (winding, clean):
        puzzles = islice(loose_puzzles(draw, options.side), options.runs)
        gained, together, kept, seconds = zip(*(measure(each, options.keep) for each in puzzles), strict=True)
        figures = (
            f"{median(gained):g} ({max(gained)})",
            f"{median(together):.0%} ({min(together):.0%})",
            f"{median(kept):.0%} ({min(kept):.0%})",
            f"{median(seconds):.1f} ({max(seconds):.1f})",
        )
        print(f"{draw.__name__:<16}" + "".join(f"{figure:>14}" for figure in figures), flush=True)
        all_met &= median(gained) <= MOST_GAINED and median(kept) >= LEAST_KEPT
    raise SystemExit(options.keep == "pairs" and not all_met)
