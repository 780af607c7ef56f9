"""Hints as JSON data, for the command line and the site alike."""

from binascii import crc32
from dataclasses import asdict, replace
from typing import Any

from pathpairs.numberlink.formats.json_form import paths_from_json
from pathpairs.numberlink.hints.explanation import TECHNIQUE_NAMES, Explanation, Hint
from pathpairs.numberlink.hints.findings import Findings
from pathpairs.numberlink.puzzle import Puzzle, Rules, Solution


def hint_to_json(hint: Hint) -> dict[str, Any]:
    return {
        "kind": hint.kind,
        "cells": [list(cell) for cell in hint.cells],
        "reason": hint.reason,
        "pair": hint.pair,
        "because": [list(cell) for cell in hint.because],
        "source": hint.source,
    }


def explanation_to_json(explanation: Explanation) -> dict[str, Any]:
    return asdict(explanation) | {
        "name": TECHNIQUE_NAMES[explanation.technique],
        "say": explanation.say._asdict(),
    }


def findings_to_json(findings: Findings) -> dict[str, Any]:
    about = _fingerprint(findings.puzzle, findings.rules)
    return {"about": about, "solution": findings.solution, "verdict": findings.verdict}


def findings_from_json(data: object, puzzle: Puzzle, rules: Rules, solution: Solution) -> Findings:
    """What was found for another puzzle, or under other rules, is dropped in favour of `solution`."""
    if isinstance(data, dict) and data.get("about") == _fingerprint(puzzle, rules) and data.get("solution"):
        return Findings(puzzle, rules, paths_from_json(data["solution"], "known"), data.get("verdict"))
    return Findings(puzzle, rules, solution)


def _fingerprint(puzzle: Puzzle, rules: Rules) -> int:
    return crc32(repr((replace(puzzle, labels=(), title="", author=""), rules)).encode())
