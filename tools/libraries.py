"""The optional libraries that the site ships. pathpairs.support.optional.load asks for one by its module."""

from pathlib import Path
from zipfile import ZipFile

from tools import runtime
from tools.cache import cached

# For each module, its package and those that it needs. The site gets only what importing the module reads.
LIBRARIES = {
    "pysat.solvers": ("python-sat==1.9.dev27",),
    "networkx": ("networkx==3.6.1",),
    "pydot.dot_parser": ("pydot==4.0.1", "pyparsing==3.3.4"),
}


def packed(module: str) -> bytes:
    def merge(folder: Path) -> None:
        with ZipFile(folder / "sources.zip", "w") as sources:
            for requirement in LIBRARIES[module]:
                with ZipFile(runtime.download(requirement)) as wheel:
                    for entry in wheel.infolist():
                        sources.writestr(entry, wheel.read(entry))

    sources = cached("library-sources", LIBRARIES[module], merge) / "sources.zip"
    return runtime.gzipped(runtime.compiled_library(sources, module))
