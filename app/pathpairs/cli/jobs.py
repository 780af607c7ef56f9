"""`--jobs`: a lazy `map` over a pool of processes, which all stop when the command does."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import islice
from multiprocessing import Pipe, parent_process
from multiprocessing.connection import wait
from threading import Lock, Thread
from time import perf_counter
from typing import Any, TypeVar

from pathpairs.errors import LimitError
from pathpairs.support.steps import Map, T

Item = TypeVar("Item")

_MOST_PROCESSES = 61  # What Windows can wait for.
# Quick items travel together, as sending one costs about as much as answering it.
_SECONDS_A_PARCEL = 0.03
_MOST_ITEMS_A_PARCEL = 16
# Enough that one slow item does not leave the other processes idle.
_PARCELS_A_PROCESS = 32

_between_parcels = Lock()


@contextmanager
def pooled_map(jobs: int) -> Iterator[Map]:
    """More processes than cores would only eat into each puzzle's time limit."""
    jobs = min(jobs, max(os.cpu_count() or 1, 2), _MOST_PROCESSES if os.name == "nt" else jobs)
    stopped, stop = Pipe(duplex=False)
    with stopped, stop, ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(stopped,)) as pool:
        try:
            _start_all(pool, jobs)
            yield partial(_in_order, pool, jobs * _PARCELS_A_PROCESS)
        except BrokenExecutor:
            raise LimitError("A process was stopped, perhaps for want of memory. Try fewer --jobs.") from None
        finally:
            stop.send(None)
            pool.shutdown(cancel_futures=True)


def _start_all(pool: Executor, jobs: int) -> None:
    """The processes inherit a deaf ear for Ctrl+C, so none prints a traceback as it starts."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        for _ in range(jobs):
            pool.submit(int)
    finally:
        signal.signal(signal.SIGINT, handler)


def _in_order(
    pool: Executor, ahead: int, function: Callable[[Item], T], items: Iterable[Item]
) -> Iterator[T]:
    """`Executor.map` would take every item at once, and there may be no end to them."""
    waiting: deque[Future[tuple[list[T], float]]] = deque()
    rest, size = iter(items), 1
    while True:
        while len(waiting) < ahead and (parcel := list(islice(rest, size))):
            waiting.append(pool.submit(_work, function, parcel))
        if not waiting:
            return
        results, seconds = waiting.popleft().result()
        size = min(size + 1, _MOST_ITEMS_A_PARCEL) if seconds < _SECONDS_A_PARCEL else max(size // 2, 1)
        yield from results


def _start_worker(stopped: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _between_parcels.acquire()
    Thread(target=_exit_when, args=(stopped,), daemon=True).start()


def _exit_when(stopped: Any) -> None:
    """Or when the command is killed. Not while results are being sent: half a message would hang the pool."""
    parent = parent_process()
    assert parent
    wait([stopped, parent.sentinel])
    _between_parcels.acquire(timeout=1)
    os._exit(0)


def _work(function: Callable[[Item], T], parcel: list[Item]) -> tuple[list[T], float]:
    _between_parcels.release()
    try:
        started = perf_counter()
        return list(map(function, parcel)), perf_counter() - started
    finally:
        _between_parcels.acquire()
