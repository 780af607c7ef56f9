"""Libraries that the wheel works without. pip installs them, and the site fetches each when first asked."""

from collections.abc import Callable
from importlib import import_module
from itertools import repeat

from pathpairs.support.steps import Steps

_ask: Callable[[str], object] | None = None
_awaited: set[str] = set()


def load(module: str, patience: int = 0) -> Steps[bool]:
    """Whether the module can now be imported. Only on the site does this take any steps.

    There the first `patience` steps ask for nothing, so work that ends within them costs no download.
    """
    if _can_import(module):
        return True
    if not _ask:
        return False
    yield from repeat(None, patience)
    if module not in _awaited and not _can_import(module):
        _awaited.add(module)
        _ask(module)
    while module in _awaited:
        yield
    return _can_import(module)


def fetch_with(ask: Callable[[str], object] | None) -> None:
    """`ask` starts to fetch a module's library. It must lead to `stop_waiting`, even if that fails."""
    global _ask
    _ask = ask


def stop_waiting(module: str) -> None:
    _awaited.discard(module)


def _can_import(module: str) -> bool:
    try:
        import_module(module)
    except ImportError:
        return False
    return True
