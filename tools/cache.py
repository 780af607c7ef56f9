"""Reuse a step's output for as long as its inputs are the same."""

import base64
import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from tools.project import ROOT, say

CACHE = ROOT / ".cache"
_KEPT_PER_STEP = 12

Input = Path | str | bytes


def digest(*inputs: Input) -> str:
    """A short hash of texts, files and whole folders. It depends on neither times nor location."""
    total = hashlib.sha256()
    for item in inputs:
        for part in _parts(item):
            total.update(hashlib.sha256(part).digest())
    return total.hexdigest()[:12]


def integrity(content: bytes) -> str:
    """A hash in the form that browsers check."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def allowed_inline(*texts: str) -> str:
    """The sources that let a content security policy run these scripts or styles."""
    return " ".join(f"'{integrity(text.encode())}'" for text in texts)


def _parts(item: Input) -> Iterable[bytes]:
    if not isinstance(item, Path):
        yield item.encode() if isinstance(item, str) else item
    elif item.is_dir():
        for path in sorted(item.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                yield path.relative_to(item).as_posix().encode()
                yield path.read_bytes()
    else:
        yield item.read_bytes()


def cached(step: str, inputs: Iterable[Input], make: Callable[[Path], None]) -> Path:
    """The folder that `make` filled for these inputs, now or in an earlier build."""
    folder = CACHE / step / digest(*inputs)
    if folder.exists():
        folder.touch()
        return folder
    say(f"Making {step}")
    folder.parent.mkdir(parents=True, exist_ok=True)
    # The output appears whole or not at all, so an interrupted build leaves nothing to be reused.
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        draft = Path(scratch) / "output"
        draft.mkdir()
        make(draft)
        if not folder.exists():
            draft.rename(folder)
    for stale in sorted(folder.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-_KEPT_PER_STEP]:
        shutil.rmtree(stale, ignore_errors=True)
    return folder
