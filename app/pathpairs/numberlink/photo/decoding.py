"""A picture file as upright RGB pixels of a workable size. This is all that Pillow is used for."""

import math
import warnings
from io import BytesIO
from time import monotonic

from pathpairs.errors import FormatError, LimitError
from pathpairs.numberlink.photo import MAX_PICTURE_PIXELS, OUT_OF_TIME, WORKING_SIDE

_TOO_LARGE = f"The picture is over the limit of {MAX_PICTURE_PIXELS // 10**6} megapixels."


class _TimedFile(BytesIO):
    """Pillow decodes as it reads, so this is where it can be stopped."""

    def __init__(self, data: bytes, deadline: float) -> None:
        super().__init__(data)
        self._deadline = deadline

    def read(self, size: int | None = -1, /) -> bytes:
        if monotonic() >= self._deadline:
            raise TimeoutError
        return super().read(size)


def decode(data: bytes, kind: str, deadline: float = math.inf) -> tuple[int, int, bytes]:
    """The width, the height and the pixels. Whatever is transparent becomes white."""
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise FormatError("Reading a picture needs Pillow: python -m pip install pillow") from None

    Image.init()
    if kind not in Image.OPEN:
        raise FormatError(f"This picture is in the {kind} format. Save it as a JPEG or a PNG first.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(_TimedFile(data, deadline), formats=[kind])
            if image.width * image.height > MAX_PICTURE_PIXELS:
                raise Image.DecompressionBombError
            scale = min(1, WORKING_SIDE / max(image.size))
            image.draft(None, (round(image.width * scale) or 1, round(image.height * scale) or 1))
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):
                image = image.convert("I").point(lambda level: level / 256).convert("L")
            if image.mode != "RGB":
                image = image.convert("RGBA" if image.has_transparency_data else "RGB")
            elif image.has_transparency_data:
                image = image.convert("RGBA")
            image.thumbnail((WORKING_SIDE, WORKING_SIDE), Image.Resampling.HAMMING)
    except Image.DecompressionBombError:
        raise LimitError(_TOO_LARGE) from None
    except TimeoutError:
        raise LimitError(OUT_OF_TIME) from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise FormatError(f"The {kind} file is damaged or incomplete.") from None
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return image.width, image.height, image.tobytes()
