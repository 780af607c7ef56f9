"""`pathpairs repair`."""

import argparse

from pathpairs.cli.grids import add_grid_flag, solution_json, solution_text
from pathpairs.cli.inputs import answer_puzzles_with
from pathpairs.cli.output import Commands, finish_with_progress, print_json
from pathpairs.cli.solve import in_words
from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.formats.parsed import Parsed
from pathpairs.numberlink.puzzle import Puzzle
from pathpairs.numberlink.render.terminal import picture
from pathpairs.numberlink.repair import KEEPS, Repair, repair_steps
from pathpairs.numberlink.repair.result import ends_kept, pairs_kept


def register(commands: Commands) -> None:
    parser = commands.add_parser("repair", help="change each puzzle until it has exactly one solution")
    parser.add_argument(
        "--keep",
        choices=KEEPS,
        default="ends",
        help="ends (the default) adds pairs; pairs moves ends instead",
    )
    add_grid_flag(parser)
    answer_puzzles_with(parser, _answer)


def _answer(reading: Parsed, options: argparse.Namespace) -> None:
    puzzle = reading.puzzle
    repair = finish_with_progress(
        repair_steps(puzzle, keep=options.keep, time_limit=reading.time_left(options.time_limit)),
        lambda best: f"Best so far: {_summary(puzzle, best)}" if best else "",
    )
    if options.json:
        solution = solution_json(repair.puzzle, repair.solution, options)
        print_json(reading.identity | puzzle_to_json(repair.puzzle) | {"solution": solution})
        return
    print(
        picture(repair.puzzle), solution_text(repair.puzzle, repair.solution, options), sep="\n\n", end="\n\n"
    )
    print(f"Exactly one solution when {in_words(puzzle.rules)}: {_summary(puzzle, repair)}.", flush=True)


def _summary(before: Puzzle, repair: Repair) -> str:
    after = repair.puzzle
    if after == before:
        return "nothing needed changing"
    walls = f", walls {len(before.walls)} → {len(after.walls)}" * (after.walls != before.walls)
    together = f"{pairs_kept(before, after)} of {len(before.pairs)} pairs kept together"
    kept = f"{ends_kept(before, after)} of {2 * len(before.pairs)} ends kept"
    return f"pairs {len(before.pairs)} → {len(after.pairs)}{walls}, {together}, {kept}"
