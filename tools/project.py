"""Where things are, and how the build runs other programs."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
APP = ROOT / "app"
WEB = ROOT / "web"
TOOLS = ROOT / "tools"
TESTS = ROOT / "tests"
DIST = ROOT / "dist"
NODE_MODULES = WEB / "node_modules"


class BuildError(Exception):
    """A failure that one sentence explains."""


def run(*command: str | Path, failure: str, env: Mapping[str, str] | None = None, cwd: Path = ROOT) -> None:
    """Run a program with its output showing. If it fails, `failure` is the last line that the user sees."""
    if subprocess.run(command, cwd=cwd, env={**os.environ, **(env or {})}).returncode:
        raise BuildError(failure)


def say(message: str) -> None:
    print(message, flush=True)


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
