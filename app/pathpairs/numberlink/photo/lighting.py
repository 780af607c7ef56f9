"""Even out the light on a photo of paper, by dividing it by the level that bare paper has in each place.

As in `ridges`, a plane is one big integer. Levels are logarithms, so that to divide is to subtract.
"""

from cmath import rect
from collections import Counter
from math import exp, log, pi

from pathpairs.numberlink.photo.layout import Frame, Layout
from pathpairs.numberlink.photo.pixels import Picture, Plane, quantile
from pathpairs.support.steps import Steps

_PAPER = 240
_PER_FOLD = 64
_HEADROOM = 40
"""Keeps the difference positive where a pixel is brighter than the paper round it."""
_LOG = bytes(max(0, round(200 + _PER_FOLD * log(max(level, 1) / 255))) for level in range(256))
_LEVEL = bytes(min(255, round(_PAPER * exp((_HEADROOM - gap) / _PER_FOLD))) for gap in range(256))
_INVERSE = bytes(range(255, -1, -1))
_DEEPEST_SHADOW = 0.25
_DIMMEST_PAPER = 75
_SCALE = 4
_STROKE_WINDOW = 44
"""In pixels. Whatever is narrower than the window is ink, and whatever is wider is shadow."""
_DISC_WINDOW, _BLOCK_WINDOW = 0.75, 3.4
"""In cells."""
_DIAGONALS = (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)


def is_dark_on_light(grey: Plane) -> bool:
    """Whether it is light enough to be paper, and more of its thin strokes are dark than bright."""
    if quantile(grey.sample(), 0.75) < _DIMMEST_PAPER:
        return False
    lead = 0
    for y in range(0, grey.height, grey.height // 24 + 1):
        row = grey.levels[y * grey.width : (y + 1) * grey.width : 2]
        for left, level, right in zip(row, row[3:], row[6:], strict=False):
            if not -12 < level - left < 12:
                lead += (level + 12 < min(left, right)) - (level - 12 > max(left, right))
    return lead > 0


def is_evenly_lit(grey: Plane) -> bool:
    """As a screenshot or a scan is, where much of the paper has a single level."""
    levels = grey.sample()
    darkest = 0.6 * quantile(levels, 0.9)
    counts = Counter(level for level in levels if level >= darkest)
    return max(counts.values()) > 0.35 * counts.total()


class Lighting:
    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._quarter: Plane | None = None
        self._papers: dict[int, int] = {}
        self._pictures: dict[int, Picture] = {}

    def for_lines(self) -> Steps[Plane]:
        grey, paper = self._picture.grey, (yield from self._paper(_reach(0)))
        return Plane(grey.width, grey.height, _divided(grey.levels, paper))

    def for_board(self, layout: Layout) -> Steps[Picture]:
        """The narrowest window that keeps what is printed on this board takes out the most shadow."""
        grey, frames = self._picture.grey, list(layout.frames.values())
        window = _DISC_WINDOW * (sum(_has_disc(grey, frame) for frame in frames) > 1)
        yield
        if any(_is_block(grey, frame) for frame in frames):
            window = _BLOCK_WINDOW
        reach = _reach(window * max(frame.pitch for frame in frames))
        if reach not in self._pictures:
            paper, planes = (yield from self._paper(reach)), []
            for levels in (self._picture.red, self._picture.green, self._picture.blue, grey.levels):
                planes.append(_divided(levels, paper, _tint(levels, grey, frames)))
                yield
            red, green, blue, evened = planes
            self._pictures[reach] = Picture(red, green, blue, Plane(grey.width, grey.height, evened))
        return self._pictures[reach]

    def _paper(self, reach: int) -> Steps[int]:
        """The brightest level within reach, then the darkest of those, so that a shadow's edge stays put."""
        if reach not in self._papers:
            grey = self._picture.grey
            plane = self._quarter = self._quarter or (yield from (yield from grey.halved()).halved())
            darkest = int(_DEEPEST_SHADOW * quantile(plane.sample(), 0.95))
            for _ in range(2):
                plane = _brightest(_brightest(plane, reach).transposed(), reach).transposed()
                plane = Plane(plane.width, plane.height, plane.levels.translate(_INVERSE))
                yield
            logs = plane.levels.translate(
                bytes(_LOG[max(level, darkest)] + _HEADROOM for level in range(256))
            )
            plane = Plane(plane.width, plane.height, logs).transposed()
            plane = _stretched(plane, grey.width).transposed()
            yield
            self._papers[reach] = int.from_bytes(_stretched(plane, grey.height).levels)
        return self._papers[reach]


def _reach(window: float) -> int:
    return round(max(window, _STROKE_WINDOW) / _SCALE / 2 - 0.5)


def _has_disc(grey: Plane, frame: Frame) -> bool:
    paper = quantile((grey.level(frame.at(way * 0.39)) for way in _DIAGONALS), 0.25)
    return all(grey.level(frame.at(rect(0.28, n * pi / 4))) < 0.9 * paper for n in range(8))


def _is_block(grey: Plane, frame: Frame) -> bool:
    """Unlike a shadow, a filled cell turns dark at once, all along a side, and stays as dark."""

    def levels(way: complex, depth: float) -> list[int]:
        return [grey.level(frame.at(way * complex(depth, aside))) for aside in (-0.36, 0, 0.36)]

    for way in (1, 1j, -1, -1j):
        inside = levels(way, 0.38)
        if max(inside) < 0.6 * min(levels(way, 0.62)):
            inside += levels(way, 0) + levels(way, -0.36)
            if max(inside) < 1.25 * min(inside) + 12:
                return True
    return False


def _tint(channel: bytes, grey: Plane, frames: list[Frame]) -> int:
    """How much brighter the paper is in this channel than in grey."""
    indices = (grey.index(frame.at(0.38 + 0.38j)) for frame in frames)
    return int(quantile(_LOG[channel[index]] - _LOG[grey.levels[index]] for index in indices))


def _divided(levels: bytes, paper: int, tint: int = 0) -> bytes:
    logs = levels.translate(bytes(min(max(level - tint, 0), 255) for level in _LOG))
    gaps = paper - int.from_bytes(logs)
    return gaps.to_bytes(len(levels) + 1, signed=True)[1:].translate(_LEVEL)


def _mean(a: int, b: int, ones: int) -> int:
    """Of each byte, with no carry into the next."""
    return (a & b) + (((a ^ b) >> 1) & (ones * 127))


def _brightest(plane: Plane, reach: int) -> Plane:
    """Within `reach` rows of each pixel."""
    width, levels = plane.width, plane.levels
    padded = levels[:width] * reach + levels + levels[-width:] * reach
    image, ones, span = int.from_bytes(padded), int.from_bytes(b"\1" * len(padded)), 1
    while step := min(span, 2 * reach + 1 - span):
        above = image >> 8 * width * step
        is_brighter = _mean(above, image ^ ones * 255, ones) >> 7 & ones
        image ^= (image ^ above) & is_brighter * 255
        span += step
    return Plane(width, plane.height, image.to_bytes(len(padded))[-len(levels) :])


def _stretched(plane: Plane, height: int) -> Plane:
    """To four times as many rows, or a few more, by interpolation."""
    width, size = plane.width, len(plane.levels)
    upper, lower = int.from_bytes(plane.levels), int.from_bytes(plane.levels[width:] + plane.levels[-width:])
    ones = int.from_bytes(b"\1" * size)
    middle = _mean(upper, lower, ones)
    between = [
        each.to_bytes(size)
        for each in (upper, _mean(upper, middle, ones), middle, _mean(middle, lower, ones))
    ]
    rows = [each[start : start + width] for start in range(0, size, width) for each in between]
    return Plane(width, height, b"".join([rows[0], rows[0], *rows, rows[-1]][:height]))
