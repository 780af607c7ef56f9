"""`python build.py test` may skip Firefox and WebKit. CI may not."""

import pytest

from tools.prerequisites import other_browsers
from tools.project import BuildError


@pytest.fixture(autouse=True)
def no_browsers(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    for name in ("CI", "PATHPAIRS_FIREFOX", "PATHPAIRS_WEBKIT_DRIVER"):
        monkeypatch.delenv(name, raising=False)


def test_a_missing_browser_is_skipped_aloud(capsys):
    assert not any(other_browsers().values())
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines if "skipped" in line] == ["Firefox", "WebKit"]


def test_ci_may_not_skip_one(monkeypatch):
    monkeypatch.setenv("CI", "true")
    with pytest.raises(BuildError, match="Firefox is missing"):
        other_browsers()
