"""The manual's examples run, and its links lead somewhere."""

import doctest
import io
import re
import shlex
from pathlib import Path

import pytest

import pathpairs
from pathpairs.cli import main

ROOT = Path(__file__).parents[2]
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
REFERENCE = ROOT / "docs/reference"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL]
COMMANDS = [
    example.split("\n", 1)
    for page in PAGES
    for block in re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]
]


def test_python_examples():
    results = doctest.testfile(str(REFERENCE / "python-api.md"), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 10) == (0, True)


def test_every_public_name_is_documented():
    page = (REFERENCE / "python-api.md").read_text(encoding="utf-8")
    assert [name for name in pathpairs.__all__ if not re.search(rf"[`.]{name}\b", page)] == []


def test_the_reader_warns_of_its_doubts():
    with pytest.warns(UserWarning, match="header"):
        assert pathpairs.read("5 5\nA.A\nB.B").width == 3


@pytest.mark.parametrize(("command", "expected"), COMMANDS, ids=[command for command, _ in COMMANDS])
def test_command_examples(command, expected, monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    piped = ""
    for program, *arguments in map(shlex.split, command.split(" | ")):
        if program == "printf":
            piped = arguments[0].replace("\\n", "\n")
            continue
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(piped.encode())))
        assert main(arguments) == 0
        piped = capsys.readouterr().out
    assert doctest.OutputChecker().check_output(expected, piped, doctest.ELLIPSIS), piped


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links(page):
    for target, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]


def test_the_readme_links_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page for page in MANUAL if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []
