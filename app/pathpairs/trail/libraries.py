"""Plain parks need no library. The others ask for one, and the site then fetches it."""

from importlib import import_module

from pathpairs.errors import PathPairsError


class MissingLibraryError(PathPairsError):
    module = ""


def require(module: str, purpose: str) -> None:
    try:
        import_module(module)
    except ImportError:
        package = module.partition(".")[0]
        error = MissingLibraryError(f"{purpose} needs {package}. Install it with: pip install {package}")
        error.module = module
        raise error from None
