"""From a picture file to its puzzles."""

import math
from time import monotonic

from pathpairs.errors import FormatError, LimitError
from pathpairs.numberlink.formats.parsed import Parsed
from pathpairs.numberlink.photo import MAX_PICTURE_BYTES, picture_kind
from pathpairs.numberlink.photo.decoding import decode
from pathpairs.numberlink.photo.pixels import picture_from
from pathpairs.numberlink.photo.reader import read_boards
from pathpairs.support.steps import finish


def read_picture(data: bytes, time_limit: float = math.inf) -> list[Parsed]:
    """Each puzzle in a picture file. Only a sure reading has no notes. This needs Pillow.

    When `time_limit` seconds run out, a reading so far has a note, and the lack of one is a LimitError.
    """
    start = monotonic()
    deadline = start + time_limit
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
    seconds = monotonic() - start
    return [
        Parsed(draft.puzzle, draft.notes + skipped, drawn=draft.drawn, seconds=seconds)
        for draft in whole
        if draft.puzzle
    ]
