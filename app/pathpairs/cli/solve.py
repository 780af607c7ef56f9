"""`pathpairs solve`."""

import argparse
from time import monotonic, perf_counter

from pathpairs.cli.grids import add_grid_flag, solution_json, solution_text
from pathpairs.cli.inputs import add_number_flag, answer_puzzles_with
from pathpairs.cli.output import Commands, ProgressLine, print_json
from pathpairs.numberlink.formats.parsed import Parsed
from pathpairs.numberlink.puzzle import CLEAN, Puzzle, Rules, cell_name
from pathpairs.numberlink.solve import Result, reports
from pathpairs.support.steps import finish, until

_VERDICTS = {
    "unique": "Exactly one solution",
    "multiple": "More than one solution",
    "none": "No solution",
    "undecided": "Undecided",
}
_CLEAN_NOTES = {
    "unique": "Exactly one answer is clean: it fills the board and no path touches itself. It comes first.",
    "multiple": "More than one answer is clean: they fill the board and no path touches itself.",
    "none": "No answer is clean: none fills the board without a path touching itself.",
    "undecided": "Whether exactly one answer fills the board without touching was not settled.",
}
_USUAL_MOST = 2
_MOST_CELLS_NAMED = 6
_MOST_SUGGESTIONS = 3
_SUGGESTING_SECONDS = 1.0


def register(commands: Commands) -> None:
    parser = commands.add_parser("solve", help="say whether each puzzle has one solution, several or none")
    add_number_flag(parser, "--most", _USUAL_MOST, "the most solutions to give")
    add_grid_flag(parser)
    answer_puzzles_with(parser, _answer)


def _answer(reading: Parsed, options: argparse.Namespace) -> None:
    puzzle, time_limit = reading.puzzle, reading.time_left(options.time_limit)
    started = perf_counter()
    result = solve_with_progress(puzzle, time_limit, brief=options.json)
    if options.most != _USUAL_MOST:
        from pathpairs.numberlink.counting import with_up_to

        result = with_up_to(options.most, result, time_limit - (perf_counter() - started))
    seconds = perf_counter() - started
    if options.json:
        solutions = [solution_json(puzzle, solution, options) for solution in result.solutions]
        print_json(
            reading.identity | result.to_json() | {"solutions": solutions, "seconds": round(seconds, 6)}
        )
        return
    for solution in result.solutions or [()]:
        print(solution_text(puzzle, solution, options), end="\n\n")
    print("\n".join(_account(puzzle, result, seconds)), flush=True)
    if result.verdict == "none":
        _suggest_moves(puzzle, min(_SUGGESTING_SECONDS, time_limit - seconds))


def _suggest_moves(puzzle: Puzzle, seconds: float) -> None:
    from pathpairs.numberlink.repair.did_you_mean import describe, moved_ends

    moves = finish(until(monotonic() + seconds, moved_ends(puzzle))) or []
    for move in moves[:_MOST_SUGGESTIONS]:
        print(describe(move), flush=True)


def solve_with_progress(puzzle: Puzzle, time_limit: float, brief: bool) -> Result:
    known, started = Result("undecided"), perf_counter()
    with ProgressLine() as progress:
        for report in reports(puzzle, time_limit, brief):
            known = report or known
            if progress.is_due():
                doing = "Found a solution; still searching" if known.solutions else "Searching"
                progress.show(f"{doing}… {perf_counter() - started:.1f} s")
    return known


def _account(puzzle: Puzzle, result: Result, seconds: float) -> list[str]:
    rules = puzzle.rules
    lines = [f"{_VERDICTS[result.verdict]} when {in_words(rules)} ({seconds:.3f} s)."]
    if result.verdict == "undecided":
        found = (
            "One solution was found, but there may be more." if result.solutions else "None was found yet."
        )
        lines.append(f"{found} Give a longer --time-limit to go on.")
    if cells := result.differences:
        named = "; ".join(map(cell_name, cells[:_MOST_CELLS_NAMED]))
        two = "first two" if len(result.solutions) > 2 else "two"
        lines.append(
            f"The {two} differ in {len(cells)} cells: {named}{'; …' * (len(cells) > _MOST_CELLS_NAMED)}"
        )
    if result.verdict in ("multiple", "undecided") and rules != CLEAN:
        lines.append(_CLEAN_NOTES[result.clean])
    if result.cause:
        lines.append(result.cause.message)
    for looser in result.solvable_with:
        switch = "--no-fill" if rules.fill != looser.fill else "--touch"
        lines.append(f"It can be solved when {in_words(looser)} ({switch}).")
    return lines


def in_words(rules: Rules) -> str:
    fill = "every cell must be filled" if rules.fill else "cells may stay empty"
    return f"{fill} and paths {'may' if rules.touch else 'may not'} touch themselves"
