"""Turns a picture's file into upright RGB pixels of a workable size."""

import io
import math
import struct
from collections.abc import Callable

import numpy as np
from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from starbattle3d.errors import InputError
from starbattle3d.formats.images import check_pixels, picture_format
from starbattle3d.formats.images.reading import Array

# These read only the header. `Image.open` would apply its own limit on pixels before ours.
_OPENERS: dict[str, Callable[[io.BytesIO], Image.Image]] = {
    "PNG": PngImageFile,
    "JPEG": JpegImageFile,
    "WebP": WebPImageFile,
}
_WORKING_PIXELS = 4_000_000


def pixels_of(content: bytes) -> Array:
    name = picture_format(content)
    if name is None:
        raise InputError("this is not a PNG, JPEG or WebP picture")
    try:
        image = _OPENERS[name](io.BytesIO(content))
        check_pixels(*image.size)
        image.draft(None, _working_size(image))
        image.load()
        ImageOps.exif_transpose(image, in_place=True)
        image = _opaque(image)
    except (OSError, SyntaxError, ValueError, EOFError, TypeError, IndexError, struct.error):
        raise InputError(f"this {name} picture is damaged or cut short") from None
    return np.asarray(image.resize(_working_size(image), Image.Resampling.HAMMING))


def _working_size(image: Image.Image) -> tuple[int, int]:
    scale = min(1.0, math.sqrt(_WORKING_PIXELS / (image.width * image.height)))
    return math.ceil(image.width * scale), math.ceil(image.height * scale)


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Pillow would clip 16 bits to 8, where they must be scaled.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if not image.has_transparency_data:
        return image.convert("RGB")
    image = image.convert("RGBA")
    sample = np.asarray(image.resize((256, 256), Image.Resampling.NEAREST))
    ink = sample[sample[..., 3] > 127][:, :3]
    # White lines on nothing were meant for a dark page.
    only_light_ink = 0 < len(ink) < 256**2 / 2 and np.percentile(ink.mean(axis=1), 5) > 127
    page = Image.new("RGB", image.size, "black" if only_light_ink else "white")
    page.paste(image, mask=image)
    return page
