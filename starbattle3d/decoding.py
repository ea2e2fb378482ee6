"""Bytes to text, however an editor saved them."""

import codecs

from starbattle3d.errors import InputError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def decoded(content: bytes) -> str:
    encoding = next((name for mark, name in _MARKS.items() if content.startswith(mark)), None)
    if encoding is None and b"\0" in content:
        # UTF-16 without its mark: the zeros are the high halves of ASCII characters.
        even, odd = content[:400:2].count(0), content[1:400:2].count(0)
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    try:
        text = content.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError as error:
        if encoding or any(byte < 9 for byte in content[:2000]):
            raise InputError(f"byte {error.start + 1} is not text; save it as UTF-8") from None
        # Older Windows programs. Every byte stays distinct, so no two labels can merge.
        text = content.decode("cp1252", "surrogateescape").translate(
            {0xDC00 + b: b for b in range(128, 256)}
        )
    if "\0" in text:
        raise InputError("this is not a text file")
    return text
