"""`pathpairs convert`"""

import argparse
import re
from pathlib import Path
from typing import NamedTuple

from pathpairs.cli.batch import answer_each, print_note
from pathpairs.cli.inputs import add_puzzle_file, read_entries
from pathpairs.cli.output import Commands, print_json
from pathpairs.cli.solve import solve_with_progress
from pathpairs.errors import FormatError, PathPairsError, PuzzleError, printable
from pathpairs.numberlink.formats.canonical import to_text
from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.formats.parsed import Parsed
from pathpairs.numberlink.formats.puzzlink import to_puzzlink
from pathpairs.numberlink.puzzle import Puzzle, Solution

_FORMS = ("json", "text", "puzzlink", "svg")
_LONGEST_NAME = 50


class _Picture(NamedTuple):
    reading: Parsed
    notes: tuple[str, ...]
    file: Path


def register(commands: Commands) -> None:
    parser = commands.add_parser("convert", help="write puzzles as JSON, text, puzz.link addresses or SVG")
    parser.add_argument("--to", required=True, choices=_FORMS, help="the form to write")
    parser.add_argument("--solution", action="store_true", help="with svg: solve the puzzle, and draw that")
    parser.add_argument(
        "--output", type=Path, metavar="FOLDER", help="with svg: write a file for each puzzle"
    )
    add_puzzle_file(parser)
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    if options.solution and options.to != "svg":
        raise FormatError("--solution goes with --to svg. For the paths as JSON, use solve --json.")
    if options.output and options.to != "svg":
        raise FormatError("--output goes with --to svg. Other forms hold many puzzles: send them to a file.")
    options.json = options.to == "json"
    if options.to != "svg":
        answer_each(read_entries(options), _print, options, headings=False, gap="\n" * (options.to == "text"))
        return
    entries = list(read_entries(options))
    if options.output:
        digits = len(str(len(entries)))
        pictures = (
            entry
            if isinstance(entry, PathPairsError)
            else _Picture(entry, entry.notes, options.output / _file_name(f"{number:0{digits}}", entry))
            for number, entry in enumerate(entries, 1)
        )
        answer_each(pictures, _save, options, headings=False)
    elif len(entries) > 1:
        raise FormatError(
            f"An SVG document holds one puzzle, and there are {len(entries)} here. Give --output FOLDER."
        )
    else:
        answer_each(entries, _print, options)


def _print(reading: Parsed, options: argparse.Namespace) -> None:
    puzzle = reading.puzzle
    if options.to == "json":
        print_json(reading.identity | puzzle_to_json(puzzle))
    elif options.to == "svg":
        print(_svg(reading, options), flush=True)
    elif options.to == "text":
        print(to_text(puzzle), flush=True)
    else:
        print(to_puzzlink(puzzle), flush=True)
        if names := [name for name in ("title", "author") if getattr(puzzle, name)]:
            print_note(f"A puzz.link address cannot hold the {' or the '.join(names)}, so that was left out.")


def _file_name(number: str, reading: Parsed) -> str:
    """The number keeps the files apart and in order. Of an id, only what is safe on every system is kept."""
    name = "-".join(re.findall(r"\w+", str(next(iter(reading.identity.values()), ""))))
    return f"{number}-{name[:_LONGEST_NAME]}.svg" if name else f"{number}.svg"


def _save(picture: _Picture, options: argparse.Namespace) -> None:
    document = _svg(picture.reading, options) + "\n"
    picture.file.parent.mkdir(parents=True, exist_ok=True)
    picture.file.write_bytes(document.encode())
    print(printable(str(picture.file)), flush=True)


def _svg(reading: Parsed, options: argparse.Namespace) -> str:
    from pathpairs.numberlink.render.svg import draw

    puzzle = reading.puzzle
    return draw(puzzle, _solution(puzzle, reading.time_left(options.time_limit)) if options.solution else ())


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
        print_note(f"The puzzle {others} more than one solution. One is drawn.")
    return result.solutions[0]
