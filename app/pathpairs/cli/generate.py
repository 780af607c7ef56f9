"""`pathpairs generate`, `pathpairs daily` and `pathpairs levels`."""

import argparse
from typing import Any

from pathpairs.cli.bar import BatchBar
from pathpairs.cli.batch import map_for, print_note
from pathpairs.cli.grids import add_grid_flag, solution_json, solution_text
from pathpairs.cli.inputs import add_jobs_flag, add_number_flag, add_rule_flags, rule_flags
from pathpairs.cli.output import Commands, add_json_flag, finish_with_progress, print_json
from pathpairs.errors import FormatError, printable
from pathpairs.numberlink.generate import Board, read_size
from pathpairs.numberlink.generate.board import Making
from pathpairs.numberlink.generate.difficulty import DIFFICULTIES
from pathpairs.numberlink.generate.presets import PRESETS, daily_steps, daily_to_json
from pathpairs.numberlink.levels import challenge_board, levels
from pathpairs.numberlink.levels.packs import Rated
from pathpairs.numberlink.puzzle import DEFAULT_RULES
from pathpairs.numberlink.render.terminal import picture
from pathpairs.support.dates import read_date


def register(commands: Commands) -> None:
    generate = commands.add_parser("generate", help="make boards that have exactly one solution")
    kind = generate.add_mutually_exclusive_group(required=True)
    kind.add_argument("--preset", choices=PRESETS, help="a board of many short paths")
    kind.add_argument(
        "--size", metavar="WxH", help="a long-path board, 5 to 15 cells a side (expert: 7 to 20)"
    )
    generate.add_argument("--difficulty", choices=DIFFICULTIES, help="default: any but expert")
    generate.add_argument("--rating", type=int, metavar="N", help="keep only boards rated N, from 1 to 5")
    generate.add_argument("--variant", metavar="NAME", help="walls, bridges, warps or hexes; needs --size")
    generate.add_argument("--seed", type=_seed, help="a number or text; the same seed gives the same boards")
    add_number_flag(generate, "--count", 1, "how many boards")
    generate.add_argument(
        "--distinct", action="store_true", help="no repeats, turned or mirrored ones included"
    )
    add_rule_flags(generate)
    add_jobs_flag(generate)

    daily = commands.add_parser("daily", help="show the daily board")
    daily.add_argument("--date", metavar="YYYY-MM-DD", help="default: today in UTC")
    daily.add_argument("--challenge", action="store_true", help="the Daily challenge: an expert board")

    fixed = commands.add_parser("levels", help="show the fixed levels")
    fixed.add_argument("--pack", metavar="NAME", help="such as first-steps or 7x7; default: all")

    for parser, run in ((generate, _generate), (daily, _daily), (fixed, _levels)):
        parser.add_argument(
            "--solution", action="store_true", help="draw the solution too; JSON always has it"
        )
        add_grid_flag(parser)
        add_json_flag(parser)
        parser.set_defaults(run=run)


def _generate(options: argparse.Namespace) -> None:
    from pathpairs.numberlink.datasets import Order, boards

    if not (kind := options.preset or read_size(options.size)):
        raise FormatError(f"--size must be a width and a height, such as 10x12, not {options.size}.")
    rules = DEFAULT_RULES.overruled(rule_flags(options))
    order = Order(kind, options.difficulty, options.variant, rules, options.rating, options.distinct)
    if options.count == 1 and not options.rating:
        _show(next(boards(order, options.seed, print_note, run=_make)), 1, options)
        return
    notes: list[str] = []
    with map_for(options.jobs) as each, BatchBar(options.count, "board") as bar:
        made = boards(order, options.seed, notes.append, each)
        for number, board in zip(range(1, options.count + 1), made, strict=False):
            with bar.step(has_notes=bool(notes)):
                while notes:
                    print_note(notes.pop())
                _show(board, number, options)


def _seed(text: str) -> int | str:
    """007 is the seed 7."""
    try:
        return int(text)
    except ValueError:
        return printable(text)


def _show(board: Board, number: int, options: argparse.Namespace) -> None:
    if options.json:
        _print_json(board, board.to_json() | ({"rating": options.rating} if options.rating else {}), options)
    else:
        _draw(board, f"Board {number}", options)


def _daily(options: argparse.Namespace) -> None:
    day = read_date(options.date)
    board = challenge_board(day) if options.challenge else _make(daily_steps(day))
    if options.json:
        _print_json(board, daily_to_json(board, day), options)
    else:
        _draw(board, f"Daily{' challenge' * options.challenge} for {day}", options)


def _levels(options: argparse.Namespace) -> None:
    for level in levels(options.pack):
        if options.json:
            lesson = {"lesson": level.lesson} if level.lesson else {}
            _print_json(
                level, level.to_json() | {"pack": level.pack, "number": level.number} | lesson, options
            )
        else:
            _draw(level, f"Level {level.pack}/{level.number}", options, level.lesson)


def _print_json(board: Board, data: dict[str, Any], options: argparse.Namespace) -> None:
    print_json(data | {"solution": solution_json(board.puzzle, board.solution, options)})


def _make(making: Making) -> Board:
    return finish_with_progress(making, lambda tried: f"Making a board: {tried} tried" if tried else "")


def _draw(board: Board, title: str, options: argparse.Namespace, lesson: str = "") -> None:
    puzzle = board.puzzle
    pairs = f"{len(puzzle.pairs)} pair{'s' * (len(puzzle.pairs) > 1)}"
    how_hard = f"rating {board.rating} of 5" if isinstance(board, Rated) else board.difficulty
    facts = [f"{puzzle.width}×{puzzle.height}", pairs, how_hard]
    facts += [f"no-{rule}" for rule in puzzle.rules.switched_off]
    facts += [] if board.seed is None else [f"seed {board.seed}"]
    print(f"{title}: {', '.join(facts)}")
    if lesson:
        print(lesson)
    print(picture(puzzle), end="\n\n", flush=True)
    if options.solution or options.grid:
        print(solution_text(puzzle, board.solution, options), end="\n\n", flush=True)
