"""Read puzzles from screenshots and photos. The reader loads on first use; see docs/internals/pictures.md."""

import math
import re
from time import monotonic

from pathpairs.errors import FormatError, LimitError
from pathpairs.numberlink.formats.parsed import Parsed

MAX_PICTURE_BYTES = 64 * 2**20
MAX_PICTURE_PIXELS = 120_000_000
WORKING_SIDE = 1600
"""A picture is scaled down to this many pixels along its longer side before it is read."""
OUT_OF_TIME = "The time limit ran out before the picture was read. Allow more time, or crop it to the board."

_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "AVIF": rb"\0...ftypavi[fs]",
    "HEIC": rb"\0...ftyp(?:he[iv][cxms]|m[is]f1)",
    "JPEG XL": rb"\xff\n|\0\0\0\x0cJXL ",
}


def is_picture(data: bytes) -> bool:
    """By its first bytes."""
    return picture_kind(data) is not None


def read_picture(data: bytes, time_limit: float = math.inf) -> list[Parsed]:
    """Each puzzle in a picture file. Only a sure reading has no notes. This needs Pillow.

    When `time_limit` seconds run out, a reading so far has a note, and the lack of one is a LimitError.
    """
    deadline = monotonic() + time_limit
    from pathpairs.numberlink.photo.decoding import decode
    from pathpairs.numberlink.photo.pixels import picture_from
    from pathpairs.numberlink.photo.reader import read_boards
    from pathpairs.support.steps import finish

    if len(data) > MAX_PICTURE_BYTES:
        raise LimitError(f"The picture is over the limit of {MAX_PICTURE_BYTES >> 20} MiB.")
    if (kind := picture_kind(data)) is None:
        raise FormatError("This is not a PNG, JPEG or WebP picture.")
    picture = finish(picture_from(*decode(data, kind, deadline)))
    drafts = finish(read_boards(picture, deadline=deadline))
    whole = [draft for draft in drafts if draft.puzzle and not draft.unpaired]
    if not whole:
        raise FormatError(f"The picture could not be read as a puzzle. {drafts[0].notes[0]}")
    skipped = ("Another board in the picture could not be read.",) * (len(whole) < len(drafts))
    return [Parsed(draft.puzzle, notes=draft.notes + skipped) for draft in whole if draft.puzzle]


def picture_kind(data: bytes) -> str | None:
    return next((kind for kind, start in _SIGNATURES.items() if re.match(start, data[:32], re.DOTALL)), None)
