"""pathpairs-offline.html: the site's own bundles and engine, packed into one page."""

import base64
import gzip
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tools import pages
from tools.bundling import bundle
from tools.cache import allowed_inline, cached
from tools.project import WEB, read

_ENGINE_PARTS = ("worker", "glue", "wasm", "stdlib", "wheel")


def assemble(
    files: Mapping[str, bytes], engine: Mapping[str, Any], bundles: Mapping[str, str], first: str
) -> str:
    contents = {
        page.name: {
            "title": page.title,
            "body": re.sub(r'href="(\w+)\.html', r'href="?page=\1', pages.body(page)),
            "style": bundles["shell.css"] + bundles[f"{page.name}.css"],
            "script": pages.whole_script(page, bundles),
        }
        for page in pages.PAGES
    }
    chooser = bundle({"chooser": WEB / "shell/offline/choose-page.js"}, {})["chooser"]
    policy = {
        **pages.POLICY,
        "script-src": allowed_inline(first, chooser, *(page["script"] for page in contents.values()))
        + " data: 'wasm-unsafe-eval'",
        "style-src": allowed_inline(*(page["style"] for page in contents.values())),
        "worker-src": "data:",
        "connect-src": "data:",
        "img-src": "data: blob:",
        "manifest-src": "'none'",
    }
    # With "<" escaped, nothing in the data can close its element.
    data = json.dumps({"pages": contents, "licences": files["licenses.txt"].decode()}).replace("<", r"\u003c")
    parts = {part: engine[part] for part in _ENGINE_PARTS} | engine["libraries"]
    # The engine comes last, so that the board is drawn while it is still being read.
    body = [
        f'<script type="application/json" id="contents">{data}</script>',
        f"<script>{chooser}</script>",
        *(
            f'<script type="text/plain" id="packed-{part}">{_pack(part, files[path])}</script>'
            for part, path in parts.items()
        ),
    ]
    icon = f'<link rel="icon" href="data:image/svg+xml;base64,{_base64(files["icons/icon.svg"])}">'
    head = f"<script>{first}</script>\n{icon}"
    return pages.document(pages.PAGES[0], policy, "data-single-file", head, "\n".join(body))


def _pack(part: str, content: bytes) -> str:
    def make(folder: Path) -> None:
        (folder / "packed").write_text(_base64(gzip.compress(content, mtime=0)))

    return read(cached(f"packed-{part}", [content], make) / "packed")


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
