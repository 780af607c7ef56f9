"""Time the same worker requests natively and in the site's real worker in Chromium.

    for name, run in RUNNERS.items():
        for timing in run([{"op": "solver.solve", "params": {…}}], time_limit=10):
            print(name, timing.seconds, timing.result)

Requests run one after another in one process or worker, so the first of each area pays for its imports.
"""

import json
import math
import os
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from time import perf_counter
from typing import Any

from pathpairs import worker
from tools import site
from tools.prerequisites import chromium, node

Request = dict[str, Any]


@dataclass
class Timing:
    """Times run from the request's arrival, by the clock of the process or worker that did the work."""

    seconds: float = 0
    result: Any = None
    """None after an error, or when the time limit stopped it."""
    error: str | None = None
    progress: list[tuple[float, Any]] = field(default_factory=list)
    """(seconds, progress) for each slice that reported any."""


def run_natively(requests: Iterable[Request], time_limit: float = 60) -> Iterator[Timing]:
    for request in requests:
        text, replies = json.dumps(request), []
        start = perf_counter()
        for reply in worker.run(text):
            replies.append((perf_counter() - start, reply))
            if replies[-1][0] > time_limit:
                break
        yield _timing(replies)


def run_in_chromium(requests: Iterable[Request], time_limit: float = 60) -> Iterator[Timing]:
    order = {"requests": [json.dumps(request) for request in requests], "limit": time_limit}
    return map(_timing, drive_chromium("in_worker.js", order))


RUNNERS = {"native": run_natively, "chromium": run_in_chromium}


def drive_chromium(script: str, order: object) -> Iterator[Any]:
    """Build the site, give `order` to a Node script beside this file, and yield the JSON lines it prints."""
    site.build()
    command = [node(), str(Path(__file__).with_name(script))]
    env = {**os.environ, "PATHPAIRS_CHROMIUM": chromium()}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env) as driver:
        driver.stdin.write(json.dumps(order).encode())
        driver.stdin.close()
        yield from map(json.loads, driver.stdout)
    if driver.returncode:
        raise SystemExit("The benchmark's browser failed.")


def percentile(values: Sequence[float], percent: float) -> float:
    """By nearest rank, so it is always a value that was measured."""
    return sorted(values)[max(0, math.ceil(len(values) * percent / 100) - 1)]


def _timing(replies: Iterable[tuple[float, str]]) -> Timing:
    timing = Timing()
    for seconds, text in replies:
        reply = json.loads(text)
        timing.seconds, timing.result, timing.error = seconds, reply.get("result"), reply.get("message")
        if "progress" in reply:
            timing.progress.append((seconds, reply["progress"]))
    return timing
