"""Time Trail's generating and hinting, natively and in Chromium, and measure each kind of park."""

import argparse
from itertools import product
from statistics import mean, median

from benchmarks.runner import RUNNERS, Request, percentile
from pathpairs.seeded import Dice
from pathpairs.trail.difficulty import careless_failure
from pathpairs.trail.generating import LAYOUTS, SIZES, generate_park
from pathpairs.trail.json_form import park_to_json
from pathpairs.trail.park import Park

_TARGET_MS = 50
_EARLY = 40
_KINDS = list(product(LAYOUTS, SIZES))


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench trail", description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="parks of each kind")
    seeds = range(max(1, parser.parse_args().count))
    parks = {(layout, size): [generate_park(size, layout, seed) for seed in seeds] for layout, size in _KINDS}
    _describe(parks)
    work: dict[str, list[Request]] = {}
    for (layout, size), made in parks.items():
        params = [{"size": size, "layout": layout, "seed": seed} for seed in seeds]
        work[f"generate {size} {layout}"] = [{"op": "trail.generate", "params": each} for each in params]
        work[f"hint {size} {layout}"] = [_hint_request(park, Dice(seed)) for seed, park in enumerate(made)]
    # Chromium is still optimising Pyodide for its first second or so. That gets a row of its own.
    early = [{"size": "large", "layout": "garden", "seed": -seed} for seed in range(1, _EARLY + 1)]
    just_booted = [{"op": "trail.generate", "params": each} for each in early]
    _time({"large garden, just booted": just_booted, **dict(sorted(work.items()))})


def _describe(parks: dict[tuple[str, str], list[Park]]) -> None:
    print(f"{'Parks':26}{'paths':>8}{'with a bridge':>15}{'careless walks that fail':>26}")
    for (layout, size), made in parks.items():
        paths = f"{min(len(park.paths) for park in made)}–{max(len(park.paths) for park in made)}"
        failing = mean(map(careless_failure, made))
        print(f"{f'{size} {layout}':26}{paths:>8}{mean(map(_has_bridge, made)):15.0%}{failing:26.0%}")


def _has_bridge(park: Park) -> bool:
    return any(b not in park.reach(a, {path}) for path, (a, b) in enumerate(park.paths))


def _hint_request(park: Park, dice: Dice) -> Request:
    """From part of a careless walk, which may well be past rescue."""
    walk = [dice.pick(park.starts)]
    for _ in range(dice.below(len(park.paths))):
        walked = park.paths_walked(walk)
        if ways := [post for post, path in park.exits[walk[-1]].items() if path not in walked]:
            walk.append(dice.pick(ways))
    return {"op": "trail.hint", "params": {"park": park_to_json(park), "walk": walk}}


def _time(work: dict[str, list[Request]]) -> None:
    requests = [request for group in work.values() for request in group]
    for name, run in RUNNERS.items():
        first, *timings = run([requests[0], *requests])
        if errors := [timing.error for timing in timings if timing.error]:
            raise SystemExit(errors[0])
        print(f"\n{f'{name} (ms)':26}{'median':>8}{'95%':>8}{'worst':>8}{'target':>8}")
        print(f"{'first request, with imports':34}{'':8}{first.seconds * 1000:8.1f}")
        times = (timing.seconds * 1000 for timing in timings)
        for label, group in work.items():
            ms = [next(times) for _ in group]
            print(f"{label:26}{median(ms):8.1f}{percentile(ms, 95):8.1f}{max(ms):8.1f}{_TARGET_MS:8}")


if __name__ == "__main__":
    main()
