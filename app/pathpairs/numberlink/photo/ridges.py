"""Find the thin lines in a plane, and where they meet.

A whole plane is one big integer, compared with shifted copies of itself, so no Python loop visits a pixel.
"""

import re
from collections import deque
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple, TypeAlias

from pathpairs.numberlink.photo.pixels import Plane, Point
from pathpairs.support.steps import Steps

LineKind: TypeAlias = Literal["bright", "dark", "step"]
"""A step is where two shades meet with no line between them, as on a chequerboard."""

_FLANK = 3
_HALF_GAP = 2
_HALF_RUN = 5
_CROWD = 700
_LONG_ARM = 32
_MOST_RUNS = 25_000
_SEVEN_BITS = bytes(level // 2 for level in range(256))
_TOP_BIT_AS_DIGIT = b"0" * 128 + b"1" * 128
_RUN = re.compile(b"11*")


class Blob(NamedTuple):
    centre: Point
    width: int
    area: int


@dataclass(frozen=True)
class Ridges:
    """One bit a pixel, for the lines that run roughly across and roughly down."""

    width: int
    height: int
    across: int
    down: int

    def plane(self, mask: int) -> Plane:
        """With the digit 1 for each pixel in the mask."""
        size = self.width * self.height
        return Plane(self.width, self.height, format(mask, f"0{size}b")[-size:].encode())

    @cached_property
    def _crossings(self) -> int:
        return _spread(self.across, 1, _HALF_RUN) & _spread(self.down, self.width, _HALF_RUN)

    @cached_property
    def is_crowded(self) -> bool:
        """As text, noise and QR codes are."""
        return self._patches(self._crossings) >= _CROWD

    def meetings(self) -> int:
        """In a crowd only long lines count, and only where they meet in the clear."""
        width, found = self.width, self._crossings
        if not self.is_crowded:
            return found
        clear = found & ~self._beside(self.across | self.down, width + 1, width - 1)
        clear &= _long(self.across, 1, width, _LONG_ARM) & _long(self.down, width, 1, _LONG_ARM)
        return found & _spread(_spread(clear, 1, 3), width, 3)

    def level_lines(self) -> int:
        """In a crowd, only those that stand clear. If even they are too many, none."""
        found = self.across
        if self._patches(found) > 2 * _CROWD:
            found = _spread(_shrink(found & ~self._beside(found, self.width), 1, 7), 1, 7)
        return found if self._patches(found) <= 2 * _CROWD else 0

    def _patches(self, mask: int) -> int:
        """About how many there are, by their top left corners."""
        return (mask & ~(mask >> 1 | _spread(mask, 1, 1) >> self.width)).bit_count()

    @staticmethod
    def _beside(mask: int, *steps: int) -> int:
        found = 0
        for step, distance in product(steps, (4, 5, 6)):
            found |= mask << step * distance | mask >> step * distance
        return found


def find_ridges(plane: Plane, kind: LineKind, least_contrast: int) -> Steps[Ridges]:
    levels = plane.levels.translate(_SEVEN_BITS[::-1] if kind == "dark" else _SEVEN_BITS)
    image, ones = int.from_bytes(levels), int.from_bytes(b"\1" * len(levels))
    yield
    masks = []
    for along, athwart in ((1, plane.width), (plane.width, 1)):
        mask = yield from _standing_out(image, ones, along, athwart, kind, least_contrast // 2)
        mask = _spread(_shrink(_spread(mask, athwart, 1), along, 1), along, 1 + _HALF_GAP)
        masks.append(_spread(_shrink(mask, along, _HALF_GAP + _HALF_RUN), along, _HALF_RUN))
        yield
    return Ridges(plane.width, plane.height, *masks)


def _standing_out(image: int, ones: int, along: int, athwart: int, kind: LineKind, margin: int) -> Steps[int]:
    """Levels have seven bits, so the eighth of each byte can hold the sign of a comparison."""
    size, signs, low = (ones.bit_length() + 7) // 8, ones << 7, ones * 127
    smooth = (((image << 8 * along) + (image >> 8 * along)) >> 1) & low
    smooth = ((smooth + image) >> 1) & low
    yield
    lowered, shift = (smooth | signs) - ones * margin, 8 * athwart * (2 if kind == "step" else _FLANK)
    yield
    above_one = lowered - (smooth >> shift)
    above_other = lowered - ((smooth << shift) & low)
    yield
    found = above_one | above_other if kind == "step" else above_one & above_other
    return int((found & signs).to_bytes(size).translate(_TOP_BIT_AS_DIGIT), 2)


def _spread(mask: int, step: int, reach: int) -> int:
    for _ in range(reach):
        mask |= mask << step | mask >> step
    return mask


def _shrink(mask: int, step: int, reach: int) -> int:
    for _ in range(reach):
        mask &= mask << step & mask >> step
    return mask


def _long(mask: int, along: int, athwart: int, length: int) -> int:
    """Where a line goes on for this far, one way or the other. It may slant by one in four."""
    ahead = behind = mask
    for _ in range(length // 4):
        ahead = mask & _spread(ahead, athwart, 1) << 4 * along
        behind = mask & _spread(behind, athwart, 1) >> 4 * along
    return _spread(ahead | behind, along, 2)


def blobs(mask: Plane) -> Steps[list[Blob]]:
    """The connected patches of a mask. A mask that is all noise has none."""
    width = mask.width
    patches: list[list[tuple[int, int]]] = []
    earlier: deque[tuple[int, int, list[tuple[int, int]]]] = deque()
    for count, match in enumerate(_RUN.finditer(mask.levels)):
        if count > _MOST_RUNS:
            return []
        start, end = match.span()
        while earlier and earlier[0][1] < start - width:
            earlier.popleft()
        if earlier and earlier[0][0] <= end - width:
            patch = earlier[0][2]
        else:
            patches.append(patch := [])
        patch.append((start, end - start))
        earlier.append((start, end, patch))
        if count % 256 == 0:
            yield
    found = []
    for patch in patches:
        found.append(_measured(patch, width))
        if len(found) % 32 == 0:
            yield
    return found


def _measured(runs: list[tuple[int, int]], width: int) -> Blob:
    moment = sum(complex(start % width + length / 2, start // width + 0.5) * length for start, length in runs)
    lengths = [length for _, length in runs]
    return Blob(moment / sum(lengths), max(lengths), sum(lengths))
