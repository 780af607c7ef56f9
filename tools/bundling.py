"""esbuild, called from Python."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from tools.prerequisites import node
from tools.project import ROOT, TOOLS, BuildError


def bundle(
    entries: Mapping[str, Path],
    data: Mapping[str, object],
    form: Literal["iife", "esm"] = "iife",
    for_any_browser: bool = False,
) -> dict[str, str]:
    """Each script or style sheet with all that it imports. `data` supplies the "@built/NAME" modules."""
    files = {name: str(path) for name, path in entries.items()}
    order = {"entries": files, "format": form, "data": data, "isForAnyBrowser": for_any_browser}
    command = [node(), str(TOOLS / "bundle.mjs")]
    done = subprocess.run(command, input=json.dumps(order).encode(), stdout=subprocess.PIPE, cwd=ROOT)
    if done.returncode:
        raise BuildError("The web sources could not be bundled.")
    bundles: dict[str, str] = json.loads(done.stdout)
    return bundles
