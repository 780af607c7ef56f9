"""`pathpairs convert`"""

import argparse

from pathpairs.cli.batch import answer_each
from pathpairs.cli.inputs import (
    add_file_argument,
    add_rule_flags,
    add_time_limit,
    print_note,
    read_entries,
)
from pathpairs.cli.output import Commands, print_json
from pathpairs.cli.solve import solve_with_progress
from pathpairs.errors import FormatError, PathPairsError, PuzzleError
from pathpairs.numberlink.formats.canonical import to_text
from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.formats.parsed import Parsed
from pathpairs.numberlink.formats.puzzlink import to_puzzlink
from pathpairs.numberlink.puzzle import Puzzle, Solution
from pathpairs.numberlink.solve import DEFAULT_TIME_LIMIT

_FORMS = ("json", "text", "puzzlink", "svg")


def register(commands: Commands) -> None:
    parser = commands.add_parser("convert", help="write puzzles as JSON, text, puzz.link addresses or SVG")
    add_file_argument(parser)
    parser.add_argument("--to", required=True, choices=_FORMS, help="the form to write")
    parser.add_argument("--solution", action="store_true", help="with svg: solve the puzzle, and draw that")
    add_rule_flags(parser)
    add_time_limit(parser, DEFAULT_TIME_LIMIT)
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    if options.solution and options.to != "svg":
        raise FormatError("--solution goes with --to svg. For the paths as JSON, use solve --json.")
    entries = read_entries(options)
    if options.to == "svg" and len(entries) > 1:
        raise FormatError(f"An SVG document holds one puzzle, and there are {len(entries)} here.")
    numbered = [
        entry if isinstance(entry, PathPairsError) else (entry, number if len(entries) > 1 else None)
        for number, entry in enumerate(entries, 1)
    ]
    is_first = True

    def write(entry: tuple[Parsed, int | None]) -> None:
        nonlocal is_first
        reading, number = entry
        if options.to == "json":
            print_json(puzzle_to_json(reading.puzzle))
        else:
            gap = "\n" if options.to == "text" and not is_first else ""
            print(gap + _written(reading, options), flush=True)
        is_first = False
        names = [name for name in ("title", "author") if getattr(reading.puzzle, name)]
        if names and options.to == "puzzlink":
            print_note(
                f"A puzz.link address cannot hold the {' or the '.join(names)}, so that was left out.", number
            )

    answer_each(numbered, write, as_json=options.to == "json", headings=False)


def _written(reading: Parsed, options: argparse.Namespace) -> str:
    puzzle = reading.puzzle
    if options.to == "svg":
        from pathpairs.numberlink.render.svg import draw

        return draw(
            puzzle, _solution(puzzle, reading.time_left(options.time_limit)) if options.solution else ()
        )
    return to_puzzlink(puzzle) if options.to == "puzzlink" else to_text(puzzle)


def _solution(puzzle: Puzzle, time_limit: float) -> Solution:
    result = solve_with_progress(puzzle, time_limit, brief=True)
    if result.verdict == "none":
        raise PuzzleError(
            f"The puzzle has no solution to draw. {result.cause.message if result.cause else ''}".strip()
        )
    if not result.solutions:
        raise PuzzleError(f"No solution was found in {time_limit:g} s. Give a longer --time-limit.")
    if result.verdict != "unique":
        others = "has" if result.verdict == "multiple" else "may have"
        print_note(f"The puzzle {others} more than one solution. One is drawn.", None)
    return result.solutions[0]
