"""Read puzzles from screenshots and photos. The reader loads on first use."""

import re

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


def picture_kind(data: bytes) -> str | None:
    """By its first bytes."""
    return next((kind for kind, start in _SIGNATURES.items() if re.match(start, data[:32], re.DOTALL)), None)
