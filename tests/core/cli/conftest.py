import io

import pytest

from pathpairs.cli import main


@pytest.fixture
def command(monkeypatch, capsys):
    """Run a line, with some text piped in, for its exit status, its output and its errors."""

    def run(line, text=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main(line.split()), *capsys.readouterr()

    return run
