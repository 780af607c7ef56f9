"""A decoded picture, and ways to sample it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from pathpairs.support.steps import Steps

Point: TypeAlias = complex
"""`x + yj`, in pixels from the top left corner."""
Colour: TypeAlias = tuple[int, int, int]

_QUARTER = bytes(level // 4 for level in range(256))


@dataclass(frozen=True)
class Plane:
    """One byte a pixel, row by row."""

    width: int
    height: int
    levels: bytes

    def holds(self, point: Point, margin: float = 0) -> bool:
        return margin <= point.real < self.width - margin and margin <= point.imag < self.height - margin

    def index(self, point: Point) -> int:
        """Of the nearest pixel, for a point outside."""
        x, y = min(max(int(point.real), 0), self.width - 1), min(max(int(point.imag), 0), self.height - 1)
        return y * self.width + x

    def level(self, point: Point) -> int:
        return self.levels[self.index(point)]

    def sample(self) -> bytes:
        """About a thousand levels, from all over."""
        return self.levels[:: len(self.levels) // 997 + 1]

    def indices(self, start: Point, step: Point, count: int) -> list[int]:
        if not (self.holds(start) and self.holds(start + step * count)):
            return [self.index(start + step * n) for n in range(count)]
        x, y, dx, dy, width = start.real, start.imag, step.real, step.imag, self.width
        return [int(y + dy * n) * width + int(x + dx * n) for n in range(count)]

    def line(self, start: Point, step: Point, count: int) -> list[int]:
        levels, x, y, dx, dy, width = self.levels, start.real, start.imag, step.real, step.imag, self.width
        if 0 <= x < width > x + dx * count >= 0 and 0 <= y < self.height > y + dy * count >= 0:
            return [levels[int(y + dy * n) * width + int(x + dx * n)] for n in range(count)]
        return [self.level(start + step * n) for n in range(count)]

    def transposed(self) -> "Plane":
        return Plane(
            self.height, self.width, b"".join(self.levels[x :: self.width] for x in range(self.width))
        )

    def sheared(self, slope: float) -> "Plane":
        """Each row moves right by `slope` times its distance below the middle, within a wider plane."""
        extra, rows = round(abs(slope) * self.height) + 2, []
        for y in range(self.height):
            row = self.levels[y * self.width : (y + 1) * self.width]
            before = round(extra / 2 + slope * (y + 0.5 - self.height / 2))
            rows.append(row[:1] * before + row + row[-1:] * (extra - before))
        return Plane(self.width + extra, self.height, b"".join(rows))

    def halved(self) -> Steps["Plane"]:
        width, height, stride = self.width // 2, self.height // 2, self.width
        parts = []
        for top in (0, stride):
            starts = range(top, 2 * height * stride, 2 * stride)
            rows = b"".join(self.levels[start : start + 2 * width] for start in starts)
            parts += [rows[::2], rows[1::2]]
            yield
        return Plane(width, height, (yield from _mean_of_four(parts)))


@dataclass(frozen=True)
class Picture:
    red: bytes
    green: bytes
    blue: bytes
    grey: Plane

    def colour(self, point: Point) -> Colour:
        index = self.grey.index(point)
        return self.red[index], self.green[index], self.blue[index]

    def colours(self, start: Point, step: Point, count: int) -> list[Colour]:
        red, green, blue = self.red, self.green, self.blue
        return [(red[index], green[index], blue[index]) for index in self.grey.indices(start, step, count)]

    def channel(self, number: int) -> Plane:
        return Plane(self.grey.width, self.grey.height, (self.red, self.green, self.blue)[number])


def picture_from(width: int, height: int, pixels: bytes) -> Steps[Picture]:
    """`pixels` is RGB or RGBA, row by row. Alpha is ignored."""
    depth = len(pixels) // (width * height)
    red, green, blue = (pixels[channel::depth] for channel in range(3))
    yield
    return Picture(
        red, green, blue, Plane(width, height, (yield from _mean_of_four([red, green, green, blue])))
    )


def _mean_of_four(planes: list[bytes]) -> Steps[bytes]:
    """Quarters cannot carry into the next byte, so one addition of big integers serves every pixel."""
    total = 0
    for plane in planes:
        total += int.from_bytes(plane.translate(_QUARTER))
        yield
    return total.to_bytes(len(planes[0]))


def contrast(a: Colour, b: Colour) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]), abs(a[2] - b[2]))


def grey_of(colour: Colour) -> int:
    return (colour[0] + 2 * colour[1] + colour[2]) // 4


def chroma(colour: Colour) -> int:
    return max(colour) - min(colour)


def quantile(values: Iterable[float], share: float = 0.5) -> float:
    """The median unless told otherwise, and 0 of nothing."""
    ordered = sorted(values)
    return ordered[min(int(len(ordered) * share), len(ordered) - 1)] if ordered else 0


def median_colour(colours: Iterable[Colour]) -> Colour:
    red, green, blue = (int(quantile(channel)) for channel in zip(*colours, strict=True))
    return red, green, blue
