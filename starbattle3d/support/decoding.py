"""Decodes a text file, whichever encoding an editor saved it in."""

import math

from starbattle3d.errors import InputError

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# Wider Chinese and Korean code pages would take "ün" in a Western file for one character.
_OLDER = ["cp1252", "cp1250", "cp1251", "cp932", "euc_kr", "gb2312"]


class NotTextError(InputError):
    pass


def decoded(content: bytes) -> str:
    from charset_normalizer import from_bytes

    # A grid is not prose, so no decoding is rejected for looking messy. UTF-8 is tried first.
    readings = from_bytes(content, threshold=math.inf, cp_isolation=_UNICODE + _OLDER)
    for reading in sorted(readings, key=lambda r: "utf_8" not in r.could_be_from_charset):
        if "\0" not in str(reading):
            return str(reading)
    raise NotTextError("this is not a text file")
