"""Read pictures natively and in Chromium, and count those that are exactly right.

A folder's expected.jsonl has a line for each: `file`, `group`, and `puzzle`, which is null for a refusal.
"""

import argparse
import json
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import median

from benchmarks import paper
from benchmarks.runner import RUNNERS, Request, Timing, percentile
from drawn_pictures import saved
from pathpairs import Puzzle
from pathpairs.numberlink.formats.json_form import puzzle_from_json
from pathpairs.numberlink.photo import picture_kind
from pathpairs.numberlink.photo.decoding import decode

_OUTCOMES = ("sure", "right", "draft", "refused", "silent")
_LEGEND = """
sure, right: exact, without and with a note. draft: wrong, with a note. silent: wrong, without.
Targets in Chromium: 98% of app and 90% of all readable, with a median under 1000 ms;
90% of paper, in under 2000 ms; none silent; text and noise refused in 3000 ms."""
# The requests of one browser run travel as one string, which has a limit.
_BATCH = 20


@dataclass(frozen=True)
class _Case:
    name: str
    group: str
    data: bytes
    puzzle: Puzzle | None = None
    drawn: list | None = None


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench pictures", description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--paper", type=int, default=0, metavar="COUNT", help="simulated photos of each kind")
    parser.add_argument("--junk", type=int, default=0, metavar="COUNT", help="pages of text, and of noise")
    parser.add_argument("--seed", type=int, default=0, help="the first of those")
    parser.add_argument("--runner", choices=RUNNERS, action="append", help="default: both")
    options = parser.parse_args()
    cases = list(_cases(options))
    if not cases:
        parser.error("give a folder, --paper or --junk")
    for name in options.runner or RUNNERS:
        batches = (cases[start : start + _BATCH] for start in range(0, len(cases), _BATCH))
        _report(name, cases, [timing for batch in batches for timing in RUNNERS[name](map(_request, batch))])
    print(_LEGEND)


def _cases(options: argparse.Namespace) -> Iterator[_Case]:
    for line in (options.folder / "expected.jsonl").read_text().splitlines() if options.folder else ():
        case = json.loads(line)
        puzzle = case["puzzle"] and puzzle_from_json(case["puzzle"])
        yield _Case(case["file"], case["group"], (options.folder / case["file"]).read_bytes(), puzzle)
    for seed in range(options.seed, options.seed + options.paper):
        for kind in paper.KINDS:
            photo = paper.simulate(kind, seed)
            yield _Case(f"{kind} {seed}", kind, photo.jpeg, photo.puzzle, photo.drawn)
    for seed in range(options.seed, options.seed + options.junk):
        for kind, make in (("text", paper.page_of_text), ("noise", paper.noise)):
            yield _Case(f"{kind} {seed}", kind, saved(make(seed), compress_level=1))


def _request(case: _Case) -> Request:
    width, height, pixels = decode(case.data, picture_kind(case.data))
    return {
        "op": "pictures.read",
        "params": {"width": width, "height": height, "pixels": b64encode(pixels).decode()},
    }


def _outcome(expected: Puzzle | None, boards: list[dict]) -> str:
    if not boards:
        return "refused"
    if (
        not boards[0]["unpaired"]
        and expected
        and _shape(puzzle_from_json(boards[0]["puzzle"])) == _shape(expected)
    ):
        return "sure" if boards[0]["sure"] else "right"
    return "silent" if boards[0]["sure"] else "draft"


def _shape(puzzle: Puzzle) -> object:
    board = puzzle.width, puzzle.height, puzzle.grid, puzzle.holes, puzzle.walls, puzzle.warps, puzzle.bridges
    return board, sorted(map(sorted, puzzle.pairs))


def _steps(paths: list) -> set[frozenset]:
    return {frozenset(map(tuple, step)) for path in paths for step in pairwise(path)}


def _report(name: str, cases: list[_Case], timings: list[Timing]) -> None:
    groups: dict[str, list[tuple[str, float]]] = {}
    steps: Counter[str] = Counter()
    for case, timing in zip(cases, timings, strict=True):
        boards = (timing.result or {}).get("boards", [])
        outcome = _outcome(case.puzzle, boards)
        if outcome != ("sure" if case.puzzle else "refused"):
            print(f"{case.name}: {outcome}")
        for group in [case.group, *["all readable"] * bool(case.puzzle)]:
            groups.setdefault(group, []).append((outcome, timing.seconds * 1000))
        if outcome in ("sure", "right") and case.drawn is not None:
            drawn, read = _steps(case.drawn), _steps(boards[0].get("drawn", []))
            steps.update(kept=len(drawn & read), missed=len(drawn - read), invented=len(read - drawn))
    print(f"\n{name:14}" + "".join(f"{word:>10}" for word in (*_OUTCOMES, "median ms", "95%", "worst")))
    for group, results in sorted(groups.items()):
        counts, ms = Counter(outcome for outcome, _ in results), [ms for _, ms in results]
        figures = [*(counts[outcome] for outcome in _OUTCOMES), median(ms), percentile(ms, 95), max(ms)]
        print(f"{group:14}" + "".join(f"{figure:10.0f}" for figure in figures))
    if steps:
        print("Steps in pencil:", ", ".join(f"{count} {word}" for word, count in steps.items()))


if __name__ == "__main__":
    main()
