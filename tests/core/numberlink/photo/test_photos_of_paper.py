"""Print is read through shadow and pencil, and text and noise are soon given up."""

import random
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from benchmarks import paper
from drawn_pictures import LETTERED, NEWSPAPER, WORKSHEET, draw, saved
from pathpairs import Puzzle, generate, levels
from pathpairs.errors import FormatError
from pathpairs.numberlink.photo import searching
from pathpairs.numberlink.photo.files import read_picture
from pathpairs.numberlink.photo.lattice import Lattice
from pathpairs.numberlink.photo.lighting import Lighting
from pathpairs.numberlink.photo.outline import lay_out
from pathpairs.numberlink.photo.pixels import picture_from
from pathpairs.numberlink.render.svg import COLOURS
from pathpairs.support.steps import finish

CROWDED = generate("9x9", seed=2).puzzle
NUMBERED = replace(CROWDED, labels=range(1, len(CROWDED.pairs) + 1))


def labelled(puzzle):
    return {label: sorted(pair) for label, pair in zip(puzzle.labels, puzzle.pairs, strict=True)}


def sure_puzzles(image):
    return [each.puzzle for each in read_picture(saved(image, "JPEG", quality=85)) if not each.notes]


def picture_of(image):
    return finish(picture_from(*image.size, image.convert("RGB").tobytes()))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", paper.KINDS)
def test_photos_give_the_puzzle_and_its_pencil_lines(kind, seed):
    photo = paper.simulate(kind, seed, sides=range(6, 10), height=900)
    [parsed] = read_picture(photo.jpeg)
    assert (labelled(parsed.puzzle), parsed.notes) == (labelled(photo.puzzle), ())
    assert {min(path, path[::-1]) for path in parsed.drawn} == {min(path, path[::-1]) for path in photo.drawn}


@pytest.mark.parametrize("size", [(160, 120), (163, 121), (41, 202)])
def test_a_shadow_goes_and_the_ink_in_it_stays(size):
    image = Image.new("L", size, 200)
    ImageDraw.Draw(image).rectangle((0, 60, *size), 90)
    image = image.filter(ImageFilter.GaussianBlur(8))
    ink = Image.new("L", size, 255)
    ImageDraw.Draw(ink).rectangle((20, 0, 22, size[1]), 128)
    evened = finish(Lighting(picture_of(ImageChops.multiply(image, ink))).for_lines())
    assert [*evened.levels[30 :: size[0]]] == pytest.approx([240] * size[1], abs=16)
    assert [*evened.levels[21 :: size[0]]] == pytest.approx([120] * size[1], abs=12)


def test_the_sites_colours_printed_in_grey():
    image = draw(NUMBERED, replace(LETTERED, colours=COLOURS, radius=0.375, font="DejaVuSans-Bold.ttf"))
    photo, _ = paper.photograph(image.convert("L").convert("RGB"), tilt=0.03)
    assert list(map(labelled, sure_puzzles(photo))) == [labelled(NUMBERED)]


def test_a_pencil_line_between_two_numbers_does_not_pair_them():
    puzzle = Puzzle(4, 4, [[(0, 0), (0, 3)], [(1, 0), (3, 3)], [(2, 0), (3, 2)], [(2, 1), (2, 2)]], "1234")
    style, right = replace(NEWSPAPER, pitch=70), ((0, 0), (0, 1), (0, 2), (0, 3))
    lines = [right, [(2, 1), (3, 1), (3, 2)]]
    image = paper.pencilled(draw(puzzle, style, margin=0.4), puzzle, style, lines, random.Random(1), 0.4)
    [parsed] = read_picture(saved(image))
    assert (parsed.puzzle, parsed.notes, parsed.drawn) == (puzzle, (), (right,))


def test_filled_cells_are_no_shadow():
    puzzle = Puzzle(
        5, 3, [[(0, 0), (0, 4)], [(1, 0), (2, 2)], [(1, 4), (2, 3)]], holes=[(1, 1), (1, 2), (1, 3)]
    )
    photo, _ = paper.photograph(draw(puzzle, replace(NEWSPAPER, pitch=80), margin=1), tilt=0.03)
    assert sure_puzzles(photo) == [puzzle]


def test_a_page_with_text_and_codes_gives_each_of_its_puzzles():
    other, page = levels("7x7")[0].puzzle, paper.page_of_text(0, (1000, 800))
    page.paste(draw(NUMBERED, replace(WORKSHEET, pitch=44)), (20, 150))
    page.paste(draw(other, replace(NEWSPAPER, pitch=44)), (630, 150))
    code = Image.frombytes("1", (56, 56), random.Random(1).randbytes(7 * 56))
    page.paste(code.resize((168, 168)), (455, 400))
    assert list(map(labelled, sure_puzzles(page))) == [labelled(NUMBERED), labelled(other)]


@pytest.mark.parametrize("second_at", [(5 * 56 + 33, 30), (30, 5 * 56 + 33)], ids=["beside", "below"])
def test_boards_that_stand_frame_to_frame_are_two(second_at):
    puzzles, page = [level.puzzle for level in levels("5x5")[:2]], Image.new("RGB", (630, 630), "white")
    for puzzle, place in zip(puzzles, [(30, 30), second_at], strict=True):
        page.paste(draw(puzzle, WORKSHEET, margin=0.03), place)
    assert list(map(labelled, sure_puzzles(page))) == list(map(labelled, puzzles))


def test_a_photo_of_part_of_a_board_is_not_sure():
    puzzle = Puzzle(5, 5, [[(0, column), (4, column)] for column in range(5)])
    photo, corners = paper.photograph(draw(puzzle, replace(NEWSPAPER, pitch=70), margin=1), tilt=0)
    assert sure_puzzles(photo) == [puzzle]
    for pixels_past in (-2, 2, 8):
        assert not sure_puzzles(photo.crop((0, 0, corners[0].real + 5 * 70 + pixels_past, photo.height)))


def test_a_pair_under_two_counters_is_a_doubt():
    rest = Puzzle(5, 5, [[(0, column), (4, column)] for column in range(5)])
    image = draw(rest, replace(NEWSPAPER, pitch=70), margin=1)
    for row, column in (2, 1), (2, 3):
        ImageDraw.Draw(image).circle((70 * (column + 1.5), 70 * (row + 1.5)), 43, "#b98a70")
    [parsed] = read_picture(saved(paper.photograph(image, tilt=0.02)[0]))
    assert "row 3, column 2; row 3, column 4" in parsed.notes[0]


def test_a_wall_is_found_far_from_where_the_lattice_was_seen():
    wall = (6, 6), (6, 7)
    image = draw(Puzzle(8, 8, [[(0, 0), (7, 7)]], walls=[wall]), replace(WORKSHEET, pitch=44), margin=1)
    nodes = {complex(x, y): complex(44 + 44.65 * x, 44 + 44 * y) for x in range(4) for y in range(4)}
    [layout] = finish(lay_out(picture_of(image).grey, Lattice(nodes)))
    assert (layout.width, layout.height, layout.walls) == (8, 8, {wall})


@pytest.mark.parametrize("side", [24, 28])
def test_a_large_grid_is_found_whether_or_not_it_counts_as_a_crowd(side):
    picture = picture_of(draw(Puzzle(side, side, [[(0, 0), (5, 5)]]), replace(NEWSPAPER, pitch=18)))
    [layout] = finish(next(searching.attempts(picture, (), None)).look())
    assert (layout.width, layout.height) == (side, side)


@pytest.mark.parametrize("make", [paper.page_of_text, paper.noise])
def test_text_and_noise_are_given_up_early(make, monkeypatch):
    looks, find_ridges = [], searching.find_ridges
    monkeypatch.setattr(searching, "find_ridges", lambda *given: looks.append(1) or find_ridges(*given))
    with pytest.raises(FormatError):
        read_picture(saved(make(1, (900, 900)), "BMP"))
    assert len(looks) <= 12


def test_a_rule_that_came_out_twice_as_thick_does_not_part_a_board():
    puzzle = levels("9x9")[0].puzzle
    page = Image.new("RGB", (420, 420), "white")
    pen = ImageDraw.Draw(page)
    for line in range(10):
        at, width = 30 + 40 * line, 2 if line == 4 else 1
        pen.rectangle((at, 30, at + width - 1, 390), "#999")
        pen.rectangle((30, at, 390, at), "#999")
    pen.rectangle((30, 30, 391, 391), outline="black", width=2)
    for label, pair in zip(puzzle.labels, puzzle.pairs, strict=True):
        for row, column in pair:
            pen.text((50 + 40 * column, 50 + 40 * row), label, "black", anchor="mm", font_size=24)
    assert [sorted(map(sorted, each.pairs)) for each in sure_puzzles(page)] == [
        sorted(map(sorted, puzzle.pairs))
    ]
