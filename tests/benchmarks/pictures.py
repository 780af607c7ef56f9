"""Read a folder of pictures natively and in Chromium, and count those that are exactly right.

The folder's expected.jsonl has a line for each: `file`, `group`, and `puzzle`, which is null for a refusal.
"""

import argparse
import json
from base64 import b64encode
from collections import Counter
from itertools import chain
from pathlib import Path
from statistics import median

from benchmarks.runner import RUNNERS, Request, Timing, percentile
from pathpairs.numberlink.formats.json_form import puzzle_from_json
from pathpairs.numberlink.photo import picture_kind
from pathpairs.numberlink.photo.decoding import decode

_OUTCOMES = ("sure", "right", "draft", "refused", "silent")
_LEGEND = "sure, right: exact, without and with a note. draft: wrong, with a note. silent: wrong, without."
# The requests of one browser run travel as one string, which has a limit.
_BATCH = 25


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench pictures", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--runner", choices=RUNNERS, action="append", help="default: both")
    options = parser.parse_args()
    cases = [json.loads(line) for line in (options.folder / "expected.jsonl").read_text().splitlines()]
    batches = [cases[start : start + _BATCH] for start in range(0, len(cases), _BATCH)]
    for name in options.runner or RUNNERS:
        runs = (RUNNERS[name](_request(options.folder / case["file"]) for case in batch) for batch in batches)
        _report(name, cases, list(chain.from_iterable(runs)))
    print(f"\n{_LEGEND}\nTargets: 98% of app and 90% of all readable; a median under 1000 ms in Chromium.")


def _request(file: Path) -> Request:
    data = file.read_bytes()
    width, height, pixels = decode(data, picture_kind(data))
    return {
        "op": "pictures.read",
        "params": {"width": width, "height": height, "pixels": b64encode(pixels).decode()},
    }


def _outcome(expected: object, timing: Timing) -> str:
    boards = [board for board in (timing.result or {}).get("boards", []) if not board["unpaired"]]
    if not boards:
        return "refused"
    if expected and _shape(boards[0]["puzzle"]) == _shape(expected):
        return "sure" if boards[0]["sure"] else "right"
    return "silent" if boards[0]["sure"] else "draft"


def _shape(data: object) -> object:
    puzzle = puzzle_from_json(data)
    board = puzzle.width, puzzle.height, puzzle.grid, puzzle.holes, puzzle.walls, puzzle.warps, puzzle.bridges
    return board, sorted(map(sorted, puzzle.pairs))


def _report(name: str, cases: list[dict], timings: list[Timing]) -> None:
    groups: dict[str, list[tuple[str, float]]] = {}
    for case, timing in zip(cases, timings, strict=True):
        outcome = _outcome(case["puzzle"], timing)
        if outcome != ("sure" if case["puzzle"] else "refused"):
            print(f"{case['file']}: {outcome}")
        for group in [case["group"], *["all readable"] * bool(case["puzzle"])]:
            groups.setdefault(group, []).append((outcome, timing.seconds * 1000))
    print(f"\n{name:14}" + "".join(f"{word:>10}" for word in (*_OUTCOMES, "median ms", "95%", "worst")))
    for group, results in sorted(groups.items()):
        counts, ms = Counter(outcome for outcome, _ in results), [ms for _, ms in results]
        figures = [*(counts[outcome] for outcome in _OUTCOMES), median(ms), percentile(ms, 95), max(ms)]
        print(f"{group:14}" + "".join(f"{figure:10.0f}" for figure in figures))


if __name__ == "__main__":
    main()
