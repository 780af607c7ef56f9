"""A part of a board is never sure, even where it is a sound puzzle, and a whole board still is."""

from dataclasses import replace

import pytest
from PIL import ImageDraw, ImageFont

import drawn_pictures as styles
from drawn_pictures import APP, NEWSPAPER, WORKSHEET, draw, on_phone, saved
from pathpairs import Puzzle, solve
from pathpairs.errors import FormatError
from pathpairs.numberlink.photo.files import read_picture

CORE = Puzzle(4, 4, [[(0, 0), (0, 3)], [(1, 0), (3, 3)], [(2, 0), (3, 2)], [(2, 1), (2, 2)]])
WIDER = Puzzle(5, 4, [*CORE.pairs, [(0, 4), (3, 4)]])
SQUARE = Puzzle(5, 5, [*WIDER.pairs, [(4, 0), (4, 4)]])
HEXES = Puzzle(5, 4, [[(0, column), (3, column)] for column in range(5)], grid="hex")
STYLES = ["APP", "LIGHT_APP", "TILES", "CHEQUERS", "SQUARES", "LETTERED", "WORKSHEET", "NEWSPAPER", "DASHED"]
MARGIN = 0.5


def sure_readings(image):
    try:
        return [each.puzzle for each in read_picture(saved(image)) if not each.notes]
    except FormatError:
        return []


def assert_sure(image, puzzle):
    assert [sorted(each.pairs) for each in sure_readings(image)] == [sorted(puzzle.pairs)]


def test_the_parts_are_sound_puzzles():
    assert {solve(puzzle).verdict for puzzle in (CORE, WIDER, SQUARE)} == {"unique"}


@pytest.mark.parametrize("name", STYLES)
@pytest.mark.parametrize("pixels_past", [-4, -1, 0, 1, 3, 7])
def test_a_crop_along_a_line_is_not_sure(name, pixels_past):
    style = getattr(styles, name)
    image = draw(WIDER, style, margin=MARGIN)
    assert not sure_readings(image.crop((0, 0, (MARGIN + 4) * style.pitch + pixels_past, image.height)))


@pytest.mark.parametrize(("turns", "side"), list(enumerate(["bottom", "right", "top", "left"])))
@pytest.mark.parametrize("pixels_past", [-2, 1, 4])
def test_the_note_names_the_side_that_was_cropped(turns, side, pixels_past):
    image = draw(SQUARE, margin=0.05)
    image = image.crop((0, 0, image.width, 4.05 * APP.pitch + pixels_past))
    image = on_phone(image).crop((0, 0, image.width, image.width // 2 + image.height))
    [parsed] = read_picture(saved(image.rotate(90 * turns, expand=True)))
    assert parsed.notes == (f"The grid runs on or has no frame at the {side}, so the board may be larger.",)


@pytest.mark.parametrize("style", [APP, NEWSPAPER])
def test_a_board_with_no_frame_in_view_is_not_sure(style):
    image = draw(SQUARE, style, margin=0)
    [parsed] = read_picture(saved(image.crop((3, 3, image.width - 3, image.height - 3))))
    assert "no frame at the top and the bottom and the left and the right" in parsed.notes[0]


@pytest.mark.parametrize("style", [APP, replace(NEWSPAPER, frame=0)])
def test_a_fragment_whose_lines_run_on_under_a_cover_is_not_sure(style):
    image = draw(WIDER, style, margin=1)
    for box in [(5.55, 0, 7, 6), (5.1, 1.1, 6, 1.9), (5.1, 4.1, 6, 4.9)]:
        ImageDraw.Draw(image).rectangle([part * style.pitch for part in box], style.paper)
    assert not sure_readings(image)


@pytest.mark.parametrize("name", [name for name in STYLES if name != "CHEQUERS"])
@pytest.mark.parametrize("margin", [0.02, 0.05, 0.15])
def test_a_board_cropped_to_its_frame_is_sure(name, margin):
    assert_sure(draw(WIDER, getattr(styles, name), margin=margin), WIDER)


@pytest.mark.parametrize("style", [WORKSHEET, NEWSPAPER])
def test_half_of_a_heavy_frame_is_enough(style):
    assert_sure(draw(WIDER, style, margin=0), WIDER)


def test_a_tight_picture_of_a_heavy_frame_is_not_sure_when_cropped_to_a_plain_line():
    image = draw(WIDER, NEWSPAPER, margin=0)
    assert not sure_readings(image.crop((0, 0, 4 * NEWSPAPER.pitch + 1, image.height)))


def test_a_square_board_that_spans_a_phone_is_sure():
    assert_sure(on_phone(draw(SQUARE, margin=0.02)), SQUARE)


@pytest.mark.parametrize("style", [NEWSPAPER, APP])
def test_a_frame_that_is_seen_whole_may_lie_at_one_edge(style):
    image = draw(WIDER, style, margin=MARGIN)
    assert_sure(image.crop((0, 0, (MARGIN + 5) * style.pitch + 3, image.height)), WIDER)


def test_words_close_above_a_board_are_not_its_lines():
    image = draw(SQUARE, margin=1)
    ImageDraw.Draw(image).text(
        (44, 38), "fill little hills, till full: 11", "white", ImageFont.load_default(20), "ls"
    )
    assert_sure(image, SQUARE)


@pytest.mark.parametrize("style", [APP, WORKSHEET])
def test_hexagons_that_run_on_are_not_sure(style):
    style = replace(style, pitch=64)
    assert_sure(draw(HEXES, style, margin=0.05), HEXES)
    image = draw(HEXES, style, margin=MARGIN)
    width, _ = Puzzle(4, 4, HEXES.pairs[:4], grid="hex").geometry.extent
    for pixels_past in (-4, 0, 4, 9):
        assert not sure_readings(image.crop((0, 0, (MARGIN + width) * 64 + pixels_past, image.height)))
