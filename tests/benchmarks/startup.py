"""Time a first visit to the game in Chromium, beside a boot of stock Pyodide."""

import argparse
from statistics import median

from benchmarks.runner import drive_chromium

_ROWS = (
    ("board", "Board drawn, from navigation", "ms", 1, "300 ms"),
    ("board_bytes", "Fetched before that, gzipped", "KB", 1000, "100 KB"),
    ("engine", "Engine ready, from navigation", "ms", 1, ""),
    ("boot", "Engine ready, from the worker's start", "ms", 1, ""),
    ("stock", "Stock Pyodide ready, from the worker's start", "ms", 1, ""),
    ("share", "Our boot as a share of the stock one", "%", 0.01, "50 %"),
    ("visit_bytes", "Whole first visit and libraries, gzipped", "KB", 1000, "8500 KB"),
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench startup", description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = list(drive_chromium("startup.js", {"rounds": max(1, parser.parse_args().rounds)}))
    for measured in rounds:
        measured["share"] = measured["boot"] / measured["stock"]
    print(f"{f'{len(rounds)} rounds':50}{'median':>8}{'worst':>8}{'target':>10}")
    for key, label, unit, scale, target in _ROWS:
        values = [measured[key] / scale for measured in rounds]
        print(f"{f'{label} ({unit})':50}{median(values):8.0f}{max(values):8.0f}{target:>10}")


if __name__ == "__main__":
    main()
