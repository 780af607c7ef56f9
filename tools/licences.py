"""licenses.txt: the notices of everything that the site bundles.

A file in tools/licences/ is a title, where its text comes from, and the text.
"""

import json
import zipfile
from itertools import chain
from pathlib import Path

from tools import runtime
from tools.libraries import LIBRARIES
from tools.project import NODE_MODULES, TOOLS, WEB, read

_RULE = "=" * 78


def notices() -> str:
    sections = {
        "Path Pairs bundles the software below.": "SQLite and liblzma, inside Pyodide, ask for no notice.",
        f"Pyodide {runtime.pyodide_version()}, hiwire and micropip": (
            "All three are unmodified, under the Mozilla Public License 2.0. Their sources are at\n"
            "https://github.com/pyodide/pyodide, https://github.com/pyodide/hiwire and\n"
            "https://github.com/pyodide/micropip\n\n"
            + _in_wheel(runtime.micropip(), ".dist-info/licenses/LICENSE")
        ),
        "packaging, inside micropip": _in_wheel(runtime.micropip(), "packaging/LICENSE.BSD"),
    }
    for requirement in chain(*LIBRARIES.values()):
        notice = _in_wheel(runtime.download(requirement), ".dist-info/licenses/")
        sections[requirement.replace("==", " ")] = notice
    for path in sorted((TOOLS / "licences").glob("*.txt")):
        title, _, text = read(path).partition("\n")
        sections[title] = text
    for package in json.loads(read(WEB / "package.json"))["dependencies"]:
        if package != "pyodide":
            sections[package] = read(NODE_MODULES / package / "LICENSE")
    return "\n".join(f"{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n" for title, text in sections.items())


def _in_wheel(path: Path, part_of_name: str) -> str:
    with zipfile.ZipFile(path) as wheel:
        return "\n".join(wheel.read(name).decode() for name in wheel.namelist() if part_of_name in name)
