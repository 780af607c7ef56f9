"""A park as an SVG picture."""

from cmath import phase, rect
from collections.abc import Sequence
from math import sqrt

from pathpairs.support.steps import finish
from pathpairs.support.svg import document, element, number, text
from pathpairs.trail.answers import Answer, Round
from pathpairs.trail.curves import POST_RADIUS, Curve, fitted, open_side, path_curves, points_along
from pathpairs.trail.layout import lay_out
from pathpairs.trail.park import Park, Post, WalkSteps

_MOST_POSTS = 1000
_MOST_PATHS = 5000
_PIXELS_A_UNIT = 3.6
_FONT_SIZE = 4.2
_LETTER_WIDTH = 0.62
_LONGEST_NAME = 30
_INK, _PATH, _ODD, _WHITE = "#22303a", "#9a8a68", "#f6c453", "#ffffff"
_STEP = "#1a5fb4"
_ARROW = (1.8, -1.2 + 1.6j, -1.2 - 1.6j)


def answer_svg(answer: Answer | Round) -> str | None:
    if not (graph := answer.graph):
        return None
    park = graph.park if graph.is_placed else finish(lay_out(graph.park))
    return park_svg(park, answer.steps or (), graph.post_of(answer.route[0]) if answer.route else None)


def park_svg(park: Park, steps: WalkSteps = (), start: Post | None = None) -> str | None:
    """Posts show their names or numbers, and odd ones are yellow. None if it is too large to look at.

    A path shows the numbers of the steps that take it, or else its length.
    """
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
    pointing, captions = _path_marks(park, steps, start)
    arrows = (
        element("path", d="M{} {} {}z".format(*(_xy(pixel(corner)) for corner in _arrow(curve, scale))))
        for curve in (curves[path][::direction] for path, direction in sorted(pointing))
    )
    middles = ((caption, pixel(points_along(curves[path], 2)[1])) for path, caption in captions.items())
    notes = (
        element("text", text(caption), x=at.real, y=at.imag + 0.3 * _FONT_SIZE * unit)
        for caption, at in middles
    )
    halo: dict[str, str | float] = {"stroke": _WHITE, "stroke_width": 1.4 * unit, "paint_order": "stroke"}
    size = pixel(complex(max(xs), max(ys)) + margin)
    title = f"A park. Posts: {len(places)}. Paths: {len(curves)}. Odd posts: {len(park.odd_posts)}."
    groups = [
        element("g", "".join(lines), fill="none", stroke=_PATH, stroke_width=1.2 * unit),
        element("g", "".join(arrows), fill=_STEP if steps else _PATH),
        element(
            "g", "".join(notes), fill=_STEP, font_size=0.85 * _FONT_SIZE * unit, text_anchor="middle", **halo
        ),
        element("g", "".join(discs), stroke=_INK, stroke_width=0.5 * unit),
        element("g", "".join(names), fill=_INK, font_size=_FONT_SIZE * unit, text_anchor="middle"),
    ]
    return document(size.real, size.imag, title, groups)


def _path_marks(
    park: Park, steps: WalkSteps, start: Post | None
) -> tuple[set[tuple[int, int]], dict[int, str]]:
    """Each arrow, as its path and 1 or -1 for its direction, and each path's caption."""
    if start is None:
        return {(path, 1) for path in park.one_way}, {
            path: f"{length:g}" for path, length in enumerate(park.lengths)
        }
    route = park.route_of(start, steps, may_repeat=True)
    captions: dict[int, str] = {}
    for step, path in enumerate(steps, 1):
        captions[path] = f"{captions[path]}, {step}" if path in captions else str(step)
    return {(path, 1 if park.paths[path][0] == route[at] else -1) for at, path in enumerate(steps)}, captions


def _arrow(curve: Sequence[complex], scale: float) -> list[complex]:
    a, b, c, d = curve
    before, place = points_along((a, b, c, d), 50)[34:36]
    return [place + corner * rect(scale, phase(place - before)) for corner in _ARROW]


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
