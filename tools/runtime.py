"""The Python side of the site: the wheel, Pyodide, and bytecode for both."""

import gzip
import hashlib
import json
from pathlib import Path
from typing import Any

from tools.cache import cached
from tools.prerequisites import node, pip, python
from tools.project import APP, NODE_MODULES, ROOT, TOOLS, read, run

PYODIDE = NODE_MODULES / "pyodide"
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_COMPILER = (TOOLS / "in_pyodide.mjs", TOOLS / "bytecode.py")


def wheel() -> Path:
    def make(folder: Path) -> None:
        script = "import sys, hatchling.build as backend; backend.build_wheel(sys.argv[1])"
        run(python("build"), "-c", script, folder, failure="The wheel could not be built.")

    return next(cached("wheel", [APP, ROOT / "pyproject.toml", ROOT / "README.md"], make).glob("*.whl"))


def pyodide_version() -> str:
    return str(json.loads(read(PYODIDE / "package.json"))["version"])


def pyodide_lock() -> dict[str, Any]:
    lock: dict[str, Any] = json.loads(read(PYODIDE / "pyodide-lock.json"))
    return lock


def micropip() -> Path:
    """The version that this Pyodide was released with. Its npm package leaves it out."""
    return download(f"micropip=={pyodide_lock()['packages']['micropip']['version']}")


def download(requirement: str) -> Path:
    """A wheel that this Pyodide can run, without its dependencies."""
    info = pyodide_lock()["info"]
    target = ("--python-version", info["python"], "--platform", f"pyemscripten_{info['abi_version']}_wasm32")

    def make(folder: Path) -> None:
        options = (*target, "--only-binary", ":all:", "--no-deps", "-d", folder)
        pip("download", *options, requirement, interpreter=python("build"))

    return next(cached("download", [requirement, *target], make).glob("*.whl"))


def pyodide_files() -> dict[str, bytes]:
    """Stock Pyodide, with micropip as the only package in its lock file."""
    lock, package = pyodide_lock(), micropip().read_bytes()
    entry = {**lock["packages"]["micropip"], "sha256": hashlib.sha256(package).hexdigest()}
    return {
        **{name: (PYODIDE / name).read_bytes() for name in _PYODIDE_FILES},
        "pyodide-lock.json": json.dumps({**lock, "packages": {"micropip": entry}}).encode(),
        entry["file_name"]: package,
    }


def compiled_stdlib() -> Path:
    return _compile("stdlib", PYODIDE / "python_stdlib.zip", PYODIDE / "python_stdlib.zip")


def compiled_wheel() -> Path:
    return _compile("package", wheel(), compiled_stdlib())


def compiled_library(archive: Path, module: str) -> Path:
    return _compile("library", archive, PYODIDE / "python_stdlib.zip", module)


def gzipped(archive: Path) -> bytes:
    """Compressed as a whole, an archive of bytecode is much smaller than with each file compressed."""

    def make(folder: Path) -> None:
        (folder / "gzipped").write_bytes(gzip.compress(archive.read_bytes(), mtime=0))

    return (cached("gzipped-bytecode", [archive], make) / "gzipped").read_bytes()


def _compile(kind: str, archive: Path, stdlib: Path, *more: str) -> Path:
    """Bytecode belongs to one Python version, so Pyodide itself does the compiling."""

    def make(folder: Path) -> None:
        failure = f"Pyodide could not compile {archive.name}."
        output = folder / "compiled.zip"
        run(node(), _COMPILER[0], stdlib, f"compile_{kind}", archive, output, *more, failure=failure)

    return cached(f"{kind}-bytecode", [archive, stdlib, *more, *_COMPILER], make) / "compiled.zip"
