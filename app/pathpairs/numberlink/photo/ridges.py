"""Find the thin lines in a plane, and where they meet.

A whole plane is one big integer, compared with shifted copies of itself, so no Python loop visits a pixel.
"""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from pathpairs.numberlink.photo.pixels import Plane, Point
from pathpairs.support.steps import Steps

LineKind: TypeAlias = Literal["bright", "dark", "step"]
"""A step is where two shades meet with no line between them, as on a chequerboard."""

_FLANK = 3
_HALF_GAP = 2
_HALF_RUN = 5
_MOST_RUNS = 60_000
_SEVEN_BITS = bytes(level // 2 for level in range(256))
_TOP_BIT_AS_DIGIT = b"0" * 128 + b"1" * 128
_RUN = re.compile(b"1+")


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

    def meetings(self) -> int:
        return _spread(self.across, 1, _HALF_RUN) & _spread(self.down, self.width, _HALF_RUN)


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
    raised = int.from_bytes(smooth.to_bytes(size).translate(bytes(min(n + margin, 128) for n in range(256))))
    shift = 8 * athwart * (2 if kind == "step" else _FLANK)
    yield
    above_one = (smooth | signs) - (raised >> shift)
    above_other = (smooth | signs) - ((raised << shift) & (low | signs))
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


def blobs(mask: Plane) -> Steps[list[Blob]]:
    """The connected patches of a mask. A mask that is all noise has none."""
    width = mask.width
    owners: dict[int, list[tuple[int, int]]] = {}
    patches: list[list[tuple[int, int]]] = []
    for count, match in enumerate(_RUN.finditer(mask.levels)):
        if count > _MOST_RUNS:
            return []
        start, end = match.span()
        above = (owners[index] for index in range(start - width - 1, end - width + 1) if index in owners)
        patch = next(above, None)
        if patch is None:
            patches.append(patch := [])
        patch.append((start, end - start))
        owners.update(dict.fromkeys(range(start, end), patch))
        if count % 256 == 0:
            yield
    found = []
    for patch in patches:
        found.append(_measured(patch, width))
        yield
    return found


def _measured(runs: list[tuple[int, int]], width: int) -> Blob:
    moment = sum(complex(start % width + length / 2, start // width + 0.5) * length for start, length in runs)
    lengths = [length for _, length in runs]
    return Blob(moment / sum(lengths), max(lengths), sum(lengths))
