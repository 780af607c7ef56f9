"""Optional libraries: at hand, missing, and fetched by a page."""

import sys
import zipfile
from itertools import islice
from py_compile import compile as compile_file

import pytest

from pathpairs.support import optional
from pathpairs.support.steps import finish
from pathpairs.worker import libraries


@pytest.fixture
def asked(monkeypatch, tmp_path):
    """The modules that a page has been asked for."""
    modules = []
    monkeypatch.setattr(optional, "_ask", modules.append)
    monkeypatch.setattr(optional, "_awaited", set())
    monkeypatch.setattr(libraries, "_FOLDER", tmp_path / "libraries")
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield modules
    sys.modules.pop("far_away", None)


def take(steps, count):
    return len(list(islice(steps, count)))


def test_away_from_the_site_the_answer_takes_no_step():
    for module, is_there in ("json", True), ("far_away", False):
        assert list(optional.load(module, patience=5)) == []
        assert finish(optional.load(module)) is is_there


def test_the_page_is_asked_once_and_only_when_patience_runs_out(asked, tmp_path):
    first, second = optional.load("far_away", patience=5), optional.load("far_away")
    assert (take(first, 5), asked) == (5, [])
    assert (take(first, 50), take(second, 50), asked) == (50, 50, ["far_away"])

    (tmp_path / "source.py").write_text("ANSWER = 42")
    with zipfile.ZipFile(tmp_path / "library.zip", "w") as archive:
        archive.write(compile_file(tmp_path / "source.py"), "far_away/__init__.pyc")
    libraries.receive("far_away", str(tmp_path / "library.zip"))
    assert (finish(first), finish(second), sys.modules["far_away"].ANSWER) == (True, True, 42)
    assert (list(optional.load("far_away", patience=5)), asked) == ([], ["far_away"])


def test_after_a_failure_the_job_goes_on_and_the_next_asks_again(asked):
    take(loading := optional.load("far_away"), 1)
    libraries.receive("far_away", None)
    assert finish(loading) is False
    take(optional.load("far_away"), 1)
    assert asked == ["far_away"] * 2
