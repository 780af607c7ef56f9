"""From pixels to drafts: keep looking until a reading is sure, and otherwise give the best one."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from time import monotonic

from pathpairs.errors import LimitError
from pathpairs.numberlink.photo import OUT_OF_TIME
from pathpairs.numberlink.photo.draft import Draft, UnreadablePictureError
from pathpairs.numberlink.photo.drafting import draft_board
from pathpairs.numberlink.photo.judging import Judge, Support
from pathpairs.numberlink.photo.layout import Layout
from pathpairs.numberlink.photo.perspective import is_inside, turn
from pathpairs.numberlink.photo.pixels import Picture, Point
from pathpairs.numberlink.photo.searching import attempts
from pathpairs.support.steps import Steps, until

_LEAST_SIDE = 40
_MOST_CELLS_READ = 3000
_MOST_SECONDS = 20
_GRACE_SECONDS = 0.1
"""Past the deadline, to write up a reading whose check was cut short."""
_SIGHTINGS = 3
"""A well-ruled board that has been found in one place this often is not looked for again."""
_FEWEST_CELLS_ALONE = 25
"""A smaller grid may be a scrap of a larger one."""
_LEAST_SHARE_ALONE = 0.25
"""A board that takes up less of a page may share it with others."""
_NO_BOARD = "No whole board was found in the picture. It may be covered, blurred or steeply angled."
_CUT_SHORT = "The time limit ran out before this reading was fully checked."


@dataclass(frozen=True)
class _Finding:
    layout: Layout
    outcome: Draft | UnreadablePictureError

    @property
    def is_sure(self) -> bool:
        return isinstance(self.outcome, Draft) and not self.outcome.notes

    @property
    def rank(self) -> float:
        """Size counts too, so that a scrap which happens to read well does not outrank the board."""
        outcome = self.outcome
        if isinstance(outcome, Draft):
            merit = 3 if outcome.support == Support.UNIQUE else 1.3 + 0.1 * outcome.support
            if self.layout.is_guessed:
                merit /= 3
            return self.layout.ruled_cells * merit * 0.95 ** len(outcome.notes)
        return self.layout.ruled_cells * (0.5 if outcome.reason == "no-pairs" else 1)


def read_boards(
    picture: Picture,
    corners: Sequence[Point] = (),
    size: tuple[int, int] | None = None,
    deadline: float = math.inf,
) -> Steps[list[Draft]]:
    """One or more drafts, in reading order, or else UnreadablePictureError.

    `corners`, clockwise from the top left, and `size`, as width and height, place the board by hand.
    Once `time.monotonic()` passes `deadline`, no draft is sure, and the lack of one is a LimitError.
    """
    if min(picture.grey.width, picture.grey.height) < _LEAST_SIDE:
        raise UnreadablePictureError("no-board", "The picture is too small to hold a board.")
    best = yield from _find(picture, corners, size, deadline)
    drafts = [finding.outcome for finding in best if isinstance(finding.outcome, Draft)]
    if monotonic() >= deadline:
        if not (best and isinstance(first := best[0].outcome, Draft) and first.puzzle and not first.unpaired):
            raise LimitError(OUT_OF_TIME)
        drafts = [replace(draft, notes=(_CUT_SHORT, *draft.notes)) for draft in drafts]
    if not best:
        raise UnreadablePictureError("no-board", _NO_BOARD)
    if isinstance(best[0].outcome, UnreadablePictureError):
        raise best[0].outcome
    return _in_reading_order(_distinct(drafts))


def _find(
    picture: Picture, corners: Sequence[Point], size: tuple[int, int] | None, deadline: float
) -> Steps[list[_Finding]]:
    judge = Judge(deadline)
    findings: list[_Finding] = []
    seen: list[Layout] = []
    budget, last_look = _MOST_CELLS_READ, min(monotonic() + _MOST_SECONDS, deadline)
    for count, attempt in enumerate(attempts(picture, corners, size)):
        for layout in (yield from until(last_look, attempt.look())) or ():
            if layout.ruled_share > 0.93:
                seen.append(layout)
            if budget > 0 and not any(_repeats(layout, finding) for finding in findings):
                budget -= len(layout.frames) + 40
                lit = (yield from attempt.lighting.for_board(layout)) if attempt.lighting else picture
                drafting = draft_board(lit, layout, judge, bool(corners))
                try:
                    if draft := (yield from until(deadline + _GRACE_SECONDS, drafting)):
                        findings.append(_Finding(layout, draft))
                except UnreadablePictureError as refusal:
                    findings.append(_Finding(layout, refusal))
        best = _best(findings)
        # One look may have found only part of a board, or only some of a sheet.
        is_alone = len(best) == 1 and _is_alone(best[0].layout, picture, is_photo=bool(attempt.lighting))
        if budget <= 0 or (best and all(finding.is_sure for finding in best) and (count or is_alone)):
            break
        if best and all(
            sum(_is_same_board(each, finding.layout) for each in seen) >= _SIGHTINGS for finding in best
        ):
            break
    return best


def _middle(layout: Layout) -> Point:
    return sum(layout.corners) / 4


def _is_alone(layout: Layout, picture: Picture, is_photo: bool) -> bool:
    (a, b, c, d), grey = layout.corners, picture.grey
    is_page = is_photo or grey.height > grey.width
    is_small = turn(c - a, d - b) / 2 < _LEAST_SHARE_ALONE * len(grey.levels)
    return layout.ruled_cells >= _FEWEST_CELLS_ALONE and not (is_page and is_small)


def _overlap(a: Layout, b: Layout) -> bool:
    return is_inside(_middle(a), b.corners) or is_inside(_middle(b), a.corners)


def _is_same_board(a: Layout, b: Layout, cells_apart: float = 0.3) -> bool:
    slack = cells_apart * next(iter(a.frames.values())).pitch
    corners = zip(a.corners, b.corners, strict=True)
    return (a.width, a.height) == (b.width, b.height) and all(
        abs(one - other) < slack for one, other in corners
    )


def _repeats(layout: Layout, finding: _Finding) -> bool:
    """Reading it again would tell nothing new."""
    return _is_same_board(layout, finding.layout, 0.3 if finding.is_sure else 0.025)


def _best(findings: list[_Finding]) -> list[_Finding]:
    """The best finding in each place. Beside a board, only what is much like a board counts."""
    kept: list[_Finding] = []
    for finding in sorted(findings, key=lambda each: each.rank, reverse=True):
        if not any(_overlap(finding.layout, other.layout) for other in kept):
            kept.append(finding)
    # Lines of text that repeat make a large, ragged grid of ends that match.
    if any(finding.is_sure and finding.layout.ruled_cells >= _FEWEST_CELLS_ALONE for finding in kept):
        kept = [finding for finding in kept if finding.is_sure or _is_like_a_board(finding.layout)]
    return [
        finding
        for finding in kept
        if finding is kept[0]
        or (
            isinstance(finding.outcome, Draft)
            and finding.layout.ruled_cells >= (0.15 if finding.is_sure else 0.8) * kept[0].layout.ruled_cells
        )
    ]


def _is_like_a_board(layout: Layout) -> bool:
    return layout.ruled_share > 0.75 and min(layout.width, layout.height) > 2


def _distinct(drafts: Iterable[Draft]) -> list[Draft]:
    """A puzzle is often shown beside its own solution, and it is the puzzle that is wanted."""
    kept: dict[object, Draft] = {}
    for draft in sorted(drafts, key=lambda draft: (len(draft.notes), len(draft.drawn))):
        kept.setdefault(draft.puzzle and frozenset(draft.puzzle.pairs), draft)
    return list(kept.values())


def _in_reading_order(drafts: list[Draft]) -> list[Draft]:
    ordered: list[Draft] = []
    while drafts:
        floor = min(drafts, key=lambda draft: _middle(draft.layout).imag).layout.corners[2].imag
        drafts.sort(key=lambda draft: (_middle(draft.layout).imag > floor, _middle(draft.layout).real))
        ordered.append(drafts.pop(0))
    return ordered
