"""Writing the data files of the levels, one board a line so that a change shows in a diff."""

import json
from collections.abc import Sequence
from pathlib import Path

from pathpairs.numberlink.levels.packing import Packed
from pathpairs.numberlink.levels.packs import PACKS_FOLDER


def write_pack(pack_id: str, title: str, order: int, entries: Sequence[Packed]) -> None:
    write_listing(PACKS_FOLDER / f"{pack_id}.json", {"title": title, "order": order}, "levels", entries)


def write_listing(file: Path, head: dict[str, object], key: str, items: Sequence[object]) -> None:
    lines = ",\n".join(json.dumps(item, ensure_ascii=False, separators=(",", ":")) for item in items)
    opening = json.dumps(head | {key: []}, ensure_ascii=False).removesuffix("]}")
    file.write_text(f"{opening}\n{lines}\n]}}\n", encoding="utf-8")
