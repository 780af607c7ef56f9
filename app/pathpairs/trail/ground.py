"""The ground plan of a garden: well-spaced posts, and the paths that could join them.

Seeds must give the same garden everywhere, so the arithmetic is only what IEEE 754 fixes to the last bit:
add, subtract, multiply, divide and square root. No trigonometry, no powers and no `sum` of floats.
"""

from itertools import combinations
from math import sqrt

from pathpairs.support.dice import Dice
from pathpairs.trail.park import Path, Point

MIN_SPACING = 15
"""48 px on a board 320 px wide."""

_CENTRE = 50
_HALF_SIDE = 42
_CORNER_REACH = 48
_CANDIDATES = 4
_FEWEST_ROUNDS = 8
_MOST_ROUNDS = 20


def scatter_posts(count: int, dice: Dice) -> list[Point]:
    """Whole-number points spread over a rounded square, in reading order."""
    packed_spacing = 96 / (sqrt(count) - 0.3)
    while True:
        points: list[Point] = []
        for _ in range(count):
            points.append(_roomy_spot(points, dice))
        for rounds in range(1, _MOST_ROUNDS):
            points = _pushed_apart(points, packed_spacing)
            posts: list[Point] = [(round(x), round(y)) for x, y in points]
            if rounds >= _FEWEST_ROUNDS and _are_apart(posts):
                return sorted(posts, key=lambda post: (post[1] // MIN_SPACING, post))


def possible_paths(posts: list[Point]) -> list[Path]:
    """The Gabriel graph: join two posts if no other lies on or in the circle that has them as diameter.

    Such paths never cross, and each keeps at least `MIN_SPACING / √2` from every other post.
    """
    squares = [[squared_distance(a, b) for b in posts] for a in posts]
    nearest = [sorted(range(len(posts)), key=row.__getitem__)[1:] for row in squares]
    return [
        (a, b)
        for a, b in combinations(range(len(posts)), 2)
        if all(c == b or squares[a][c] + squares[b][c] > squares[a][b] for c in nearest[a])
    ]


def _are_apart(posts: list[Point]) -> bool:
    return all(squared_distance(a, b) >= MIN_SPACING * MIN_SPACING for a, b in combinations(posts, 2))


def _roomy_spot(taken: list[Point], dice: Dice) -> Point:
    spots = [_on_lawn(*divmod(dice.below(10_000), 100)) for _ in range(_CANDIDATES)]
    return max(spots, key=lambda spot: min((squared_distance(spot, other) for other in taken), default=0))


def _pushed_apart(points: list[Point], room: float) -> list[Point]:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    for a, b in combinations(range(len(points)), 2):
        dx = xs[b] - xs[a]
        if -room < dx < room:
            dy = ys[b] - ys[a]
            distance = sqrt(dx * dx + dy * dy)
            if 0 < distance < room:
                push = (room - distance) / distance / 2
                xs[a], ys[a] = xs[a] - dx * push, ys[a] - dy * push
                xs[b], ys[b] = xs[b] + dx * push, ys[b] + dy * push
    return [_on_lawn(x, y) for x, y in zip(xs, ys, strict=True)]


def _on_lawn(x: float, y: float) -> Point:
    """The point, pulled in to a square with its corners rounded off."""
    dx = max(-_HALF_SIDE, min(_HALF_SIDE, x - _CENTRE))
    dy = max(-_HALF_SIDE, min(_HALF_SIDE, y - _CENTRE))
    overshoot = max(1, sqrt(dx * dx + dy * dy) / _CORNER_REACH)
    return _CENTRE + dx / overshoot, _CENTRE + dy / overshoot


def squared_distance(a: Point, b: Point) -> float:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return dx * dx + dy * dy
