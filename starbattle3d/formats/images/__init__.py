"""Reads puzzles from screenshots and photographs.

This module says what can be known before a picture is decoded, so it needs no OpenCV.
"""

import re

from starbattle3d.errors import InputError
from starbattle3d.limits import MAX_PIXELS

_SIGNATURES = {"PNG": rb"\x89PNG\r\n\x1a\n", "JPEG": rb"\xff\xd8\xff", "WebP": rb"RIFF....WEBP"}


def picture_format(content: bytes) -> str | None:
    """Returns the format's name if the content is a picture that we read."""
    return next((n for n, start in _SIGNATURES.items() if re.match(start, content, re.S)), None)


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise InputError(
            f"a picture of {width:,} by {height:,} is past the limit of "
            f"{MAX_PIXELS // 10**6} million pixels"
        )
