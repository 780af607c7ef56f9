"""The one entry point for the site's worker: JSON text in, JSON text out.

A request is `{"op": "AREA.NAME", "params": {…}}`. Each area is a module here with a `HANDLERS` table,
imported on first use. A handler returns its result, or is a generator that yields None or progress and
then returns it. No state is kept between requests.
"""

import json
from collections.abc import Callable, Generator, Iterator
from importlib import import_module
from importlib.util import find_spec
from time import perf_counter
from typing import Any, TypeAlias

from pathpairs.errors import FormatError, PathPairsError

Json: TypeAlias = dict[str, Any]
Params: TypeAlias = Json
Handler: TypeAlias = Callable[[Params], object]

_SLICE_SECONDS = 0.02


def run(request: str) -> Iterator[str]:
    """Do one slice of the work for each reply.

    The replies are `{"type": "working"}`, with the newest `"progress"` if the slice reported any, and last
    `{"type": "result", "result": …}` or `{"type": "error", "message": …}`, which
    also has the error's `details`.
    """
    try:
        message = json.loads(request)
        result = _handler(message["op"])(message.get("params", {}))
        if isinstance(result, Generator):
            result = yield from _in_slices(result)
        yield json.dumps({"type": "result", "result": result})
    except PathPairsError as error:
        yield json.dumps({"type": "error", "message": str(error)} | (error.details or {}))


def _handler(op: str) -> Handler:
    area, _, name = op.partition(".")
    module = f"{__name__}.{area}"
    handlers: dict[str, Handler] = (
        getattr(import_module(module), "HANDLERS", {}) if area.isalpha() and find_spec(module) else {}
    )
    if name not in handlers:
        raise FormatError(f"There is no request called {op}.")
    return handlers[name]


def _in_slices(work: Generator[object, None, object]) -> Generator[str, None, object]:
    has_reported = False
    while True:
        reply: dict[str, object] = {"type": "working"}
        slice_end = perf_counter() + _SLICE_SECONDS
        while perf_counter() < slice_end:
            try:
                progress = next(work)
            except StopIteration as done:
                return done.value
            if progress is not None:
                reply["progress"] = progress
                if not has_reported:
                    # The first news, often the answer itself, should not wait for the slice to end.
                    has_reported = True
                    break
        yield json.dumps(reply)
