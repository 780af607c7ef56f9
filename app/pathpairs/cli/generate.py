"""`pathpairs generate`, `pathpairs daily` and `pathpairs levels`."""

import argparse
import re
from collections.abc import Iterator
from itertools import count

from pathpairs.cli.output import Commands, add_json_flag, finish_with_progress, print_json
from pathpairs.errors import FormatError
from pathpairs.numberlink.generate import Board, board_steps
from pathpairs.numberlink.generate.board import Making, batch_seed
from pathpairs.numberlink.generate.difficulty import DIFFICULTIES
from pathpairs.numberlink.generate.presets import PRESETS, daily_steps, daily_to_json
from pathpairs.numberlink.levels import challenge_board, levels
from pathpairs.numberlink.puzzle import Puzzle
from pathpairs.numberlink.render.terminal import picture
from pathpairs.support.dates import read_date

_MOST_REPEATS_SKIPPED = 20


def register(commands: Commands) -> None:
    generate = commands.add_parser("generate", help="make boards that have exactly one solution")
    kind = generate.add_mutually_exclusive_group(required=True)
    kind.add_argument("--preset", choices=PRESETS, help="a board of many short paths")
    kind.add_argument(
        "--size", metavar="WxH", help="a long-path board, 5 to 15 cells a side (expert: 7 to 20)"
    )
    generate.add_argument("--difficulty", choices=DIFFICULTIES, help="default: any but expert")
    generate.add_argument("--variant", metavar="NAME", help="walls, bridges, warps or hexes; needs --size")
    generate.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same boards")
    generate.add_argument("--count", type=int, default=1, metavar="N", help="default: 1")

    daily = commands.add_parser("daily", help="show the daily board")
    daily.add_argument("--date", metavar="YYYY-MM-DD", help="default: today in UTC")
    daily.add_argument("--challenge", action="store_true", help="the Daily challenge: an expert board")

    fixed = commands.add_parser("levels", help="show the fixed levels")
    fixed.add_argument("--pack", metavar="NAME", help="such as first-steps or 7x7; default: all")

    for parser, run in ((generate, _generate), (daily, _daily), (fixed, _levels)):
        parser.add_argument(
            "--solution", action="store_true", help="draw the solution too; JSON always has it"
        )
        add_json_flag(parser)
        parser.set_defaults(run=run)


def _generate(options: argparse.Namespace) -> None:
    if options.count < 1:
        raise FormatError(f"--count must be at least 1, not {options.count}.")
    for number, board in zip(range(1, options.count + 1), _different_boards(options), strict=False):
        if options.json:
            print_json(board.to_json())
        else:
            _draw(board, f"Board {number}", options)


def _different_boards(options: argparse.Namespace) -> Iterator[Board]:
    """Boards without end. One comes twice only when a small size seems to have run out."""
    kind = options.preset or _read_size(options.size)
    seen: set[Puzzle] = set()
    repeats = 0
    for index in count():
        board = _make(board_steps(kind, options.difficulty, batch_seed(options.seed, index), options.variant))
        repeats = repeats + 1 if board.puzzle in seen else 0
        if not 0 < repeats <= _MOST_REPEATS_SKIPPED:
            seen.add(board.puzzle)
            yield board


def _daily(options: argparse.Namespace) -> None:
    day = read_date(options.date)
    board = challenge_board(day) if options.challenge else _make(daily_steps(day))
    if options.json:
        print_json(daily_to_json(board, day))
    else:
        _draw(board, f"Daily{' challenge' * options.challenge} for {day}", options)


def _levels(options: argparse.Namespace) -> None:
    for level in levels(options.pack):
        if options.json:
            lesson = {"lesson": level.lesson} if level.lesson else {}
            print_json(level.to_json() | {"pack": level.pack, "number": level.number} | lesson)
        else:
            _draw(level, f"Level {level.pack}/{level.number}", options, level.lesson)


def _read_size(text: str) -> tuple[int, int]:
    if not (size := re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", text)):
        raise FormatError(f"--size must be a width and a height, such as 10x12, not {text}.")
    return int(size[1]), int(size[2])


def _make(making: Making) -> Board:
    return finish_with_progress(making, lambda tried: f"Making a board: {tried} tried" if tried else "")


def _draw(board: Board, title: str, options: argparse.Namespace, lesson: str = "") -> None:
    puzzle = board.puzzle
    pairs = f"{len(puzzle.pairs)} pair{'s' * (len(puzzle.pairs) > 1)}"
    print(f"{title}: {puzzle.width}×{puzzle.height}, {pairs}, {board.difficulty}")
    if lesson:
        print(lesson)
    print(picture(puzzle), end="\n\n", flush=True)
    if options.solution:
        print(picture(puzzle, board.solution), end="\n\n", flush=True)
