"""Draw puzzles in the manner of apps, sites and newspapers, for the picture reader."""

from dataclasses import dataclass
from io import BytesIO
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

COLOURS = [
    *("#ff0000", "#008d00", "#0c29fe", "#eae000", "#fb8900", "#00ffff", "#ff0ac9", "#a52a2a"),
    *("#800080", "#ffffff", "#9f9fbd", "#00ff00", "#a28a53", "#3929b0", "#007f7f", "#ff7cec"),
]
PASTELS = ["#2852bc", "#eb430e", "#009469", "#ebc33d", "#4b2576", "#3fbdff", "#f87eb7", "#793b0e"]
_FINE = 2


@dataclass(frozen=True)
class Style:
    """Lengths are in cells, except `pitch`."""

    paper: str = "black"
    rule: str | None = "#5a5a30"
    ink: str = "#f0f090"
    pitch: int = 44
    line: float = 0.025
    frame: float = 0
    wall: float = 0.09
    dashed: bool = False
    chequer: str | None = None
    end: str = "disc"
    """disc, ring, tile or bare."""
    radius: float = 0.35
    colours: tuple = tuple(COLOURS)
    lettering: float = 0
    font: str | None = None
    path: float = 0.3
    hole: str | None = None


APP = Style()
LIGHT_APP = Style("#f7f3ea", "#cfc8b8", "#444444", colours=(*PASTELS, *COLOURS[9:][1:]))
TILES = Style("#2c3550", "#10131f", "white", line=0.08, radius=0.3, wall=0.12)
CHEQUERS = Style("#e8e0c8", None, chequer="#cfc4a0", colours=LIGHT_APP.colours)
SQUARES = Style("white", "black", "black", end="tile", colours=LIGHT_APP.colours, wall=0.14)
LETTERED = Style(
    "white",
    "#babbba",
    "#26282e",
    56,
    0.03,
    0.05,
    0.12,
    radius=0.4,
    colours=tuple(PASTELS),
    lettering=0.45,
    hole="#55585f",
)
WORKSHEET = Style(
    "white", "#999999", "black", 56, 0.03, 0.05, 0.12, end="ring", lettering=0.42, path=0.12, hole="black"
)
NEWSPAPER = Style(
    "#eeeadf",
    "#333333",
    "#111111",
    48,
    0.02,
    0.08,
    0.12,
    end="bare",
    lettering=0.6,
    path=0.08,
    hole="#222222",
)
DASHED = Style(
    "white",
    "#888888",
    "black",
    38,
    0.028,
    0.08,
    0.12,
    True,
    end="bare",
    lettering=0.66,
    path=0.1,
    hole="black",
)


def draw(puzzle, style=APP, paths=(), margin=0.4):
    geometry, unit = puzzle.geometry, style.pitch * _FINE
    size = [round((side + 2 * margin) * style.pitch) for side in geometry.extent]
    image = Image.new("RGB", [side * _FINE for side in size], style.paper)
    pen = ImageDraw.Draw(image)

    def at(point):
        return (point[0] + margin) * unit, (point[1] + margin) * unit

    def stroke(a, b, colour, width):
        pen.line([at(a), at(b)], colour, max(_FINE, round(width * unit)))

    def colour_of(pair):
        return style.ink if style.end in ("ring", "bare") else style.colours[pair % len(style.colours)]

    fills = {cell: style.chequer for cell in geometry.cells() if style.chequer and sum(cell) % 2}
    fills |= {hole: style.hole for hole in puzzle.holes if style.hole}
    if style.end == "tile":
        fills |= {end: colour_of(pair) for pair, ends in enumerate(paths or puzzle.pairs) for end in ends}
        paths = ()
    for cell, colour in fills.items():
        pen.polygon(list(map(at, geometry.outline(cell))), colour)
    _rule(puzzle, style, stroke)
    for cell in puzzle.bridges:
        x, y = geometry.centre(cell)
        for rail in (-0.18, 0.18):
            for a, b in pairwise([(-0.5, 0), (-0.2, 0), (0, -0.1), (0.2, 0), (0.5, 0)]):
                stroke((x + a[0], y + rail + a[1]), (x + b[0], y + rail + b[1]), style.ink, 0.05)
    for pair, path in enumerate(paths):
        if len(path) < 2:
            continue
        points = [geometry.centre(cell) for cell in path]
        if style.end == "bare":
            for end, near in ((0, 1), (-1, -2))[: 1 + (path[-1] in puzzle.pairs[pair])]:
                points[end] = tuple(
                    0.58 * a + 0.42 * b for a, b in zip(points[end], points[near], strict=True)
                )
        pen.line(list(map(at, points)), colour_of(pair), round(style.path * unit), "curve")
    for pair, (label, ends) in enumerate(zip(puzzle.labels, puzzle.pairs, strict=True)):
        for end in ends:
            _draw_end(pen, at(geometry.centre(end)), unit, style, label, colour_of(pair))
    return image.reduce(_FINE)


def _rule(puzzle, style, stroke):
    geometry = puzzle.geometry
    shown = [*geometry.cells(), *(puzzle.holes if style.hole else ())]
    uses = {}
    for cell in shown:
        outline = [(round(x, 3), round(y, 3)) for x, y in geometry.outline(cell)]
        for side in pairwise([*outline, outline[0]]):
            uses.setdefault(tuple(sorted(side)), []).append(cell)
    for a, b in uses if style.rule else ():
        for dash in [(n / 5, n / 5 + 0.11) for n in range(5)] if style.dashed else [(0, 1)]:
            ends = [(a[0] + (b[0] - a[0]) * way, a[1] + (b[1] - a[1]) * way) for way in dash]
            stroke(*ends, style.rule, style.line)
    mouths = {_rounded(geometry.side(*way)) for warp in puzzle.warps for way in (warp, warp[::-1])}
    frame = style.frame or style.wall * bool(puzzle.holes or puzzle.warps)
    for side, cells in uses.items():
        if frame and len(cells) == 1 and side not in mouths:
            stroke(*side, style.ink, frame)
    for wall in puzzle.walls:
        stroke(*geometry.side(*wall), style.ink, style.wall)


def _rounded(side):
    return tuple(sorted((round(x, 3), round(y, 3)) for x, y in side))


def _draw_end(pen, centre, unit, style, label, colour):
    if style.end == "disc":
        pen.circle(centre, style.radius * unit, colour)
    elif style.end == "ring":
        pen.circle(centre, style.radius * unit, style.paper, style.ink, round(0.04 * unit))
    if style.lettering:
        size = style.lettering * unit
        font = ImageFont.truetype(style.font, size) if style.font else ImageFont.load_default(size)
        is_dark = Image.new("RGB", (1, 1), colour).convert("L").getpixel((0, 0)) < 110
        ink = style.ink if style.end in ("ring", "bare") else "white" if is_dark else "black"
        pen.text(centre, label, ink, font, "mm")


def on_phone(board):
    """Under a heading and above buttons and an advert, with bands of glow over everything."""
    width, top = board.width, board.width // 2
    screen = Image.new("RGB", (width, board.height + 2 * top), board.getpixel((0, 0)))
    screen.paste(board, (0, top))
    pen, font = ImageDraw.Draw(screen), ImageFont.load_default(width / 18)
    pen.text((width / 2, top), "paths: 0/9    moves: 0    best: 11", "gray", font, "md")
    pen.text((width / 2, top / 4), "level 118", "green", font, "mm")
    for x in (0.1, 0.5, 0.9):
        pen.circle((width * x, screen.height - 0.7 * top), width / 20, None, "gray", 3)
    pen.rectangle(
        (width * 0.1, screen.height - 0.4 * top, width * 0.9, screen.height - 9), "teal", "white", 2
    )
    glow = Image.new("RGB", screen.size)
    ImageDraw.Draw(glow).rectangle((width * 0.3, 0, width * 0.42, screen.height), "#30102c")
    return ImageChops.add(screen, glow.filter(ImageFilter.BoxBlur(width / 40)))


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
