"""Picture files as people save them, and the worker's requests."""

import json
import struct
import sys
import zlib
from base64 import b64encode
from dataclasses import replace

import pytest
from PIL import ExifTags, Image, ImageDraw

from benchmarks.paper import photograph
from drawn_pictures import APP, COLOURS, NEWSPAPER, draw, saved
from pathpairs import Puzzle, to_json, worker
from pathpairs.cli import main
from pathpairs.errors import FormatError, LimitError
from pathpairs.numberlink.photo import MAX_PICTURE_BYTES, decoding, files, judging, picture_kind, reader
from pathpairs.numberlink.photo.files import read_picture
from pathpairs.support import steps

PUZZLE = Puzzle(4, 4, [[(0, 0), (0, 3)], [(1, 0), (3, 3)], [(2, 0), (3, 2)], [(2, 1), (2, 2)]])
PAGE = draw(PUZZLE, NEWSPAPER)


def turned():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(PAGE.rotate(90), "JPEG", exif=exif)


def ink_on_nothing():
    image = Image.new("RGBA", PAGE.size, "black")
    image.putalpha(PAGE.convert("L").point(lambda level: max(0, 230 - level)))
    return saved(image)


FILES = {
    "palette": lambda: saved(PAGE.quantize(16)),
    "one bit": lambda: saved(PAGE.resize((700, 700), Image.BICUBIC).convert("1", dither=Image.Dither.NONE)),
    "sixteen bits": lambda: saved(PAGE.convert("I").point(lambda level: level * 257).convert("I;16")),
    "transparent": ink_on_nothing,
    "CMYK": lambda: saved(PAGE.convert("CMYK"), "JPEG"),
    "turned": turned,
    "large": lambda: saved(PAGE.resize((3400, 3400)), "JPEG"),
    **{kind: lambda kind=kind: saved(PAGE, kind) for kind in ("WEBP", "GIF", "BMP", "TIFF")},
}


@pytest.mark.parametrize("name", FILES)
def test_every_kind_of_file_reads_alike(name):
    data = FILES[name]()
    assert picture_kind(data)
    assert [(parsed.puzzle, parsed.notes) for parsed in read_picture(data)] == [(PUZZLE, ())]


@pytest.mark.parametrize("text", [b"", b"BM..B\nM....", b"GIF\nFIG", b"II*.\nMM*.", "A.A".encode("utf-16")])
def test_text_is_not_a_picture(text):
    assert not picture_kind(text)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("length", [14, 600])
def test_a_damaged_file(kind, length):
    with pytest.raises(FormatError, match="damaged"):
        read_picture(saved(PAGE, kind)[:length])


def test_a_format_that_cannot_be_decoded_is_named():
    with pytest.raises(FormatError, match=r"HEIC.*JPEG"):
        read_picture(b"\0\0\0\x18ftypheic" + bytes(40))


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    data = saved(PAGE)
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(LimitError, match="120 megapixels"):
        read_picture(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_too_many_bytes():
    with pytest.raises(LimitError, match="64 MiB"):
        read_picture(saved(PAGE).ljust(MAX_PICTURE_BYTES + 1))


def test_without_pillow(monkeypatch):
    data = saved(PAGE)
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(FormatError, match="pip install pillow"):
        read_picture(data)


class Clock:
    """It stands still, unless it is moved."""

    now = 0

    def __call__(self):
        return self.now

    def stall(self, *_):
        while True:
            self.now += 0.01
            yield


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    for module in (steps, files, decoding, judging, reader):
        monkeypatch.setattr(module, "monotonic", clock)
    return clock


def test_a_time_limit_that_is_kept_changes_nothing(clock):
    assert [(each.puzzle, each.notes) for each in read_picture(saved(PAGE), 1)] == [(PUZZLE, ())]


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF"])
def test_time_runs_out_in_decoding(clock, monkeypatch, kind):
    monkeypatch.delattr(reader, "attempts")
    with pytest.raises(LimitError, match="time limit"):
        read_picture(saved(PAGE, kind), 0)


@pytest.mark.parametrize("stage", ["searching.find_ridges", "drafting.find_contents", "drafting.pair_up"])
def test_time_runs_out_before_any_reading(clock, monkeypatch, stage):
    monkeypatch.setattr(f"pathpairs.numberlink.photo.{stage}", clock.stall)
    with pytest.raises(LimitError, match="time limit"):
        read_picture(saved(PAGE), 1)
    assert 1 <= clock.now < 1.2


def test_a_reading_whose_check_is_cut_short_is_not_sure(clock, monkeypatch):
    monkeypatch.setattr(judging, "search", clock.stall)
    [parsed] = read_picture(saved(PAGE), 1)
    assert parsed.puzzle == PUZZLE
    assert "time limit" in parsed.notes[0]
    assert 1 <= clock.now < 1.2


def test_a_sure_reading_prints_no_note(tmp_path, capsys):
    PAGE.save(tmp_path / "page.png")
    assert main(["convert", str(tmp_path / "page.png"), "--to", "json"]) == 0
    printed = capsys.readouterr()
    assert (json.loads(printed.out), printed.err) == (to_json(PUZZLE), "")


def ask(image, **params):
    pixels = {"width": image.width, "height": image.height, "pixels": b64encode(image.tobytes()).decode()}
    *_, last = worker.run(json.dumps({"op": "pictures.read", "params": pixels | params}))
    reply = json.loads(last)
    return reply.get("result") or reply["message"]


def test_the_worker_gives_colours_and_corners():
    [board] = ask(draw(PUZZLE, margin=0.5).convert("RGBA"))["boards"]
    assert board.pop("puzzle") == to_json(PUZZLE) | {"labels": list("ABCD")}
    corners = [part for corner in board.pop("corners") for part in corner]
    assert corners == pytest.approx([22, 22, 198, 22, 198, 198, 22, 198], abs=1.5)
    sure = {"sure": True, "notes": [], "doubtful": [], "unpaired": [], "drawn": []}
    assert board == sure | {"colours": COLOURS[:4], "labels_read": False}


def test_a_draft_keeps_an_end_with_no_partner():
    image = draw(PUZZLE)
    ImageDraw.Draw(image).circle((128, 128), 18, "black")
    [board] = ask(image)["boards"]
    assert (board["sure"], board["doubtful"], len(board["puzzle"]["pairs"])) == (False, [[2, 1]], 3)
    assert board["unpaired"] == [{"cell": [2, 1], "colour": COLOURS[3]}]
    with pytest.raises(FormatError, match="row 3, column 2"):
        read_picture(saved(image))


@pytest.mark.parametrize(("style", "size"), [(APP, None), (replace(APP, rule=None), [4, 4])])
def test_dragged_corners(style, size):
    photo, corners = photograph(draw(PUZZLE, replace(style, pitch=70), margin=0), tilt=0.15, degrees=50)
    [board] = ask(photo, corners=[[corner.real + 3, corner.imag - 2] for corner in corners], size=size)[
        "boards"
    ]
    assert (board["puzzle"]["pairs"], board["sure"]) == (to_json(PUZZLE)["pairs"], True)


def test_a_refusal_says_where_the_board_seemed_to_be():
    blank, cut = Image.new("RGB", (99, 99)), draw(PUZZLE).crop((0, 0, 170, 211))
    refusals = [ask(image)["refusal"] for image in (blank, cut)]
    assert [(each["reason"], len(each["corners"] or ())) for each in refusals] == [
        ("no-board", 0),
        ("cut-off", 4),
    ]
    [board] = ask(blank, corners=[[0, 0], [99, 0], [99, 99], [0, 99]], size=[3, 4])["boards"]
    assert (board["sure"], board["puzzle"]) == (False, {"width": 3, "height": 4, "pairs": [], "labels": []})


@pytest.mark.parametrize(
    ("params", "cause"),
    [
        ({"width": 0}, "width"),
        ({"width": 1601}, "1600"),
        ({"pixels": "AAAA"}, "base64"),
        ({"corners": [[0, 0]]}, "four points"),
        ({"corners": [[0, 0], [90, 90], [90, 0], [0, 90]]}, "clockwise"),
        ({"size": [5, 500]}, "limit"),
        ({"size": "5x5"}, "size"),
    ],
)
def test_bad_requests(params, cause):
    assert cause in ask(PAGE, **params)
