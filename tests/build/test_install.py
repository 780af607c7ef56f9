"""The package works when it is installed away from the checkout, on a machine without Node."""

import json
import os
import shutil
import subprocess
import sys
import venv
import zipfile
from email import message_from_string
from importlib.metadata import distribution

import pytest
from packaging.requirements import Requirement

from tools import runtime
from tools.libraries import LIBRARIES
from tools.project import APP, ROOT

PUZZLE = "A.A\nB.B\n"


def run(*command, **options):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, **options).stdout


def the_wheel(_):
    return runtime.wheel()


def a_git_address(folder):
    """A repository of the working tree, so that changes which are not yet committed count too."""
    repository = folder / "repository"
    shutil.copytree(APP, repository / "app", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "build.py", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    git = ("git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@localhost")
    for command in (["init", "-q"], ["add", "."], ["commit", "-q", "--no-gpg-sign", "-m", "All"]):
        run(*git, *command)
    return f"git+{repository.as_uri()}"


@pytest.mark.skipif(os.name == "nt", reason="it makes a PATH from symbolic links")
@pytest.mark.parametrize("source", [the_wheel, a_git_address])
def test_the_command_and_the_package_work_once_installed(source, tmp_path):
    programs = tmp_path / "environment/bin"
    venv.create(programs.parent)
    (programs / "git").symlink_to(shutil.which("git"))
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
        "PATH": str(programs)
    }
    # The build backend comes from this environment instead of the network.
    backend = {"PYTHONPATH": str(distribution("hatchling").locate_file(""))}
    install = (programs / "python", "-m", "pip", "install", "-q", "--no-index", "--no-build-isolation")
    # With nothing else installed, as under micropip.
    run(
        *install,
        "--no-deps",
        "--disable-pip-version-check",
        source(tmp_path),
        env=env | backend,
        cwd=tmp_path,
    )

    output = run(programs / "pathpairs", "solve", "-", "--json", input=PUZZLE, env=env, cwd=tmp_path)
    assert json.loads(output)["verdict"] == "unique"
    script = "import pathpairs; print(pathpairs.__file__, callable(pathpairs.solve))"
    assert run(programs / "python", "-c", script, env=env, cwd=tmp_path).split() == [
        str(next(programs.parent.glob("lib/python*/site-packages/pathpairs/__init__.py"))),
        "True",
    ]


def test_the_wheel_is_pure_and_typed_and_only_pip_brings_its_libraries():
    with zipfile.ZipFile(runtime.wheel()) as wheel:
        names = wheel.namelist()
        metadata = wheel.read(next(name for name in names if name.endswith("/METADATA"))).decode()
    assert runtime.wheel().name.endswith("-py3-none-any.whl")
    requirements = list(map(Requirement, message_from_string(metadata).get_all("Requires-Dist")))

    def brought_on(platform):
        return {each.name for each in requirements if each.marker.evaluate({"sys_platform": platform})}

    assert brought_on("linux") == brought_on("win32") == {"networkx", "pydot", "python-sat", "tqdm"}
    assert brought_on("emscripten") == set()
    data = {name for name in names if not name.endswith(".py") and ".dist-info/" not in name}
    shipped = {path.relative_to(ROOT / "app").as_posix() for path in (ROOT / "app").rglob("*.json")}
    assert data == {"pathpairs/py.typed", *shipped}
    assert "pathpairs/numberlink/levels/data/challenge.json" in data


def test_the_site_ships_the_libraries_that_the_checks_run_against():
    for package, *_ in LIBRARIES.values():
        name, pinned = package.split("==")
        assert distribution(name).version == pinned


def test_a_missing_node_gets_one_sentence(tmp_path):
    done = subprocess.run(
        [sys.executable, ROOT / "build.py"], env={**os.environ, "PATH": str(tmp_path)}, capture_output=True
    )
    assert (done.returncode, done.stdout) == (1, b"")
    assert done.stderr.strip() == b"Node.js 20 or later is needed, and there is no `node` on PATH."
