"""Spells bits as a link's DATA: `v`, the version, the length, the bits and a checksum.

It has only letters and digits, which no chat program or shell changes. No deflate stream begins
with `v` and a digit in base 64, so DATA is never the start of a Penpa+ link's.
"""

import re
import string
import zlib

from starbattle3d.errors import InputError
from starbattle3d.limits import MAX_LINK
from starbattle3d.support.wording import counted

VERSION = 1
DAMAGED = "the link is damaged; copy it again, or ask its sender for it"
SEND_THE_FILE = "send the puzzle's file instead"

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
# There are 62 characters, so the last two stand for five bits and the others for six.
_BITS_OF = dict(zip(_DIGITS, [*(f"{n:06b}" for n in range(60)), "11110", "11111"], strict=True))
_DIGIT_OF = {bits: digit for digit, bits in _BITS_OF.items()}
_GROUP = re.compile("1111.|.{6}")
_HEAD, _CHECKSUM = 5, 6


def sealed(bits: str) -> str:
    groups = (found[0] for found in _GROUP.finditer(bits + "00000") if found.start() < len(bits))
    body = "".join(_DIGIT_OF[group] for group in groups)
    if (length := _HEAD + len(body) + _CHECKSUM) > MAX_LINK:
        raise InputError(
            f"the link would have {length:,} characters, and the limit is {MAX_LINK:,}; "
            + SEND_THE_FILE
        )
    return _wrapped(body)


def opened(data: str) -> str:
    """Returns the bits that DATA spells, or says what is wrong with it."""
    if len(data) > MAX_LINK:
        raise InputError(
            f"the link is too large: it has more than the limit of {MAX_LINK:,} characters"
        )
    if not re.fullmatch("(v([1-9][0-9A-Za-z]*)?)?", data):
        raise InputError(DAMAGED)
    body = data[_HEAD:-_CHECKSUM]
    whole = _wrapped(body)
    if data == whole:
        return "".join(_BITS_OF[digit] for digit in body)
    # If the checksum is right, then only the version or the length has been changed.
    if data[-_CHECKSUM:] == whole[-_CHECKSUM:]:
        raise InputError(DAMAGED)
    if data[1:] and int(data[1]) > VERSION:
        raise InputError(
            f"the link has format version {data[1]}, and this starbattle3d reads up to {VERSION}. "
            "Upgrade starbattle3d to open it"
        )
    if 0 < (missing := missing_characters(data)) <= MAX_LINK - len(data):
        count = f", and lacks {counted(missing, 'character')}" * (len(data) >= _HEAD)
        raise InputError(f"the link is cut short{count}; copy all of it again")
    raise InputError(DAMAGED)


def missing_characters(data: str) -> int:
    """How many more characters DATA says that it has. Before its length, it is a guess."""
    return max(0, (_HEAD if len(data) < _HEAD else stated_length(data)) - len(data))


def stated_length(data: str) -> int:
    stated = 0
    for digit in data[2:_HEAD]:
        stated = stated * len(_DIGITS) + _DIGITS.find(digit)
    return stated


def _wrapped(body: str) -> str:
    text = f"v{VERSION}{_spelled(_HEAD + len(body) + _CHECKSUM, 3)}{body}"
    return text + _spelled(zlib.crc32(text.encode()), _CHECKSUM)


def _spelled(number: int, places: int) -> str:
    base = len(_DIGITS)
    return "".join(_DIGITS[number // base**place % base] for place in reversed(range(places)))
