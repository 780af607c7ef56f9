"""The solver page's requests about pictures."""

from binascii import a2b_base64
from math import isfinite
from typing import TYPE_CHECKING

from pathpairs.errors import FormatError, LimitError
from pathpairs.numberlink.photo import WORKING_SIDE
from pathpairs.numberlink.puzzle import check_limits
from pathpairs.support.steps import Steps
from pathpairs.worker import Handler, Json, Params
from pathpairs.worker.puzzles import labelled

if TYPE_CHECKING:
    from pathpairs.numberlink.photo.draft import Draft
    from pathpairs.numberlink.photo.layout import Layout

_LEAST_CORNER_AREA = 400


def _read(params: Params) -> Steps[object]:
    """`{width, height, pixels, corners?, size?}` gives `{boards, refusal}`: docs/internals/pictures.md."""
    from pathpairs.numberlink.photo.draft import UnreadablePictureError
    from pathpairs.numberlink.photo.pixels import picture_from
    from pathpairs.numberlink.photo.reader import read_boards

    corners, size = _corners(params), _size(params)
    picture = yield from picture_from(*_pixels(params))
    try:
        drafts = yield from read_boards(picture, corners, size)
    except UnreadablePictureError as error:
        where = error.layout and _corners_json(error.layout)
        return {"boards": [], "refusal": {"reason": error.reason, "message": str(error), "corners": where}}
    return {"boards": [_draft_json(draft) for draft in drafts], "refusal": None}


def _pixels(params: Params) -> tuple[int, int, bytes]:
    width, height = params.get("width"), params.get("height")
    if not (type(width) is int and type(height) is int and min(width, height) > 0):
        raise FormatError("A picture needs a width and a height, in whole pixels.")
    if max(width, height) > WORKING_SIDE:
        raise LimitError(f"Scale the picture to at most {WORKING_SIDE} pixels a side first.")
    try:
        pixels = a2b_base64(params.get("pixels", ""))
    except (TypeError, ValueError):
        pixels = b""
    if len(pixels) not in (3 * width * height, 4 * width * height):
        raise FormatError("The pixels must be base64, with three or four bytes for each.")
    return width, height, pixels


def _corners(params: Params) -> list[complex]:
    from pathpairs.numberlink.photo.perspective import turn

    if params.get("corners") is None:
        return []
    try:
        a, b, c, d = (complex(x, y) for x, y in params["corners"])
    except (TypeError, ValueError):
        raise FormatError("The corners must be four points, each [x, y].") from None
    areas = turn(b - a, c - b), turn(c - b, d - c), turn(d - c, a - d), turn(a - d, b - a)
    if not all(isfinite(area) and area > _LEAST_CORNER_AREA for area in areas):
        raise FormatError("The four corners must go round the board, clockwise from its top left.")
    return [a, b, c, d]


def _size(params: Params) -> tuple[int, int] | None:
    match params.get("size"):
        case None:
            return None
        case [int(width), int(height)]:
            check_limits(width, height)
            return width, height
    raise FormatError("The size must be [width, height], in cells.")


def _draft_json(draft: "Draft") -> Json:
    layout, puzzle = draft.layout, draft.puzzle
    empty = {"width": layout.width, "height": layout.height, "pairs": [], "labels": []}
    colours = {cell: "#" + bytes(colour).hex() for cell, colour in draft.colours.items()}
    return {
        "puzzle": labelled(puzzle) if puzzle else empty,
        "drawn": draft.drawn,
        "sure": not draft.notes,
        "notes": draft.notes,
        "doubtful": draft.doubtful,
        "unpaired": [{"cell": cell, "colour": colours.get(cell)} for cell in draft.unpaired],
        "colours": [colours[end] for end, _ in puzzle.pairs] if puzzle and colours else None,
        "labels_read": draft.has_labels,
        "corners": _corners_json(layout),
    }


def _corners_json(layout: "Layout") -> list[list[float]]:
    return [[round(corner.real, 1), round(corner.imag, 1)] for corner in layout.corners]


HANDLERS: dict[str, Handler] = {"read": _read}
