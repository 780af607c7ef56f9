"""The lines of a graph file that say something, within the limits."""

import re
from itertools import islice
from typing import NamedTuple

from pathpairs.errors import FormatError, LimitError
from pathpairs.trail.park_fields import MAX_PATHS

_MOST_OTHER_LINES = 200_000

_MOST_LINES = 2_000_000
"""A spreadsheet may save a million blank rows."""
_LONGEST_LINE = 4_000_000
_MOST_WORDS = 3 * MAX_PATHS
_LONGEST_SHOWN = 40
_WORD = re.compile(r"\w++")
_COMMENT = re.compile(r'\s*+(?:"?#(?![\d,;\t])|//|%|```)')


class Line(NamedTuple):
    number: int
    text: str

    def __str__(self) -> str:
        written = self.text.strip()
        return f"Line {self.number}, {written[:_LONGEST_SHOWN] + '…' * (len(written) > _LONGEST_SHOWN)!r},"

    def refused(self, why: str) -> FormatError:
        return FormatError(f"{self} {why}")


def check_paths(count: int) -> None:
    if count > MAX_PATHS:
        raise LimitError(f"The park has too many paths; the limit is {MAX_PATHS:,}.")


def check_other_lines(count: int) -> None:
    if count > _MOST_OTHER_LINES:
        raise LimitError(f"Too many lines hold no path; the limit is {_MOST_OTHER_LINES:,}.")


def written_lines(text: str) -> list[Line]:
    """Those that are neither blank nor a comment."""
    if text.count("\n") > _MOST_LINES:
        raise LimitError(f"The list has too many lines; the limit is {_MOST_LINES:,}.")
    lines: list[Line] = []
    comments = 0
    for number, line in enumerate(text.splitlines(), 1):
        if len(line) > _LONGEST_LINE:
            raise LimitError(f"Line {number} has {len(line):,} characters; the limit is {_LONGEST_LINE:,}.")
        if len(line) > _MOST_WORDS and next(islice(_WORD.finditer(line), _MOST_WORDS, None), None):
            raise LimitError(
                f"Line {number} has too many words; the limit is {_MOST_WORDS:,}, for {MAX_PATHS:,} paths."
            )
        if _COMMENT.match(line):
            check_other_lines(comments := comments + 1)
        elif line.strip(' \t,;"\u00a0'):
            lines.append(Line(number, line))
            check_paths(len(lines) - _MOST_OTHER_LINES)
    return lines
