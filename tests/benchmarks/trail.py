"""Time Trail's generating and hinting, natively and in Chromium, and measure each kind of park."""

import argparse
import json
import os
import subprocess
import sys
from itertools import pairwise, product
from statistics import mean, median

from benchmarks.runner import RUNNERS, Request, percentile
from pathpairs.support.dice import Dice
from pathpairs.trail.difficulty import careless_failure
from pathpairs.trail.generating import LAYOUTS, SIZES, generate_park
from pathpairs.trail.json_form import park_to_json
from pathpairs.trail.park import Park, reached_from
from pathpairs.trail.solving import right_starts
from tools.project import APP

_TARGET_MS = 50
_EARLY = 40
_KINDS = [kind for kind in product(LAYOUTS, SIZES) if kind[0] != "postman"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench trail", description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="parks of each kind")
    parser.add_argument("--large", action="store_true", help="only time the commands on large parks")
    options = parser.parse_args()
    _time_large_parks()
    _time_street_maps()
    if options.large:
        return
    seeds = range(max(1, options.count))
    parks = {(layout, size): [generate_park(size, layout, seed) for seed in seeds] for layout, size in _KINDS}
    _describe(parks)
    work: dict[str, list[Request]] = {}
    for (layout, size), made in parks.items():
        params = [{"size": size, "layout": layout, "seed": seed} for seed in seeds]
        work[f"generate {size} {layout}"] = [{"op": "trail.generate", "params": each} for each in params]
        work[f"hint {size} {layout}"] = [_hint_request(park, Dice(seed)) for seed, park in enumerate(made)]
    for size in SIZES:
        work[f"quiz {size}"] = [
            {"op": "trail.quiz", "params": {"size": size, "seed": seed}} for seed in seeds
        ]
    # Chromium is still optimising Pyodide for its first second or so. That gets a row of its own.
    early = [{"size": "large", "layout": "garden", "seed": -seed} for seed in range(1, _EARLY + 1)]
    just_booted = [{"op": "trail.generate", "params": each} for each in early]
    _time({"large garden, just booted": just_booted, **dict(sorted(work.items()))})


def _time_large_parks() -> None:
    """The whole command, from the start of its process. Twice the paths should take twice as long."""
    sizes = (50_000, 100_000, 200_000)
    print(f"{'trail solve, CPU seconds':26}", *(f"{size:>9,}" for size in sizes))
    files = [_large_files(size) for size in sizes]
    for shape in files[0]:
        print(f"{shape:26}", *(f"{_seconds('solve', each[shape]):9.2f}" for each in files), flush=True)


def _time_street_maps() -> None:
    """The second is the target, at 10 s. The last three are at the limits."""
    maps = {
        "1,000 posts, 100 odd": ("inspect", _street_map(40, 25, 100)),
        "1,000 posts, 200 odd": ("inspect", _street_map(40, 25, 200)),
        "1,000 posts, 400 odd": ("inspect", _street_map(40, 25, 400)),
        "20,000 one-way paths": ("inspect", _one_way_map(100, 100)),
        "50,000 two-way, mixed": ("solve", _mixed_wander(100_000)),
    }
    print(f"\n{'Street maps, CPU seconds':26}")
    for name, (command, park) in maps.items():
        print(f"{name:26}{command:>10}{_seconds(command, json.dumps(park)):10.2f}", flush=True)


def _seconds(command: str, text: str) -> float:
    start = _children_seconds()
    arguments = [sys.executable, "-m", "pathpairs", "trail", command, "-", "--json"]
    environment = {**os.environ, "PYTHONPATH": str(APP)}
    subprocess.run(arguments, input=text.encode(), env=environment, check=True, capture_output=True)
    return _children_seconds() - start


def _grid(width: int, height: int) -> list[tuple[int, int]]:
    count = width * height
    across = [(post, post + 1) for post in range(count) if (post + 1) % width]
    return across + [(post, post + width) for post in range(count - width)]


def _street_map(width: int, height: int, odd: int) -> dict[str, object]:
    """A grid, with a second path along random streets until that many posts are odd."""
    dice, paths = Dice("streets"), _grid(width, height)
    posts = tuple(divmod(post, width) for post in range(width * height))
    odd_posts = set(Park(posts, tuple(paths)).odd_posts)
    while len(odd_posts) != odd:
        path = dice.pick(paths)
        if abs(len(odd_posts ^ set(path)) - odd) < abs(len(odd_posts) - odd):
            odd_posts ^= set(path)
            paths.append(path)
    return {"posts": posts, "paths": paths, "lengths": [(200 + dice.below(2000)) / 10 for _ in paths]}


def _one_way_map(width: int, height: int) -> dict[str, object]:
    """A grid whose streets run to and fro."""
    dice = Dice("arrows")
    paths = [
        (a, b)[:: -1 if (a // width if b == a + 1 else a + 1) % 2 else 1] for a, b in _grid(width, height)
    ]
    return {
        "posts": [divmod(post, width) for post in range(width * height)],
        "paths": paths,
        "one_way": list(range(len(paths))),
        "lengths": [20 + dice.below(200) for _ in paths],
    }


def _mixed_wander(count: int) -> dict[str, object]:
    """A random walk. Every second path is one-way, and the others do not tell which way it went."""
    dice = Dice("mixed")
    walked = enumerate(pairwise(dice.below(count // 10) for _ in range(count + 1)))
    paths = [ends if path % 2 else sorted(ends) for path, ends in walked]
    return {
        "posts": [[post, 0] for post in range(count // 10)],
        "paths": paths,
        "one_way": list(range(1, count, 2)),
    }


def _children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _large_files(count: int) -> dict[str, str]:
    dice = Dice("large")
    wander = list(pairwise(dice.below(count // 10) for _ in range(count + 1)))
    shapes = {
        "one ring": [(post, (post + 1) % count) for post in range(count)],
        "a random walk": wander,
        "parallels and loops": [(0, path % 2) for path in range(count)],
        "a star, with no route": [(0, 1 + path % (count - 1)) for path in range(count)],
        "a piece for each loop": [(post, post) for post in range(count)],
    }
    files = {}
    for shape, paths in shapes.items():
        posts = [divmod(post, 1000) for post in range(max(map(max, paths)) + 1)]
        files[shape] = json.dumps({"posts": posts, "paths": paths})
    return files | {
        "one-way paths": json.dumps(json.loads(files["a random walk"]) | {"one_way": list(range(count))}),
        "a list of edges": "\n".join(f"n{a} n{b}" for a, b in wander),
        "a list of arrows": "\n".join(f"n{a} -> n{b}" for a, b in wander),
        "CSV with lengths": "u,v,length\n" + "\n".join(f"{a},{b},{a % 97}.5" for a, b in wander),
        "Graphviz": "digraph {" + "\n".join(f"n{a} -> n{b} [weight=2];" for a, b in wander) + "}",
    }


def _describe(parks: dict[tuple[str, str], list[Park]]) -> None:
    print(f"{'Parks':26}{'paths':>8}{'with a bridge':>15}{'careless walks that fail':>26}")
    for (layout, size), made in parks.items():
        paths = f"{min(len(park.paths) for park in made)}–{max(len(park.paths) for park in made)}"
        failing = mean(map(careless_failure, made))
        print(f"{f'{size} {layout}':26}{paths:>8}{mean(map(_has_bridge, made)):15.0%}{failing:26.0%}")


def _has_bridge(park: Park) -> bool:
    return any(b not in reached_from(a, park.ways, {path}) for path, (a, b) in enumerate(park.paths))


def _hint_request(park: Park, dice: Dice) -> Request:
    """From part of a careless walk, which may well be past rescue."""
    start = here = dice.pick(right_starts(park))
    steps: list[int] = []
    for _ in range(dice.below(len(park.paths))):
        if ways := [way for way in park.ways_out[here] if way[0] not in steps]:
            path, here = dice.pick(ways)
            steps.append(path)
    walk = {"start": start, "steps": steps}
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
