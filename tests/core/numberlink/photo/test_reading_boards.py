"""Boards drawn in many manners are read exactly, and nothing else is read in silence."""

import random
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw, ImageFont

import drawn_pictures as styles
from benchmarks.paper import photograph
from drawn_pictures import APP, LETTERED, NEWSPAPER, WORKSHEET, draw, on_phone, saved
from pathpairs import Puzzle, generate, solve
from pathpairs.errors import FormatError
from pathpairs.numberlink.photo.files import read_picture

BOARD = generate((7, 6), seed=1)
PLAIN = replace(BOARD.puzzle, labels=())
NUMBERED = replace(PLAIN, labels=range(1, len(PLAIN.pairs) + 1))
CROWDED = generate("9x9", seed=2).puzzle
WALLED = Puzzle(
    5,
    4,
    [[(0, 2), (1, 0)], [(2, 0), (2, 4)], [(3, 0), (3, 3)]],
    holes=[(0, 0), (0, 1), (3, 4)],
    walls=[[(0, 2), (1, 2)], [(0, 3), (1, 3)]],
)
BRIDGED = Puzzle(
    5, 5, [[(0, 0), (3, 3)], [(0, 1), (4, 2)], [(1, 3), (2, 0)], [(4, 0), (4, 1)]], bridges=[(2, 2)]
)
WARPED = Puzzle(
    5,
    5,
    [[(0, 0), (0, 1)], [(1, 1), (4, 0)], [(1, 3), (4, 1)], [(2, 0), (3, 3)]],
    warps=[[(1, 0), (1, 4)], [(0, 3), (4, 3)]],
)
HEXES = Puzzle(
    5,
    5,
    [[(0, 3), (3, 0)], [(0, 4), (3, 3)], [(1, 1), (2, 1)], [(1, 2), (4, 1)], [(1, 4), (3, 2)]],
    holes=[(4, 0), (4, 2), (4, 4)],
    grid="hex",
)


def unlabelled(puzzle):
    return replace(puzzle, pairs=sorted(map(sorted, puzzle.pairs)), labels=())


def labelled_ends(puzzle):
    return {end: label for label, pair in zip(puzzle.labels, puzzle.pairs, strict=True) for end in pair}


def read(image):
    [parsed] = read_picture(saved(image, "JPEG", quality=80))
    return parsed


def assert_sure(image, puzzle):
    parsed = read(image)
    assert (unlabelled(parsed.puzzle), parsed.notes) == (unlabelled(puzzle), ())
    return parsed.puzzle


@pytest.mark.parametrize("name", ["APP", "LIGHT_APP", "TILES", "CHEQUERS", "SQUARES"])
def test_colours_among_a_phones_clutter(name):
    assert_sure(on_phone(draw(PLAIN, getattr(styles, name))), PLAIN)


@pytest.mark.parametrize("length", [2, 4, 99])
@pytest.mark.parametrize("style", [APP, LETTERED, WORKSHEET])
def test_paths_drawn_in_part_or_in_full(style, length):
    assert_sure(draw(PLAIN, style, [path[:length] for path in BOARD.solution]), PLAIN)


@pytest.mark.parametrize("style", [APP, NEWSPAPER, replace(styles.SQUARES, hole="#555")])
def test_whole_rows_of_holes_at_the_edge_are_left_out(style):
    pairs = [[(row + 1, column + 1) for row, column in pair] for pair in PLAIN.pairs]
    rim = [(row, column) for row in range(7) for column in range(8) if not (row and column)]
    assert_sure(draw(Puzzle(8, 7, pairs, holes=rim), style), PLAIN)


def test_a_path_whose_ends_cannot_be_seen_is_a_doubt():
    *others, (unseen, _) = sorted(zip(BOARD.solution, PLAIN.pairs, strict=True), key=lambda two: len(two[0]))
    paths, pairs = zip(*others, strict=True)
    image = draw(replace(PLAIN, pairs=pairs, labels=()), APP, [*paths, unseen])
    assert "a pair may have been missed" in " ".join(read(image).notes)


def test_paths_painted_as_whole_cells():
    assert_sure(draw(PLAIN, styles.SQUARES, BOARD.solution), PLAIN)


@pytest.mark.parametrize("style", [APP, LETTERED, WORKSHEET, NEWSPAPER])
@pytest.mark.parametrize("puzzle", [WALLED, WARPED], ids=["walls", "warps"])
def test_walls_holes_and_warps(puzzle, style):
    assert_sure(draw(puzzle, style), puzzle)


@pytest.mark.parametrize("style", [APP, WORKSHEET])
@pytest.mark.parametrize("puzzle", [BRIDGED, HEXES], ids=["bridges", "hexes"])
def test_bridges_and_hexes(puzzle, style):
    assert_sure(draw(puzzle, replace(style, pitch=64)), puzzle)


def test_warps_that_the_puzzle_does_not_need_are_in_doubt():
    puzzle = Puzzle(3, 3, [[(row, 0), (row, 2)] for row in range(3)], warps=[[(0, 1), (2, 1)]])
    assert "more than one way" in read(draw(puzzle)).notes[0]


def test_a_variant_drawn_as_a_plain_board_is_not_sure():
    assert "warps" in " ".join(read(draw(replace(WARPED, warps=()))).notes)


@pytest.mark.parametrize("font", [None, "DejaVuSerif.ttf", "DejaVuSans-Bold.ttf"])
@pytest.mark.parametrize("style", [NEWSPAPER, styles.DASHED])
def test_numbers_are_paired_and_told(style, font):
    assert labelled_ends(assert_sure(draw(NUMBERED, replace(style, font=font)), NUMBERED)) == labelled_ends(
        NUMBERED
    )


@pytest.mark.parametrize("first", ["A", 1])
def test_labels_part_ends_of_one_colour(first):
    puzzle = replace(CROWDED, labels=() if first == "A" else range(1, len(CROWDED.pairs) + 1))
    assert len(puzzle.pairs) > 2 * len(LETTERED.colours)
    assert labelled_ends(assert_sure(draw(puzzle, LETTERED), puzzle)) == labelled_ends(puzzle)


def test_other_symbols_are_paired_but_not_told():
    puzzle = replace(WALLED, labels="#%&")
    assert assert_sure(draw(puzzle, NEWSPAPER), puzzle).labels == ("A", "B", "C")


@pytest.mark.parametrize(("style", "degrees"), [(APP, 4), (WORKSHEET, -9), (NEWSPAPER, 28)])
def test_photos(style, degrees):
    assert_sure(photograph(draw(NUMBERED, style), degrees=degrees)[0], NUMBERED)


def test_a_sheet_gives_each_puzzle_in_reading_order():
    puzzles = [generate("5x5", seed=seed).puzzle for seed in range(4)]
    sheet = Image.new("RGB", (800, 800), "white")
    for number, puzzle in enumerate(puzzles):
        sheet.paste(draw(puzzle, WORKSHEET), (30 + 400 * (number % 2), 30 + 400 * (number // 2)))
    found = read_picture(saved(sheet))
    assert [(unlabelled(each.puzzle), each.notes) for each in found] == [(unlabelled(p), ()) for p in puzzles]


@pytest.mark.parametrize("style", [APP, NEWSPAPER])
def test_a_small_board_on_a_page_that_is_not_flat(style):
    puzzle = generate("5x5", seed=1).puzzle
    flat = draw(puzzle, replace(style, pitch=100), margin=1)
    # Pillow stretches between the corners evenly, which no perspective does.
    bent = flat.transform(flat.size, Image.QUAD, (60, 30, -15, 700, 720, 705, 650, 5), Image.BICUBIC)
    assert_sure(bent, puzzle)


def test_lines_of_text_beside_a_board_are_no_rival():
    puzzle, page = generate("5x5", seed=1).puzzle, Image.new("RGB", (2376, 2496), "#ebebf0")
    for y in range(10, page.height, 28):
        ImageDraw.Draw(page).text((10, y), "Some words beside the picture " * 2, "black")
    page.paste(draw(puzzle, replace(APP, pitch=169)), (1069, 200))
    [parsed] = read_picture(saved(page, "JPEG", quality=65))
    assert (unlabelled(parsed.puzzle), parsed.notes) == (unlabelled(puzzle), ())


def test_a_board_with_no_lines_is_a_guess():
    parsed = read(draw(PLAIN, replace(APP, rule=None), margin=0))
    assert unlabelled(parsed.puzzle) == unlabelled(PLAIN)
    assert "guess" in parsed.notes[0]


@pytest.mark.parametrize(
    ("pairs", "verdict"), [(slice(2), "more than one solution"), (slice(2, 4), "no solution")]
)
def test_the_solver_must_agree(pairs, verdict):
    puzzle = Puzzle(5, 5, [[(0, 0), (0, 4)], [(4, 0), (4, 4)], [(0, 2), (4, 2)], [(2, 0), (2, 4)]][pairs])
    assert solve(puzzle).verdict != "unique"
    parsed = read(draw(puzzle))
    assert unlabelled(parsed.puzzle) == unlabelled(puzzle)
    assert verdict in parsed.notes[0]


@pytest.mark.parametrize("cells_lost", [0.5, 1, 2.4])
def test_a_cut_off_board_is_refused(cells_lost):
    image = draw(PLAIN)
    with pytest.raises(FormatError, match="cut off"):
        read(image.crop((0, 0, image.width - (0.4 + cells_lost) * APP.pitch, image.height)))


def test_a_covered_board_is_refused():
    image = draw(PLAIN)
    ImageDraw.Draw(image).rectangle((70, 100, 290, 200), "#333333")
    with pytest.raises(FormatError, match="covered"):
        read(image)


def test_a_sudoku_is_refused():
    dice, image = random.Random(1), draw(Puzzle(9, 9, [[(0, 0), (8, 8)]]), NEWSPAPER)
    for place in dice.sample(range(1, 80), 31):
        centre = [(part + 0.9) * NEWSPAPER.pitch for part in divmod(place, 9)]
        ImageDraw.Draw(image).text(
            centre, dice.choice("123456789"), "black", ImageFont.load_default(28), "mm"
        )
    with pytest.raises(FormatError, match="no ends that match"):
        read(image)


@pytest.mark.parametrize("size", [(1, 1), (300, 41), (120, 120)])
def test_noise_is_refused(size):
    with pytest.raises(FormatError, match=r"board|no ends"):
        read(Image.frombytes("L", size, random.Random(1).randbytes(size[0] * size[1])))
