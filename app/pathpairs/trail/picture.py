"""A park in box characters, for a terminal."""

from pathpairs.trail.park import Park

_ROWS = 23
_COLUMNS = 2 * _ROWS + 1
"""A character is about twice as tall as it is wide."""
_MOST_POSTS = 60

_Spot = tuple[int, int]


def picture(park: Park) -> str:
    """Posts show their numbers, odd ones in square brackets. Empty if the posts cannot be told apart."""
    spots = _spots(park)
    if len(spots) > _MOST_POSTS or len(set(spots)) < len(spots):
        return ""
    canvas = [[" "] * (_COLUMNS + 4) for _ in range(_ROWS)]
    for a, b in park.paths:
        _draw_line(canvas, spots[a], spots[b])
    for post, (row, column) in enumerate(spots):
        mark = f"[{post}]" if post in park.odd_posts else f"({post})"
        canvas[row][column - 1 : column - 1 + len(mark)] = mark
    return "\n".join("".join(line).rstrip() for line in canvas).rstrip()


def _spots(park: Park) -> list[_Spot]:
    xs, ys = [x for x, _ in park.posts], [y for _, y in park.posts]
    left, top = min(xs), min(ys)
    span = max(max(xs) - left, max(ys) - top) or 1
    return [
        (round((y - top) / span * (_ROWS - 1)), 1 + round((x - left) / span * (_COLUMNS - 1)))
        for x, y in park.posts
    ]


def _draw_line(canvas: list[list[str]], start: _Spot, end: _Spot) -> None:
    down, across = end[0] - start[0], end[1] - start[1]
    if abs(across) > 4 * abs(down):
        glyph, steps = "─", abs(across)
    elif abs(down) > 1.5 * abs(across):
        glyph, steps = "│", abs(down)
    else:
        glyph, steps = "╲" if down * across > 0 else "╱", abs(down)
    for step in range(1, steps):
        canvas[start[0] + round(down * step / steps)][start[1] + round(across * step / steps)] = glyph
