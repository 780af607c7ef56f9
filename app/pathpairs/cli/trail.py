"""`pathpairs trail generate`, `trail daily` and `trail solve`."""

import argparse
import secrets

from pathpairs.cli.batch import answer_each
from pathpairs.cli.inputs import print_note, read_bytes
from pathpairs.cli.output import Commands, add_json_flag, print_json
from pathpairs.errors import FormatError
from pathpairs.support.dates import read_date
from pathpairs.support.steps import finish
from pathpairs.trail.difficulty import careless_failure
from pathpairs.trail.edge_list import ParkReading
from pathpairs.trail.generating import LAYOUTS, SIZES, daily_park, generate_park
from pathpairs.trail.json_form import park_to_json
from pathpairs.trail.park import Park
from pathpairs.trail.reading import placed, read_parks
from pathpairs.trail.solving import solve_park
from pathpairs.trail.terminal import picture


def register(commands: Commands) -> None:
    trail = commands.add_parser("trail", help="make and solve Trail parks")
    actions = trail.add_subparsers(title="commands", metavar="COMMAND", required=True)

    generate = actions.add_parser("generate", help="make parks that can be walked")
    generate.add_argument("--size", choices=SIZES, required=True)
    generate.add_argument("--layout", choices=LAYOUTS, default="ring", help="default: ring")
    generate.add_argument("--seed", type=int, metavar="N", help="of the first park; the next has N + 1")
    generate.add_argument("--count", type=int, default=1, metavar="N", help="default: 1")

    daily = actions.add_parser("daily", help="show the daily park")
    daily.add_argument("--date", metavar="YYYY-MM-DD", help="default: today in UTC")

    solve = actions.add_parser("solve", help="find a route through each park, or say why there is none")
    solve.add_argument("file", metavar="FILE", help="parks in JSON or a list of edges; - for standard input")

    for parser, run in ((generate, _generate), (daily, _daily), (solve, _solve)):
        add_json_flag(parser)
        parser.set_defaults(run=run)


def _generate(options: argparse.Namespace) -> None:
    if options.count < 1:
        raise FormatError(f"--count must be at least 1, not {options.count}.")
    first = secrets.randbelow(10**9) if options.seed is None else options.seed
    for seed in range(first, first + options.count):
        _show(generate_park(options.size, options.layout, seed), {"seed": seed}, options)


def _daily(options: argparse.Namespace) -> None:
    day = read_date(options.date)
    _show(daily_park(day), {"date": day.isoformat()}, options)


def _show(park: Park, origin: dict[str, object], options: argparse.Namespace) -> None:
    difficulty = careless_failure(park)
    if options.json:
        print_json(park_to_json(park) | {"difficulty": difficulty} | origin)
        return
    title = "".join(f"{key.capitalize()} {value}" for key, value in origin.items())
    print(picture(park))
    print(f"{title}: {len(park.posts)} posts, {len(park.paths)} paths, {len(park.odd_posts)} odd posts.")
    print("Paths:", *(f"{a}-{b}" for a, b in park.paths))
    print(f"A careless walk fails {difficulty:.0%} of the time.\n", flush=True)


def _solve(options: argparse.Namespace) -> None:
    def answer(reading: ParkReading) -> None:
        for note in reading.notes:
            print_note(note, None)
        if options.json:
            print_json(_answer_to_json(reading.park))
        else:
            _print_answer(finish(placed(reading)))

    answer_each(read_parks(read_bytes(options.file)), answer, as_json=options.json, noun="Park")


def _answer_to_json(park: Park) -> dict[str, object]:
    answer = solve_park(park)
    cause, reason = (answer.obstacle.kind, answer.obstacle.message) if answer.obstacle else (None, None)
    names = {"names": park.names} if park.names else {}
    return {
        "route": answer.route,
        "cause": cause,
        "reason": reason,
        "steps": answer.steps,
        "add": answer.add,
        **names,
    }


def _print_answer(park: Park) -> None:
    answer = solve_park(park)
    if drawing := picture(park):
        print(drawing)
    if answer.route:
        route = " → ".join(map(park.name_or_number, answer.route))
        print(f"Route of {_paths(len(park.paths))}: {route}", flush=True)
    if answer.obstacle:
        print(f"No route. {answer.obstacle.message}")
        added = ", ".join(" - ".join(map(park.name_or_number, path)) for path in answer.add)
        print(f"The fewest to add is {_paths(len(answer.add))}: {added}", flush=True)


def _paths(count: int) -> str:
    return "1 path" if count == 1 else f"{count} paths"
