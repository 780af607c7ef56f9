"""Turns an archive of sources into one of bytecode. This runs inside Pyodide."""

import ast
import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator

# A fixed list, not "whatever the wheel imports", so that a new release does not change the download.
_UNUSED_STDLIB = frozenset(
    """
    __hello__ __phello__ _markupbase _pydatetime _pyio _pyrepl _ssl antigravity bdb cProfile cmd compileall
    configparser ctypes dbm doctest email filecmp fileinput ftplib getopt getpass http imaplib mailbox
    mimetypes modulefinder multiprocessing netrc nturl2path optparse pdb pickletools plistlib poplib profile
    pstats pty py_compile pyclbr pydoc quopri rlcompleter sched shelve smtplib socketserver sqlite3 ssl symtable
    tabnanny tarfile this timeit tomllib trace tracemalloc tty unittest wave wsgiref xml xmlrpc zipapp zoneinfo
    """.split()  # noqa: SIM905
)
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def compile_stdlib(source: str, target: str) -> None:
    files = {
        name: data
        for name, data in _read(source).items()
        if name.split("/")[0].removesuffix(".py") not in _UNUSED_STDLIB
    }
    _write(target, files, optimize=2)


def compile_package(source: str, target: str) -> None:
    """Also proves that the trimmed library, which Pyodide is now running on, has all that the wheel imports."""
    files = _read(source)
    _write(target, files, optimize=0)
    sys.path.insert(0, target)
    for name, data in files.items():
        for module in _imports(data) if name.endswith(".py") else ():
            try:
                importlib.import_module(module)
            except ImportError as error:
                raise ImportError(f"{name} imports {module}: is it listed in tools/bytecode.py?") from error


def _imports(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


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
            if not name.endswith("/RECORD"):
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=9)
