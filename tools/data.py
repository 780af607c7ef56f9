"""What Python makes at build time so that a first visit need not wait for Pyodide."""

import json
import sys
from pathlib import Path

from tools.cache import cached
from tools.project import APP, read, run

# JavaScript imports each as "@built/NAME".
_SOURCES = {
    "starter-boards": ("boards", "starter_boards"),
    "starter-parks": ("trail", "starter_parks"),
    "level-packs": ("boards", "level_packs"),
    "challenge-boards": ("boards", "challenge_boards"),
    "classic-parks": ("trail", "classic_parks"),
    "starter-quizzes": ("trail", "starter_quizzes"),
    "techniques": ("hints", "techniques"),
    "examples": ("editor", "examples"),
}
_SCRIPT = """
import json, pathlib, sys
from pathpairs.worker.{0} import {1}
pathlib.Path(sys.argv[1]).write_text(json.dumps({1}()))
"""


def built_data() -> dict[str, object]:
    return {name: _call(name, *source) for name, source in _SOURCES.items()}


def _call(name: str, area: str, function: str) -> object:
    script = _SCRIPT.format(area, function)

    def make(folder: Path) -> None:
        failure = f"pathpairs.worker.{area}.{function}() failed."
        run(sys.executable, "-c", script, folder / "data.json", env={"PYTHONPATH": str(APP)}, failure=failure)

    return json.loads(read(cached(name, [APP, script], make) / "data.json"))
