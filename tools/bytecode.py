"""Turns an archive of sources into one of bytecode. This runs inside Pyodide."""

import ast
import importlib
import importlib.machinery
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator
from itertools import accumulate

# A fixed list, not "whatever the wheel imports", so that a new release does not change the download.
_UNUSED_STDLIB = frozenset(
    """
    __hello__ __phello__ _compat_pickle _markupbase _pydatetime _pyio _pyrepl _ssl _strptime antigravity
    argparse asyncio.__main__ asyncio.proactor_events asyncio.tools asyncio.windows_events
    asyncio.windows_utils bdb cProfile calendar cmd compileall concurrent.futures.interpreter
    concurrent.futures.process concurrent.interpreters configparser ctypes difflib doctest email filecmp
    fileinput fractions ftplib getopt getpass gettext html http imaplib importlib.metadata importlib.resources
    logging.config logging.handlers mailbox mimetypes modulefinder multiprocessing netrc nturl2path optparse
    pdb pickle pickletools plistlib poplib profile pstats pty py_compile pyclbr pydoc pyodide.console quopri
    rlcompleter sched shelve smtplib socketserver sqlite3 ssl statistics stringprep symtable tabnanny tarfile
    this timeit tomllib trace tracemalloc tty unittest urllib.request urllib.robotparser uuid wave wsgiref xml
    xmlrpc zipapp zoneinfo
    """.split()  # noqa: SIM905
)
# Codecs are imported by name while running, which no check of the sources can see. zipimport needs cp437.
_KEPT_CODECS = ("__init__", "aliases", "ascii", "cp437", "cp1252", "latin_1", "unicode_escape", "utf_")
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def compile_stdlib(source: str, target: str) -> None:
    _write(target, {name: data for name, data in _read(source).items() if _is_needed(name)}, optimize=2)


def _is_needed(path: str) -> bool:
    parts = path.removesuffix(".py").split("/")
    if parts[0] == "encodings":
        return parts[-1].startswith(_KEPT_CODECS)
    is_built_in = importlib.machinery.FrozenImporter.find_spec(".".join(parts)) is not None
    return not is_built_in and _UNUSED_STDLIB.isdisjoint((parts[0], ".".join(parts[:2])))


def compile_package(source: str, target: str) -> None:
    """Also proves that the trimmed library, which is the one now running, has all that the wheel imports."""
    files = _used_by_the_worker(_read(source))
    _write(target, files, optimize=2)
    sys.path.insert(0, target)
    for name, data in files.items():
        for module in _imports(data):
            # Anything else is our own, or optional.
            if module.partition(".")[0] not in sys.stdlib_module_names:
                continue
            try:
                importlib.import_module(module)
            except ImportError as error:
                raise ImportError(f"{name} imports {module}: is it listed in tools/bytecode.py?") from error


def _used_by_the_worker(wheel: dict[str, bytes]) -> dict[str, bytes]:
    """No page needs the command line or the API, and each carries the levels itself."""
    used, waiting = (
        {"pathpairs/__init__.py"},
        [name for name in wheel if name.startswith("pathpairs/worker/")],
    )
    for name in waiting:
        if name in wheel and name not in used:
            used.add(name)
            for module in _imports(wheel[name], with_names=True):
                paths = accumulate(module.split("."), "{}/{}".format)
                waiting += [path + ending for path in paths for ending in (".py", "/__init__.py")]
    return {name: wheel[name] for name in sorted(used)}


def compile_library(source: str, target: str, module: str) -> None:
    """The files that importing the module reads, with those that the trimmed standard library lacks."""
    with zipfile.ZipFile(source) as archive:
        archive.extractall("/library")
    sys.path.insert(0, "/library")
    before = set(sys.modules)
    importlib.import_module(module)
    loaded = {getattr(sys.modules[name], "__file__", None) for name in sys.modules.keys() - before}
    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    files = {name: data for name, data in _read(source).items() if f"/library/{name}" in loaded}
    for name, data in _read(stdlib).items():
        if f"{stdlib}/{name}" in loaded and not _is_needed(name):
            files[name] = data
    _write(target, files, optimize=2)


def _imports(source: bytes, with_names: bool = False) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names if with_names)


def _read(path: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in sorted(archive.namelist())}


def _write(path: str, files: dict[str, bytes], optimize: int) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
                header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(data)
                name, data = f"{name}c", header + marshal.dumps(code)
            # A bare ZipInfo has a fixed date, so the same sources give the same archive.
            archive.writestr(zipfile.ZipInfo(name), data)
