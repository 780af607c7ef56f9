"""Assemble dist/.

Every file that a page loads has its content's hash or its version in its name, so a page can only ever
meet the scripts and the wheel of its own release.
"""

import json
from pathlib import Path
from typing import Any

from tools import libraries, licences, pages, runtime, single_file
from tools.bundling import bundle
from tools.cache import allowed_inline, digest, integrity
from tools.data import built_data
from tools.prerequisites import node
from tools.project import DIST, WEB

Files = dict[str, bytes]

_ICONS = WEB / "shell/offline/icons"


def build() -> Path:
    node()
    files: Files = {}
    engine = _add_engine(files)
    bundles = pages.bundle_pages({**built_data(), "engine": engine})
    first = bundle({"first": WEB / "shell/first-script.js"}, {}, for_any_browser=True)["first"]
    wheel = runtime.wheel()
    files[wheel.name] = wheel.read_bytes()
    files["licenses.txt"] = licences.notices().encode()
    files.update({f"icons/{icon.name}": icon.read_bytes() for icon in sorted(_ICONS.iterdir())})
    files["icons/icon.svg"] = (WEB / "shell/logo.svg").read_bytes()
    files["manifest.webmanifest"] = (WEB / "shell/offline/manifest.webmanifest").read_bytes()
    release = digest(WEB / "worker/thread", first, *files.values(), *bundles.values(), *pages.sources())
    _add_pages(files, bundles, first, release)
    _add_service_worker(files, engine, release)
    files["pathpairs-offline.html"] = single_file.assemble(files, engine, bundles, first).encode()
    loader = engine["glue"].replace(".asm", "")
    index = {"release": release, "wheel": wheel.name, "pyodide": loader, "engine": engine}
    files["release.json"] = json.dumps(index, indent=2).encode()
    _write(files, DIST)
    return DIST


def _add_asset(files: Files, name: str, content: bytes) -> str:
    stem, _, suffix = name.partition(".")
    path = f"assets/{stem}-{digest(content)}.{suffix}"
    files[path] = content
    return path


def _add_engine(files: Files) -> dict[str, Any]:
    """Returns the EngineFiles of web/worker/thread/protocol.js."""
    folder = f"pyodide-{runtime.pyodide_version()}/"
    files.update({folder + name: content for name, content in runtime.pyodide_files().items()})
    worker = bundle({"worker": WEB / "worker/thread/main.js"}, {}, "esm")["worker"]
    downloads = {
        "wasm": f"{folder}pyodide.asm.wasm",
        "stdlib": _add_asset(files, "stdlib.gzipped.zip", runtime.gzipped(runtime.compiled_stdlib())),
        "wheel": _add_asset(files, "engine.gzipped.whl", runtime.gzipped(runtime.compiled_wheel())),
    }
    return {
        **downloads,
        "worker": _add_asset(files, "worker.js", worker.encode()),
        "libraries": {
            module: _add_asset(files, f"{module.partition('.')[0]}.gzipped.zip", libraries.packed(module))
            for module in libraries.LIBRARIES
        },
        "dialect": digest(WEB / "worker/requests.js", WEB / "worker/thread/protocol.js"),
        "glue": f"{folder}pyodide.asm.mjs",
        "bytes": sum(len(files[path]) for path in downloads.values()),
        "lock": {**runtime.pyodide_lock(), "packages": {}},
    }


def _add_pages(files: Files, bundles: dict[str, str], first: str, release: str) -> None:
    paths = {name: _add_asset(files, name, text.encode()) for name, text in bundles.items()}
    # The first script narrows `http: https:` to the site's own address, and says why.
    policy = {
        name: sources.replace("'self'", "'self' http: https:") for name, sources in pages.POLICY.items()
    }
    policy["script-src"] += f" {allowed_inline(first)}"
    for page in pages.PAGES:
        # Classic scripts, because a sandboxed frame cannot load modules from a host without CORS headers.
        head = (
            f"<script>{first}</script>\n"
            '<link rel="icon" href="icons/icon.svg">\n'
            '<link rel="apple-touch-icon" href="icons/icon-192.png">\n'
            '<link rel="manifest" href="manifest.webmanifest">\n'
            f'<link rel="stylesheet" href="{paths["shell.css"]}">\n'
            f'<link rel="stylesheet" href="{paths[f"{page.name}.css"]}">\n'
            f'<script defer blocking="render" src="{paths[f"{page.name}.js"]}"></script>'
        )
        html = pages.document(
            page,
            policy,
            f'data-release="{release}"',
            head + pages.late_script_tag(page, paths),
            pages.body(page),
        )
        files[f"{page.name}.html"] = html.encode()


def _add_service_worker(files: Files, engine: dict[str, Any], release: str) -> None:
    fixed = [name for name in files if name.startswith("assets/") or name in (engine["glue"], engine["wasm"])]
    others = [name for name in files if name.endswith((".html", ".txt", ".webmanifest", ".png", ".svg"))]
    contents = {
        "release": release,
        "fixed": {name: integrity(files[name]) for name in fixed},
        "optional": list(engine["libraries"].values()),
        "others": others,
    }
    files["sw.js"] = bundle({"sw": WEB / "worker/thread/service-worker.js"}, {"contents": contents})[
        "sw"
    ].encode()


def _write(files: Files, folder: Path) -> None:
    """Make the folder hold exactly these files, leaving alone the ones that are already right."""
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()
        elif path.is_file() and path.relative_to(folder).as_posix() not in files:
            path.unlink()
    for name, content in files.items():
        path = folder / name
        if not path.exists() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
