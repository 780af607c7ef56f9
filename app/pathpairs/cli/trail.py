"""`pathpairs trail generate`, `trail daily`, `trail solve` and `trail inspect`."""

import argparse
import secrets
from collections import Counter
from collections.abc import Sequence
from functools import partial

from pathpairs.cli.bar import BatchBar
from pathpairs.cli.batch import answer_each, map_for
from pathpairs.cli.inputs import add_jobs_flag, add_number_flag, read_bytes
from pathpairs.cli.output import Commands, add_json_flag, print_json
from pathpairs.support.dates import read_date
from pathpairs.support.steps import finish
from pathpairs.trail.answers import inspect_park, solve_park
from pathpairs.trail.difficulty import careless_failure
from pathpairs.trail.formats.edges import ParkReading
from pathpairs.trail.generating import LAYOUTS, SIZES, daily_park, generate_park
from pathpairs.trail.json_form import park_to_json
from pathpairs.trail.park import Park
from pathpairs.trail.reading import placed, read_parks
from pathpairs.trail.solving import Obstacle
from pathpairs.trail.terminal import picture


def register(commands: Commands) -> None:
    trail = commands.add_parser("trail", help="make and solve Trail parks")
    actions = trail.add_subparsers(title="commands", metavar="COMMAND", required=True)

    generate = actions.add_parser("generate", help="make parks to play")
    generate.add_argument("--size", choices=SIZES, required=True)
    generate.add_argument("--layout", choices=LAYOUTS, default="ring", help="default: ring")
    generate.add_argument("--seed", type=int, metavar="N", help="of the first park; the next has N + 1")
    add_number_flag(generate, "--count", 1, "how many parks")
    add_jobs_flag(generate)

    daily = actions.add_parser("daily", help="show the daily park")
    daily.add_argument("--date", metavar="YYYY-MM-DD", help="default: today in UTC")

    solve = actions.add_parser("solve", help="find a route through each park, or say why there is none")
    inspect = actions.add_parser("inspect", help="find the shortest round that walks every path")
    for parser in solve, inspect:
        parser.add_argument(
            "file", metavar="FILE", help="parks in JSON, or a graph file; - for standard input"
        )
        parser.add_argument(
            "--start", metavar="POST", help="where to begin: its name, or its number if it has none"
        )
        add_jobs_flag(parser)

    for parser, run in (generate, _generate), (daily, _daily), (solve, _solve), (inspect, _inspect):
        add_json_flag(parser)
        parser.set_defaults(run=run)


def _generate(options: argparse.Namespace) -> None:
    first = secrets.randbelow(10**9) if options.seed is None else options.seed
    seeds = range(first, first + options.count)
    with map_for(options.jobs) as each, BatchBar(options.count, "park") as bar:
        made = each(partial(_with_difficulty, options.size, options.layout), seeds)
        for seed, (park, difficulty) in zip(seeds, made, strict=True):
            with bar.step():
                _show(park, difficulty, {"seed": seed}, options)


def _with_difficulty(size: str, layout: str, seed: int) -> tuple[Park, float]:
    park = generate_park(size, layout, seed)
    return park, careless_failure(park)


def _daily(options: argparse.Namespace) -> None:
    park = daily_park(day := read_date(options.date))
    _show(park, careless_failure(park), {"date": day.isoformat()}, options)


def _show(park: Park, difficulty: float, origin: dict[str, object], options: argparse.Namespace) -> None:
    if options.json:
        print_json(park_to_json(park) | {"difficulty": difficulty} | origin)
        return
    title = "".join(f"{key.capitalize()} {value}" for key, value in origin.items())
    print(picture(park))
    print(f"{title}: {len(park.posts)} posts, {len(park.paths)} paths, {len(park.odd_posts)} odd posts.")
    lengths = [f":{length}" for length in park.lengths] or [""] * len(park.paths)
    link = "->" if park.one_way else "-"
    print("Paths:", *(f"{a}{link}{b}{length}" for (a, b), length in zip(park.paths, lengths, strict=True)))
    print(f"A careless walk fails {difficulty:.0%} of the time.\n", flush=True)


def _solve(options: argparse.Namespace) -> None:
    answer_each(read_parks(read_bytes(options.file)), _print_route, options, noun="Park")


def _inspect(options: argparse.Namespace) -> None:
    answer_each(read_parks(read_bytes(options.file)), _print_round, options, noun="Park")


def _print_route(reading: ParkReading, options: argparse.Namespace) -> None:
    park = reading.park
    answer = solve_park(park, options.start)
    if options.json:
        _print_fields(
            reading, route=answer.route, **_why_not(answer.obstacle), steps=answer.steps, add=answer.add
        )
        return
    _print_picture(reading)
    if answer.route:
        print(f"Route of {_paths(len(park.paths))}: {_in_words(park, answer.route)}", flush=True)
    if answer.obstacle:
        print(f"No route. {answer.obstacle.message}", flush=True)
    if answer.add:
        added = ", ".join(_in_words(park, path, " → " if park.one_way else " - ") for path in answer.add)
        print(f"The fewest to add is {_paths(len(answer.add))}: {added}", flush=True)


def _print_round(reading: ParkReading, options: argparse.Namespace) -> None:
    park = reading.park
    found = inspect_park(park, options.start)
    if options.json:
        _print_fields(
            reading, route=found.route, steps=found.steps, length=found.length, **_why_not(found.obstacle)
        )
        return
    _print_picture(reading)
    if found.obstacle:
        print(f"No round. {found.obstacle.message}", flush=True)
    if found.route and found.steps:
        print(f"Shortest round, of length {found.length}: {_in_words(park, found.route)}")
        again = Counter(found.steps) - Counter(range(len(park.paths)))
        repeated = ", ".join(_in_words(park, park.paths[path], " - ") for path in sorted(again.elements()))
        print(f"Walked again: {repeated or 'nothing'}", flush=True)


def _print_fields(reading: ParkReading, **fields: object) -> None:
    print_json(reading.identity | fields | ({"names": reading.park.names} if reading.park.names else {}))


def _why_not(obstacle: Obstacle | None) -> dict[str, object]:
    return {"cause": obstacle and obstacle.kind, "reason": obstacle and obstacle.message}


def _print_picture(reading: ParkReading) -> None:
    if drawing := picture(finish(placed(reading))):
        print(drawing)


def _in_words(park: Park, posts: Sequence[int], between: str = " → ") -> str:
    return between.join(map(park.name_or_number, posts))


def _paths(count: int) -> str:
    return "1 path" if count == 1 else f"{count} paths"
