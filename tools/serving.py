"""A static server for this computer alone."""

import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tools.project import BuildError, say

_USUAL_PORT = 8000


class _Handler(SimpleHTTPRequestHandler):
    # Some systems' own tables have these wrong, and browsers insist on them.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".txt": "text/plain; charset=utf-8",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    def server_bind(self) -> None:
        # On Windows this option would bind a port that another program is serving.
        self.allow_reuse_address = os.name != "nt"
        super().server_bind()


def serve(folder: Path, port: int | None) -> None:
    with listen(folder, port) as server:
        say(f"Path Pairs is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)")
        server.serve_forever()


def listen(folder: Path, port: int | None) -> ThreadingHTTPServer:
    handler = partial(_Handler, directory=str(folder))
    try:
        return _Server(("127.0.0.1", _USUAL_PORT if port is None else port), handler)
    except (OSError, OverflowError) as error:
        if port is None:
            return listen(folder, 0)
        raise BuildError(f"Port {port} cannot be used ({error}); choose another with --port.") from error
