"""What Python makes at build time so that a first visit need not wait for Pyodide."""

import json
from pathlib import Path

from tools.cache import cached
from tools.prerequisites import python
from tools.project import APP, TOOLS, read, run

# JavaScript imports each as "@built/NAME".
_MAKERS = {
    "starter-boards": "tools.built_data.boards:starter_boards",
    "trial-boards": "tools.built_data.boards:trial_boards",
    "starter-parks": "tools.built_data.parks:starter_parks",
    "level-packs": "pathpairs.numberlink.levels.packs:packed_levels",
    "level-index": "tools.built_data.boards:level_index",
    "challenge-boards": "pathpairs.numberlink.levels.challenge:packed_challenge",
    "classic-parks": "tools.built_data.parks:classic_parks",
    "starter-rounds": "tools.built_data.parks:starter_rounds",
    "starter-quizzes": "tools.built_data.parks:starter_quizzes",
    "techniques": "tools.built_data.techniques:techniques",
    "examples": "tools.built_data.examples:examples",
}
_SCRIPT = """
import json, pathlib, pkgutil, sys
pathlib.Path(sys.argv[2]).write_text(json.dumps(pkgutil.resolve_name(sys.argv[1])()))
"""


def built_data() -> dict[str, object]:
    return {name: _call(name, maker) for name, maker in _MAKERS.items()}


def _call(name: str, maker: str) -> object:
    def make(folder: Path) -> None:
        command = python("build"), "-c", _SCRIPT, maker, folder / "data.json"
        run(*command, env={"PYTHONPATH": str(APP)}, failure=f"{maker} failed.")

    return json.loads(read(cached(name, [APP, TOOLS / "built_data", maker], make) / "data.json"))
