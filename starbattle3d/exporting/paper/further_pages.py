"""The files of the pages after the first: x-page2.svg, x-page3.svg and so on.

The user has not named these, so each carries a seal: a digest of its name and its content. A file
with a whole seal is one that an earlier export wrote there, and that nobody has changed since.
"""

import contextlib
import hashlib
import re
import zlib
from pathlib import Path

_LABEL = b"starbattle3d page"
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"


def named_after(first: Path, pages: int) -> list[Path]:
    return [first.with_stem(f"{first.stem}-page{number}") for number in range(2, pages + 1)]


def found_beyond(first: Path, pages: int) -> list[Path]:
    """Lists the files that are named as if they were pages after the last."""
    pattern = re.compile(f"{re.escape(first.stem)}-page([1-9][0-9]*){re.escape(first.suffix)}")
    with contextlib.suppress(OSError):
        matches = (pattern.fullmatch(path.name) for path in first.parent.iterdir())
        return sorted(first.with_name(m[0]) for m in matches if m and int(m[1]) > pages)
    return []


def sealed(path: Path, content: bytes) -> bytes:
    digest = hashlib.sha256(f"{path.name!a}\n".encode() + content).hexdigest().encode()
    if path.suffix.lower() == ".svg":
        return content + b"<!-- %s %s -->\n" % (_LABEL, digest)
    text = b"%s\0%s" % (_LABEL, digest)
    chunk = len(text).to_bytes(4) + b"tEXt" + text + zlib.crc32(b"tEXt" + text).to_bytes(4)
    return content.removesuffix(_PNG_END) + chunk + _PNG_END


def is_ours(path: Path) -> bool:
    with contextlib.suppress(OSError):
        if path.is_file() and not path.is_symlink():
            found = path.read_bytes()
            end = b"" if path.suffix.lower() == ".svg" else _PNG_END
            return found == sealed(path, found[: -len(sealed(path, b""))] + end)
    return False
