"""A park as an SVG picture."""

from math import sqrt

from pathpairs.support.svg import document, element, number, text
from pathpairs.trail.curves import POST_RADIUS, Curve, fitted, open_side, path_curves, points_along
from pathpairs.trail.park import Park, Post

_MOST_POSTS = 1000
_MOST_PATHS = 5000
_PIXELS_A_UNIT = 3.6
_FONT_SIZE = 4.2
_LETTER_WIDTH = 0.62
_LONGEST_NAME = 30
_INK, _PATH, _ODD, _WHITE = "#22303a", "#9a8a68", "#f6c453", "#ffffff"


def park_svg(park: Park) -> str | None:
    """Posts show their names or numbers, and odd ones are yellow. None if it is too large to look at."""
    if len(park.posts) > _MOST_POSTS or len(park.paths) > _MOST_PATHS:
        return None
    places = fitted(park.posts)
    curves = path_curves(park, places)
    scale = min(1, 5 / sqrt(len(places)))
    labels = [_label(park, post, places[post], curves, scale) for post in range(len(places))]
    covered = [*places, *(point for curve in curves for point in points_along(curve, 8))]
    covered += [centre + side * _half_width(name, scale) for name, centre in labels for side in (-1, 1)]
    xs, ys = [point.real for point in covered], [point.imag for point in covered]
    margin = (POST_RADIUS + 2) * (1 + 1j)
    corner, unit = complex(min(xs), min(ys)) - margin, scale * _PIXELS_A_UNIT

    def pixel(place: complex) -> complex:
        return (place - corner) * _PIXELS_A_UNIT

    lines = (element("path", d="M{} C{} {} {}".format(*map(_xy, map(pixel, curve)))) for curve in curves)
    discs = (
        element(
            "circle", cx=at.real, cy=at.imag, r=POST_RADIUS * unit, fill=_ODD if len(ways) % 2 else _WHITE
        )
        for at, ways in zip(map(pixel, places), park.ways, strict=True)
    )
    names = (
        element("text", text(name), x=pixel(centre).real, y=pixel(centre).imag + 0.35 * _FONT_SIZE * unit)
        for name, centre in labels
    )
    size = pixel(complex(max(xs), max(ys)) + margin)
    title = f"A park. Posts: {len(places)}. Paths: {len(curves)}. Odd posts: {len(park.odd_posts)}."
    groups = [
        element("g", "".join(lines), fill="none", stroke=_PATH, stroke_width=1.2 * unit),
        element("g", "".join(discs), stroke=_INK, stroke_width=0.5 * unit),
        element("g", "".join(names), fill=_INK, font_size=_FONT_SIZE * unit, text_anchor="middle"),
    ]
    return document(size.real, size.imag, title, groups)


def _label(park: Park, post: Post, place: complex, curves: list[Curve], scale: float) -> tuple[str, complex]:
    """A short name goes on its post, and a long one on the side with the fewest paths."""
    name = park.name_or_number(post)
    if len(name) <= (2 if park.names else 3):
        return name, place
    if len(name) > _LONGEST_NAME:
        name = name[: _LONGEST_NAME - 1] + "…"
    out = open_side(
        place, [point for path, _ in park.ways[post] for point in points_along(curves[path], 6)[1:-1]]
    )
    half_size = complex(out.real * _half_width(name, scale), out.imag * _FONT_SIZE * scale / 2)
    return name, place + out * (POST_RADIUS + 2) * scale + half_size


def _half_width(name: str, scale: float) -> float:
    return len(name) * _LETTER_WIDTH * _FONT_SIZE * scale / 2


def _xy(point: complex) -> str:
    return f"{number(point.real)},{number(point.imag)}"
