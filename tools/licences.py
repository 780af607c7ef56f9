"""licenses.txt: the notices of everything that the site bundles."""

import json
import zipfile

from tools import runtime
from tools.project import NODE_MODULES, TOOLS, WEB, read

_RULE = "=" * 78


def notices() -> str:
    sections = {
        "Path Pairs bundles the software below.": "",
        f"Pyodide {runtime.pyodide_version()} and micropip": (
            "Both are unmodified, under the Mozilla Public License 2.0. Their sources are at\n"
            "https://github.com/pyodide/pyodide and https://github.com/pyodide/micropip\n\n"
            + _in_micropip(".dist-info/licenses/LICENSE")
        ),
        "packaging, inside micropip": _in_micropip("packaging/LICENSE.BSD"),
        "Python": (
            "The site's copy of the standard library is compiled to bytecode, without its docstrings\n"
            "and without the modules that Path Pairs does not use.\n\n" + read(TOOLS / "licences/python.txt")
        ),
        "Libraries inside Pyodide": read(TOOLS / "licences/runtime.txt"),
    }
    for package in json.loads(read(WEB / "package.json"))["dependencies"]:
        if package != "pyodide":
            sections[package] = read(NODE_MODULES / package / "LICENSE")
    return "\n".join(f"{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n" for title, text in sections.items())


def _in_micropip(ending: str) -> str:
    with zipfile.ZipFile(runtime.micropip()) as wheel:
        return wheel.read(next(name for name in wheel.namelist() if name.endswith(ending))).decode()
