"""Numberlink solving, generating and hints, and Trail parks. The public names are those of `api`."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.2.0"

if TYPE_CHECKING:
    from pathpairs.api import *  # noqa: F403
else:
    # On demand, so that the site's worker and each command import only the part that they use.
    def __getattr__(name: str) -> object:
        api = import_module("pathpairs.api")
        if name == "__all__" or name in api.__all__:
            return getattr(api, name)
        raise AttributeError(f"module 'pathpairs' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __getattr__("__all__")
