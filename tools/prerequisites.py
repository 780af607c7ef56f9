"""Find or install what the build and the checks need, inside the checkout."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from tools.cache import digest
from tools.project import NODE_MODULES, ROOT, WEB, BuildError, read, run, say

_VENV = ROOT / ".venv"
_OLDEST_NODE = 20
# The headless shell first: it opens a page in a fraction of the time.
_CHROMIUM_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
# For each: the setting that names it, its usual names, and what to install on Debian.
_OTHER_BROWSERS = {
    "Firefox": ("PATHPAIRS_FIREFOX", ("firefox", "firefox-esr"), "firefox-esr"),
    "WebKit": (
        "PATHPAIRS_WEBKIT_DRIVER",
        ("WebKitWebDriver",),
        "xvfb, xauth, and webkit2gtk-driver or webkitgtk-webdriver",
    ),
}


@cache
def python(group: str) -> Path:
    """The project's own interpreter, with one of pyproject.toml's dependency groups installed."""
    interpreter = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    requirements = tomllib.loads(read(ROOT / "pyproject.toml"))["dependency-groups"][group]
    stamp = _VENV / f".installed-{group}"
    if interpreter.exists() and stamp.exists() and read(stamp) == digest(*requirements):
        return interpreter
    if not (interpreter.exists() and shutil.which("pip", path=interpreter.parent)):
        failure = "Python's venv module is needed; on Debian or Ubuntu, install python3-venv."
        run(sys.executable, "-m", "venv", _VENV, failure=failure)
    say(f"Installing the Python {group} tools")
    pip("install", *requirements, interpreter=interpreter)
    stamp.write_text(digest(*requirements))
    return interpreter


def pip(*arguments: str | Path, interpreter: Path) -> None:
    failure = "pip could not fetch what the build needs; check the network connection and try again."
    run(interpreter, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments, failure=failure)


@cache
def node() -> str:
    """Node, with the packages of web/package-lock.json installed."""
    program = shutil.which("node")
    if not program:
        raise BuildError(f"Node.js {_OLDEST_NODE} or later is needed, and there is no `node` on PATH.")
    version = subprocess.check_output([program, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < _OLDEST_NODE:
        raise BuildError(f"Node.js {_OLDEST_NODE} or later is needed, and the one on PATH is {version}.")
    _install_packages()
    # Node looks for packages above the importing file, so tests/ and tools/ need them at the top.
    link = ROOT / "node_modules"
    if not link.exists():
        link.unlink(missing_ok=True)
        script = "fs.symlinkSync('web/node_modules', 'node_modules', 'junction')"
        run(program, "-e", script, failure=f"Could not link {link} to {NODE_MODULES}.")
    return program


def node_tool(script: str) -> list[str | Path]:
    """The command for a program that an npm package provides."""
    return [node(), NODE_MODULES / script]


def _install_packages() -> None:
    stamp = NODE_MODULES / f".installed-{digest(WEB / 'package-lock.json')}"
    if stamp.exists():
        return
    npm = shutil.which("npm")
    if not npm:
        raise BuildError("npm, which comes with Node.js, is needed, and there is no `npm` on PATH.")
    say("Installing the npm packages")
    failure = "npm could not fetch what the build needs; check the network connection and try again."
    run(npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=WEB, failure=failure)
    stamp.touch()


@cache
def chromium() -> str:
    """The browser named by PATHPAIRS_CHROMIUM, else one on PATH, else Playwright's own."""
    if program := _find_program("PATHPAIRS_CHROMIUM", _CHROMIUM_NAMES):
        return program
    script = "require('@playwright/test').chromium.executablePath()"
    program = subprocess.check_output([node(), "-p", script], cwd=WEB, text=True).strip()
    if not Path(program).exists():
        failure = (
            "Chromium is needed and could not be fetched: install it, or set PATHPAIRS_CHROMIUM to its path."
        )
        run(*node_tool("@playwright/test/cli.js"), "install", "--no-shell", "chromium", failure=failure)
    return program


def other_browsers() -> dict[str, str]:
    """The settings that tell the tests of Firefox and WebKit. A missing one is skipped, except in CI."""
    settings = {}
    for browser, (setting, names, packages) in _OTHER_BROWSERS.items():
        program = _find_program(setting, names)
        if program and (browser != "WebKit" or shutil.which("xvfb-run")):
            settings[setting] = program
            continue
        settings[setting] = ""
        missing = f"{browser} is missing (on Debian, install {packages})"
        if os.environ.get("CI"):
            raise BuildError(f"{missing}, and CI may not skip it.")
        say(f"{missing}, so its test is skipped.")
    return settings


def _find_program(setting: str, names: Iterable[str]) -> str | None:
    if named := os.environ.get(setting):
        if program := shutil.which(named):
            return program
        raise BuildError(f"{setting} is {named}, which is not a program.")
    return next(filter(None, map(shutil.which, names)), None)
