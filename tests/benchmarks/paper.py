"""Simulated photos of printed puzzles. A seed settles the level, the print, the light and the camera."""

import random
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from drawn_pictures import Style, draw, saved
from pathpairs import Puzzle, levels
from pathpairs.numberlink.photo.perspective import fit_perspective
from pathpairs.numberlink.render.svg import COLOURS

KINDS = ("numbers", "grey discs", "pencil", "rings")
FONTS = (
    None,
    *(f"DejaVu{family}{weight}.ttf" for family in ("Sans", "Serif", "SansMono") for weight in ("", "-Bold")),
)
_WORDS = "join each pair of numbers with one line that never crosses another and fill all the little squares"
_MARGIN = 0.3


@dataclass(frozen=True)
class Photo:
    jpeg: bytes
    puzzle: Puzzle
    drawn: list
    """The paths in pencil, each from an end."""


def simulate(kind, seed, fonts=FONTS, sides=range(5, 16), height=None):
    """`height` is the photo's, in pixels."""
    dice = random.Random(f"{kind} {seed}")
    level = dice.choice(_levels(dice.choice(sides)))
    count, side = len(level.puzzle.pairs), level.puzzle.width
    is_lettered = kind in ("grey discs", "rings") and dice.random() < 0.3
    puzzle = replace(level.puzzle, labels=() if is_lettered else dice.sample(range(1, count + 1), count))
    height = height or dice.choice((1200, 1500, 1600))
    span = 0.75 * height * dice.uniform(0.72 - 0.3 * (15 - side) / 10, 0.8)
    style = _style(kind, dice, dice.choice(fonts), round(span / side))
    board, drawn = draw(puzzle, style, margin=_MARGIN), []
    if kind == "pencil":
        share = dice.uniform(0.3, 0.9)
        begun = [path[:: dice.choice((1, -1))] for path in level.solution if dice.random() < share]
        drawn = [path[: dice.choice((999, 999, dice.randint(2, len(path))))] for path in begun]
        board = pencilled(board, puzzle, style, drawn, dice)
    is_turned = dice.random() < 0.15
    degrees = dice.uniform(-25, 25) if is_turned else dice.uniform(-5, 5)
    photo, _ = photograph(
        _page(board, style.font, dice),
        dice.random(),
        tilt=dice.uniform(0.01, 0.07),
        degrees=degrees,
        blur=dice.uniform(0.4, 1.3),
        size=(height if is_turned else height * 3 // 4, height),
    )
    return Photo(saved(photo, "JPEG", quality=dice.randint(60, 92)), puzzle, drawn)


@cache
def _levels(side):
    return levels(f"{side}x{side}")


def _style(kind, dice, font, pitch):
    def grey(least, most):
        return "#" + f"{dice.randint(least, most):02x}" * 3

    is_dashed = dice.random() < 0.2
    style = Style(
        "white",
        grey(20, 130 if is_dashed else 180),
        grey(0, 45),
        pitch,
        line=dice.uniform(1, 2.6) / pitch,
        frame=dice.uniform(3, 7) / pitch * (dice.random() < 0.85),
        dashed=is_dashed,
        end="bare",
        lettering=dice.uniform(0.45, 0.66),
        font=font,
    )
    if kind == "numbers" or (kind == "pencil" and dice.random() < 0.7):
        return style
    radius = dice.uniform(0.34, 0.42)
    shades = dice.choice(
        [
            [f"#{Image.new('RGB', (1, 1), each).convert('L').tobytes().hex() * 3}" for each in COLOURS],
            [grey(40, 215) for _ in COLOURS],
            [grey(30, 215)],
        ]
    )
    lettering = radius * dice.uniform(1, 1.25)
    return replace(
        style,
        end="disc" if kind == "grey discs" else "ring",
        radius=radius,
        colours=shades,
        lettering=lettering,
    )


def pencilled(board, puzzle, style, paths, dice, margin=_MARGIN):
    """Lines drawn by hand: thin, grey and unsteady. They stop short of a number, or run into it."""
    unit, ends = 2 * style.pitch, {end for pair in puzzle.pairs for end in pair}
    layer = Image.new("L", [2 * side for side in board.size], 255)
    wobble, shade, width = dice.uniform(0.03, 0.13), dice.randint(70, 160), dice.uniform(2.5, 7)
    for path in paths:
        points = [
            complex(column + dice.uniform(-wobble, wobble), row + dice.uniform(-wobble, wobble))
            for row, column in path
        ]
        for tip, near in ((0, 1), (-1, -2)):
            if path[tip] in ends:
                step = points[near] - points[tip]
                points[tip] += step / abs(step) * dice.uniform(0.12, 0.38)
        if wobble > 0.09:
            rounded = [a + (b - a) * way for a, b in pairwise(points) for way in (0.15, 0.85)]
            points = [points[0], *rounded, points[-1]]
        places = [(point + (margin + 0.5) * (1 + 1j)) * unit for point in points]
        line = [(place.real, place.imag) for place in places]
        ImageDraw.Draw(layer).line(line, shade + dice.randint(-15, 15), round(width), "curve")
    return ImageChops.multiply(board, layer.reduce(2).convert("RGB"))


def _page(board, font, dice):
    """Under a heading and above some small print, on paper of some tint."""
    side = round(board.width * dice.uniform(0.04, 0.15))
    page = Image.new("RGB", (board.width + 2 * side, round(1.45 * board.height)), "white")
    top, pen = round(0.2 * board.height), ImageDraw.Draw(page)
    page.paste(board, (side, top))

    def write(words, y, size):
        face = ImageFont.truetype(font, size) if font else ImageFont.load_default(size)
        pen.text((side + 10, y), words, "#111111", face)

    write(f"Number link {dice.randrange(999)}", top * dice.uniform(0.3, 0.55), 0.35 * top)
    for line in range(dice.randint(1, 4)):
        write(" ".join(dice.sample(_WORDS.split(), 9)), top + board.height + 0.22 * top * line, 0.16 * top)
    tint = dice.choice(("#ffffff", "#fbf3df", "#e9e4d4", "#f1f5ff", "#ffe9c8", "#f9dfd2"))
    return ImageChops.multiply(page, Image.new("RGB", page.size, tint))


def photograph(image, seed=0, tilt=0.07, degrees=0, blur=0.8, size=None):
    """On a table, from an angle, partly in shadow, with blur and noise. Also gives the corners of `image`."""
    dice, size = random.Random(seed), size or (round(max(image.size) * 1.5),) * 2
    turn = complex(0, 1) ** (degrees / 90)
    flat = [0, image.width, complex(*image.size), image.height * 1j]
    shakes = [complex(dice.uniform(-1, 1), dice.uniform(-1, 1)) * tilt * min(image.size) for _ in flat]
    seen = [(a - flat[2] / 2 + b) * turn + complex(*size) / 2 for a, b in zip(flat, shakes, strict=True)]
    back = fit_perspective(seen, flat)
    terms = [part(each) for part in (_x, _y) for each in (back.across, back.down, back.origin)]
    table = dice.choice(("#6b5a48", "#2e2b29", "#b08a5c", "#c9c9c9"))
    photo = image.transform(
        size, Image.PERSPECTIVE, (*terms, _x(back.tilt), _y(back.tilt)), Image.BICUBIC, fillcolor=table
    )
    photo = ImageChops.multiply(photo, _light(dice).resize(size, Image.BICUBIC))
    grain = dice.randint(4, 18)
    noise = Image.frombytes("RGB", size, dice.randbytes(3 * size[0] * size[1]))
    photo = photo.filter(ImageFilter.GaussianBlur(blur))
    return ImageChops.add(photo, noise.point(lambda level: level * grain // 256)), seen


def _x(point):
    return point.real


def _y(point):
    return point.imag


def _light(dice):
    """It fades across the picture, and a corner or a hand keeps some of it off. Shadows are a little blue."""
    most, fade = dice.randint(190, 250), dice.uniform(0.05, 0.35)
    slope = Image.linear_gradient("L").rotate(90 * dice.randrange(4))
    light = slope.point(lambda level: most * (1 - fade * level / 255)).convert("RGB")
    depth, shadow = dice.uniform(105, 190), Image.new("RGB", light.size, "white")
    pen, shade = ImageDraw.Draw(shadow), (round(depth), round(depth * 1.02), round(depth * 1.07))
    if dice.random() < 0.5:
        pen.polygon([(0, 256), (0, dice.randrange(60, 170)), (dice.randrange(110, 250), 256)], shade)
    else:
        x, y = dice.randrange(30, 110), dice.randrange(170, 220)
        pen.line([(x - 40, 290), (x, y)], shade, 60)
        pen.circle((x, y), 40, shade)
        for finger in range(4):
            tip = x - 25 + 30 * finger, y - 90 + 5 * finger**2
            pen.line([(x - 25 + 17 * finger, y), tip], shade, 16)
            pen.circle(tip, 8, shade)
    for flip in dice.sample([Image.FLIP_LEFT_RIGHT, Image.FLIP_TOP_BOTTOM], dice.randint(0, 2)):
        shadow = shadow.transpose(flip)
    return ImageChops.multiply(light, shadow.filter(ImageFilter.GaussianBlur(dice.uniform(1.5, 8))))


def page_of_text(seed, size=(1200, 1600)):
    dice, page = random.Random(seed), Image.new("RGB", size, "white")
    height, font = dice.randint(12, 34), dice.choice(FONTS)
    face = ImageFont.truetype(font, height) if font else ImageFont.load_default(height)
    for y in range(30, size[1] - 60, round(height * dice.uniform(1.15, 1.6))):
        ImageDraw.Draw(page).text((30, y), " ".join(dice.choices(_WORDS.split(), k=50)), "black", face)
    return photograph(page, seed, 0.03, size=size)[0] if seed % 2 else page


def noise(seed, size=(1600, 1600)):
    """Grey or in colour, with grains of several sizes."""
    dice, mode = random.Random(seed), ("L", "RGB")[seed % 2]
    small = [side // (1, 2, 4, 9, 20)[seed % 5] for side in size]
    grains = Image.frombytes(mode, small, dice.randbytes(small[0] * small[1] * len(mode)))
    return grains.resize(size, dice.choice((Image.NEAREST, Image.BICUBIC))).convert("RGB")
