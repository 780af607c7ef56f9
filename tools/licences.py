"""licenses.txt: the notices of everything that the site bundles.

A file in tools/licences/ is a title, where its text comes from, and the text.
"""

import json
import zipfile

from tools import runtime
from tools.project import NODE_MODULES, TOOLS, WEB, read

_RULE = "=" * 78


def notices() -> str:
    sections = {
        "Path Pairs bundles the software below.": "SQLite and liblzma, inside Pyodide, ask for no notice.",
        f"Pyodide {runtime.pyodide_version()}, hiwire and micropip": (
            "All three are unmodified, under the Mozilla Public License 2.0. Their sources are at\n"
            "https://github.com/pyodide/pyodide, https://github.com/pyodide/hiwire and\n"
            "https://github.com/pyodide/micropip\n\n" + _in_micropip(".dist-info/licenses/LICENSE")
        ),
        "packaging, inside micropip": _in_micropip("packaging/LICENSE.BSD"),
    }
    for path in sorted((TOOLS / "licences").glob("*.txt")):
        title, _, text = read(path).partition("\n")
        sections[title] = text
    for package in json.loads(read(WEB / "package.json"))["dependencies"]:
        if package != "pyodide":
            sections[package] = read(NODE_MODULES / package / "LICENSE")
    return "\n".join(f"{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n" for title, text in sections.items())


def _in_micropip(ending: str) -> str:
    with zipfile.ZipFile(runtime.micropip()) as wheel:
        return wheel.read(next(name for name in wheel.namelist() if name.endswith(ending))).decode()
