"""What `--jobs 2` gains, and whether memory grows with the count. It needs two idle cores, and Unix.

    python build.py bench jobs [--count N]

Times are by the clock, for the whole command. Memory is the peak of its largest process.
Exits 1 if a target is missed, or the outputs differ.
"""

import argparse
import os
import re
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

LEAST_SPEED_UP = 1.8
MOST_GROWTH = 1.1
APP = Path(__file__).parents[2] / "app"


def run(output, *arguments):
    """The seconds, the megabytes and a digest of what was printed."""
    command = [sys.executable, "-m", "pathpairs", *map(str, arguments), "--json"]
    with output.open("wb") as file:
        start = perf_counter()
        process = subprocess.Popen(command, stdout=file, env=os.environ | {"PYTHONPATH": str(APP)})
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = perf_counter() - start
    if process.returncode:
        raise SystemExit(f"{' '.join(command)} failed.")
    printed = sha256()
    with output.open("rb") as file:
        for line in file:
            printed.update(re.sub(rb',"seconds":[^}]*', b"", line))
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), printed.digest()


def speed_up(output, *arguments):
    (alone, _, expected), (shared, _, printed) = (run(output, *arguments, "--jobs", jobs) for jobs in (1, 2))
    same = "the same" if printed == expected else "DIFFERENT"
    print(f"{arguments[0]}: {alone:.1f} s, then {shared:.1f} s: {alone / shared:.2f} times, output {same}")
    return printed == expected and alone / shared >= LEAST_SPEED_UP


def growth(output, count):
    counts = count, 10 * count
    few, many = (run(output, "generate", "--preset", "7x7", "--jobs", 2, "--count", n)[1] for n in counts)
    print(f"memory: {few:.1f} MB for {counts[0]:,} boards, {many:.1f} MB for {counts[1]:,}")
    return many <= MOST_GROWTH * few


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure --jobs.")
    parser.add_argument("--count", type=int, default=400, help="9×9 boards to time; default: 400")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        boards, answers = Path(folder, "boards.jsonl"), Path(folder, "answers.jsonl")
        met = [speed_up(boards, "generate", "--size", "9x9", "--seed", 1, "--count", options.count)]
        met += [speed_up(answers, "grade", boards), growth(answers, options.count)]
    raise SystemExit(not all(met))
