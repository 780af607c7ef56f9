import socket
import threading
import urllib.request

import pytest

from tools import cache, prerequisites, serving
from tools.project import BuildError


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")
    (tmp_path / "source").mkdir()
    (tmp_path / "source/a.py").write_text("one")
    return tmp_path / "source"


def test_a_step_runs_again_only_when_its_inputs_change(source):
    runs = []

    def build():
        cache.cached("step", [source], runs.append)
        return len(runs)

    assert build() == 1
    (source / "a.py").touch()
    (source / "__pycache__").mkdir()
    (source / "__pycache__/a.pyc").write_text("noise")
    assert build() == 1
    (source / "a.py").write_text("two")
    assert build() == 2
    (source / "a.py").rename(source / "b.py")
    assert build() == 3


def test_half_made_output_is_never_reused(source):
    def fail(folder):
        (folder / "half").touch()
        raise BuildError("Stopped.")

    with pytest.raises(BuildError):
        cache.cached("step", [source], fail)
    folder = cache.cached("step", [source], lambda folder: (folder / "whole").touch())
    assert [path.name for path in folder.iterdir()] == ["whole"]


def test_a_chromium_setting_that_names_no_program_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("PATHPAIRS_CHROMIUM", str(tmp_path / "absent"))
    with pytest.raises(BuildError, match=r"PATHPAIRS_CHROMIUM is .*absent"):
        prerequisites.chromium.__wrapped__()


def test_a_busy_port_is_passed_over_unless_it_was_asked_for(tmp_path, monkeypatch):
    (tmp_path / "a.wasm").write_bytes(b"wasm")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(BuildError, match=f"Port {port} cannot be used"):
            serving.listen(tmp_path, port)
        monkeypatch.setattr(serving, "_USUAL_PORT", port)
        with serving.listen(tmp_path, None) as server:
            threading.Thread(target=server.handle_request).start()
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(f"http://127.0.0.1:{server.server_port}/a.wasm") as response:
                assert (response.read(), response.headers["Content-Type"]) == (b"wasm", "application/wasm")
