"""The linters, type checkers, tests and benchmarks."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from tools import site
from tools.prerequisites import chromium, node, node_tool, other_browsers, python
from tools.project import APP, ROOT, TESTS, WEB, BuildError, run, say

Arguments = Sequence[str]

_BENCHMARKS = TESTS / "benchmarks"


def _lint(paths: Arguments) -> None:
    failure = "Lint failed; `python build.py format` mends what it can."
    _ruff(["check"], paths, failure)
    _ruff(["format", "--check"], paths, failure)
    _biome("--error-on-warnings", paths, failure)


def _ruff(command: Arguments, paths: Arguments, failure: str) -> None:
    # Ruff takes any file that is named to it for Python.
    ours = [path for path in paths or ["."] if Path(path).suffix in ("", ".py")]
    if ours:
        run(python("dev"), "-m", "ruff", *command, "--quiet", *ours, failure=failure)


def _biome(flag: str, paths: Arguments, failure: str) -> None:
    run(
        *node_tool("@biomejs/biome/bin/biome"),
        "check",
        flag,
        "--no-errors-on-unmatched",
        *paths,
        failure=failure,
    )


def _mypy(arguments: Arguments) -> None:
    run(python("dev"), "-m", "mypy", *arguments, failure="The Python types are wrong.")


def _tsc(arguments: Arguments) -> None:
    for project in (WEB, WEB / "worker/thread"):
        run(
            *node_tool("typescript/bin/tsc"),
            "-p",
            project,
            *arguments,
            failure="The JavaScript types are wrong.",
        )


def _core(arguments: Arguments) -> None:
    python("build")
    run(python("dev"), "-m", "pytest", "-q", *arguments, failure="Core tests failed.")


def _web(arguments: Arguments) -> None:
    files = arguments or [str(path) for path in sorted((TESTS / "web").rglob("*.test.js"))]
    run(node(), "--test", "--test-reporter=spec", *files, env=_environment(), failure="Web tests failed.")


def _e2e(arguments: Arguments) -> None:
    env = _environment() | other_browsers() | {"PATHPAIRS_CHROMIUM": chromium()}
    site.build()
    playwright = node_tool("@playwright/test/cli.js")
    run(*playwright, "test", "--config", WEB, *arguments, env=env, failure="Browser tests failed.")


CHECKS: dict[str, Callable[[Arguments], None]] = {
    "lint": _lint,
    "mypy": _mypy,
    "tsc": _tsc,
    "core": _core,
    "web": _web,
    "e2e": _e2e,
}


def run_checks(only: str | None, arguments: Arguments) -> None:
    node()
    failures = _run_in_turn([only], arguments) if only else _run_all()
    if failures:
        raise BuildError("\n".join(failures))
    say(f"\nThe {only} check passed." if only else "\nAll checks passed.")


def _run_all() -> list[str]:
    """The Python tests use one core, so they run beside the rest. Their output is shown last."""
    # Both sides need these, and only one may install them.
    python("build")
    python("dev")
    with tempfile.TemporaryFile() as output:
        command = [sys.executable, str(ROOT / "build.py"), "test", "core"]
        with subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT) as core:
            failures = _run_in_turn([name for name in CHECKS if name != "core"], [])
        output.seek(0)
        say(output.read().decode(errors="replace"))
    return [*failures, "Core tests failed."] if core.returncode else failures


def _run_in_turn(names: Sequence[str], arguments: Arguments) -> list[str]:
    """One failing check does not stop the others."""
    failures = []
    for name in names:
        say(f"\n== {name}")
        start = time.monotonic()
        try:
            CHECKS[name](arguments)
        except BuildError as error:
            failures.append(str(error))
        say(f"== {name} took {time.monotonic() - start:.0f} s")
    return failures


def format_sources(paths: Arguments) -> None:
    failure = "Some faults need mending by hand."
    _ruff(["check", "--fix-only"], paths, failure)
    _ruff(["format"], paths, failure)
    _biome("--write", paths, failure)


def benchmarks() -> list[str]:
    return sorted(path.stem for path in _BENCHMARKS.glob("*.py") if '"__main__"' in path.read_text("utf-8"))


def run_benchmark(name: str, arguments: Arguments) -> None:
    command = [str(python("dev")), "-m", f"benchmarks.{name}", *arguments]
    run(*command, env=_environment(), cwd=Path.cwd(), failure=f"The {name} benchmark failed.")


def _environment() -> dict[str, str]:
    """Lets tests in any language run the core from source."""
    return {"PYTHON": str(python("dev")), "PYTHONPATH": os.pathsep.join(map(str, (APP, TESTS, ROOT)))}
