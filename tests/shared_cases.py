"""The cases in tests/cases/, which the page's tests read too, so that the two languages cannot drift."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[1]


def read_cases(name):
    text = (ROOT / "tests/cases" / name).read_text(encoding="utf-8")
    return list(map(json.loads, text.splitlines())) if name.endswith(".jsonl") else json.loads(text)
