"""Where an optional library lands when the page has fetched it. tools/libraries.py packs them."""

import sys
from importlib import import_module
from importlib.machinery import FileFinder
from pathlib import Path
from zipfile import ZipFile

from pathpairs.support.optional import fetch_with, stop_waiting

__all__ = ["fetch_with", "receive"]

_FOLDER = Path("/libraries")


def receive(module: str, archive: str | None) -> None:
    """With no archive, the jobs that asked go on without it, and a later one may ask again."""
    stop_waiting(module)
    if not archive:
        return
    # Compiled extensions cannot be imported from an archive.
    with ZipFile(archive) as files:
        files.extractall(_FOLDER)
    Path(archive).unlink()
    sys.path.append(str(_FOLDER))
    for package in _FOLDER.iterdir():
        # The library has brought a part of a standard package that the engine's own copy leaves out.
        if package.is_dir() and not (package / "__init__.pyc").exists():
            import_module(package.name).__path__.append(str(package))
    # `importlib.invalidate_caches` needs a module that the engine leaves out.
    for finder in sys.path_importer_cache.values():
        if isinstance(finder, FileFinder):
            finder.invalidate_caches()
