import socket
from types import SimpleNamespace

import pytest

from tools import serving


@pytest.mark.parametrize(("system", "reuses"), [("nt", False), ("posix", True)])
def test_an_address_is_not_reused_on_windows_where_that_binds_a_busy_port(
    tmp_path, monkeypatch, system, reuses
):
    monkeypatch.setattr(serving, "os", SimpleNamespace(name=system))
    with serving.listen(tmp_path, 0) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses
