"""A hint as JSON data, for the command line and the site alike."""

from typing import Any

from pathpairs.numberlink.hinting.wording import Hint


def hint_to_json(hint: Hint) -> dict[str, Any]:
    return {
        "kind": hint.kind,
        "cells": [list(cell) for cell in hint.cells],
        "reason": hint.reason,
        "pair": hint.pair,
        "because": [list(cell) for cell in hint.because],
        "source": hint.source,
    }
