"""A puzzle and its paths as an SVG document. Every position comes from the puzzle's geometry."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, cycle, pairwise
from textwrap import wrap

from pathpairs.numberlink.geometry import Cell, Geometry, Point
from pathpairs.numberlink.puzzle import Puzzle
from pathpairs.numberlink.render.terminal import columns
from pathpairs.support.svg import document, element, number, text

# The same as in the site's palette.js.
COLOURS = (
    *("#2852bc", "#eb430e", "#009469", "#ebc33d", "#4b2576", "#3fbdff", "#f87eb7", "#793b0e"),
    *("#8fd14f", "#b5179e", "#0b5563", "#ff952e", "#a995f5", "#9c0f38", "#5fe0c8", "#6b7014"),
)
_PAPER, _RULE, _INK, _HOLE, _SHADE = "#ffffff", "#babbba", "#26282e", "#55585f", "#ffeaa0"

_CELL = 48
_MARGIN = 18
_PATH_WIDTH = 15
_DISC_RADIUS = 18
_WARP_REACH = 0.22
_RAIL = ((-0.42, 0.38), (-0.3, 0.27), (0.3, 0.27), (0.42, 0.38))
_LONGEST_LABEL = 8
_MOST_HEADING_LINES = 3


def draw(
    puzzle: Puzzle,
    paths: Sequence[Sequence[Cell]] = (),
    shaded: Iterable[Cell] = (),
    dotted: Sequence[Cell] = (),
) -> str:
    """A path takes the colour of the pair whose end it reaches. A hint shades cells, and dots a run."""
    geometry = puzzle.geometry
    width, height = (round(length * _CELL) + 2 * _MARGIN for length in geometry.extent)
    heading, top = _heading(puzzle, width)
    colour_at = {
        end: colour
        for pair, colour in zip(puzzle.pairs, _colours(puzzle.labels), strict=True)
        for end in pair
    }
    coloured = [(path, colour_at.get(path[0]) or colour_at.get(path[-1], _RULE)) for path in paths if path]
    layers = [
        *(element("path", d=_data([geometry.outline(cell)]), fill=_SHADE) for cell in shaded),
        *_ground(puzzle),
        *(_stroke(_route(geometry, path), colour, _PATH_WIDTH) for path, colour in coloured),
        *_bridges(geometry, coloured),
        _stroke(_route(geometry, dotted) if dotted else [], _INK, 7, stroke_dasharray="0.1 10"),
        *(
            _end(geometry.centre(end), label, colour_at[end])
            for pair, label in zip(puzzle.pairs, puzzle.labels, strict=True)
            for end in pair
        ),
    ]
    board = element(
        "g",
        "\n".join(filter(None, layers)),
        transform=f"translate({_MARGIN} {number(_MARGIN + top)})",
        stroke_linecap="round",
        stroke_linejoin="round",
        text_anchor="middle",
        font_weight="bold",
    )
    name = puzzle.title or f"Numberlink puzzle, {puzzle.width}×{puzzle.height}"
    return document(width, height + top, name, [*heading, board])


def _colours(labels: Sequence[str]) -> list[str]:
    """As on the site, A or 1 has the first colour. Other labels share out the rest, and then all."""
    own: dict[str, str] = {}
    for place, colour in enumerate(COLOURS):
        names = chr(ord("A") + place), str(place + 1), chr(ord("a") + place)
        own |= dict.fromkeys([name for name in names if name in labels][:1], colour)
    spare = chain((colour for colour in COLOURS if colour not in own.values()), cycle(COLOURS))
    return [own.get(label) or next(spare) for label in labels]


def _heading(puzzle: Puzzle, width: float) -> tuple[list[str], float]:
    """The title and author, wrapped to the board, and the height that they take."""
    lines, baseline = [], 0.0
    for words, size, weight in (
        (puzzle.title, 20, "bold"),
        (puzzle.author and f"by {puzzle.author}", 14, ""),
    ):
        # No font can be measured here, so allow for wide letters.
        letter = 0.66 * size * columns(words) / max(len(words), 1)
        room = max(int((width - _MARGIN) / max(letter, 1)), 4)
        for line in wrap(words, room, max_lines=_MOST_HEADING_LINES, placeholder="…"):
            baseline += 1.3 * size
            place = {"x": width / 2, "y": baseline + 4, "font_size": size}
            style = {"fill": _INK, "text_anchor": "middle", "font_weight": weight or "normal"}
            lines.append(element("text", text(line), **place, **style))
    return lines, baseline


def _ground(puzzle: Puzzle) -> Iterator[str]:
    geometry = puzzle.geometry
    rules: list[Sequence[Point]] = []
    rim: list[Sequence[Point]] = []
    for cell in geometry.cells():
        corners = geometry.outline(cell)
        beyond = {step.side: other for other, step in geometry.around(cell).items()}
        for index, side in enumerate(pairwise([*corners, corners[0]])):
            if index not in beyond or beyond[index] in geometry.holes:
                rim.append(side)
            elif cell < beyond[index] or geometry.is_warp(cell, beyond[index]):
                rules.append(side)
    if puzzle.holes:
        yield element("path", d=_data(map(geometry.outline, puzzle.holes)), fill=_HOLE)
    yield _stroke(rules, _RULE, 1)
    yield _stroke(rim, _INK, 2.5)
    yield _stroke(_warp_openings(puzzle), _INK, 2.5, stroke_dasharray="0.5 4.5")
    both_sides = [*puzzle.walls, *((b, a) for a, b in puzzle.walls if geometry.is_warp(a, b))]
    yield _stroke([geometry.side(a, b) for a, b in both_sides], _INK, 6)


def _warp_openings(puzzle: Puzzle) -> Iterator[Sequence[Point]]:
    """A short dotted corridor leads off the board at each side of a warp."""
    geometry = puzzle.geometry
    for a, b in puzzle.warps:
        for cell, other in (a, b), (b, a):
            if cell not in geometry.holes and other in geometry.neighbours(cell):
                step = geometry.around(cell)[other]
                for x, y in geometry.side(cell, other):
                    yield (x, y), (x + step.columns * _WARP_REACH, y + step.rows * _WARP_REACH)


def _route(geometry: Geometry, path: Sequence[Cell]) -> list[list[Point]]:
    """The runs of a path. It is broken at each warp, where it leaves the board and comes back."""
    runs = [[geometry.centre(path[0])]]
    for here, there in pairwise(path):
        if geometry.is_warp(here, there):
            runs[-1].append(_towards(geometry, here, there, 0.5 + _WARP_REACH / 2))
            runs.append([_towards(geometry, there, here, 0.5 + _WARP_REACH / 2)])
        runs[-1].append(geometry.centre(there))
    return runs


def _towards(geometry: Geometry, cell: Cell, other: Cell, distance: float) -> Point:
    (x, y), step = geometry.centre(cell), geometry.around(cell)[other]
    return x + step.columns * distance, y + step.rows * distance


def _bridges(geometry: Geometry, coloured: list[tuple[Sequence[Cell], str]]) -> Iterator[str]:
    """A deck hides the lane that goes down, and the lane across is drawn again on top of it."""
    for x, y in map(geometry.centre, sorted(geometry.bridges)):
        rails = [[(x + along, y + side * out) for along, out in _RAIL] for side in (-1, 1)]
        yield element("path", d=_data([rails[0][1:3] + rails[1][2:0:-1]]), fill=_PAPER)
        yield _stroke(rails, _INK, 2.5)
    for path, colour in coloured:
        across = [
            (geometry.centre(cell), _towards(geometry, cell, other, 0.35))
            for a, b in pairwise(path)
            for cell, other in ((a, b), (b, a))
            if cell in geometry.bridges and cell[0] == other[0]
        ]
        yield _stroke(across, colour, _PATH_WIDTH)


def _end(centre: Point, label: str, colour: str) -> str:
    x, y = centre[0] * _CELL, centre[1] * _CELL
    shown = label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"
    size = min(21, 46 / max(columns(shown), 1))
    red, green, blue = bytes.fromhex(colour[1:])
    ink = "#101114" if 0.3 * red + 0.59 * green + 0.11 * blue > 97 else _PAPER
    disc = element("circle", cx=x, cy=y, r=_DISC_RADIUS, fill=colour)
    lettering = element("text", text(shown), x=x, y=y + 0.35 * size, font_size=size, fill=ink)
    return element("g", element("title", text(label)) * (shown != label) + disc + lettering)


def _stroke(runs: Iterable[Sequence[Point]], colour: str, width: float, **more: str) -> str:
    data = _data(runs)
    return data and element("path", d=data, fill="none", stroke=colour, stroke_width=width, **more)


def _data(runs: Iterable[Sequence[Point]]) -> str:
    return "".join("M" + "L".join(f"{number(x * _CELL)} {number(y * _CELL)}" for x, y in run) for run in runs)
