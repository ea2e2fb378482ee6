"""Finds our own link in text as it was sent. `formats.link` is imported only to read one."""

import re
from urllib.parse import unquote

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import ReadOptions, without_tracking
from starbattle3d.formats.text.programs import penpa, puzzlink
from starbattle3d.formats.text.rows import Rows, unwrapped
from starbattle3d.games import Puzzle
from starbattle3d.limits import MAX_LINK

_START = re.compile(r"#p=|^\W{0,3}p=(?=v[0-9]\w{3})")
_SURELY = re.compile("v[0-9]")
_PERHAPS = re.compile(r"v|.[0-9]|\W*$")
_CHARACTERS = re.compile("[0-9A-Za-z]*")
_TO_THE_LAST_CHARACTER = re.compile("(.*[0-9A-Za-z])?")
_TWO_LINKS = re.compile(r"[,;|]\W?https?://")
_AT_A_LINE_END = re.compile(r"(?<!\w)p=(v[0-9A-Za-z]*+)(?==?[ \t]*+[\r\n])")
_NEXT_LINE = re.compile(r"=?[ \t]*+(?:\r\n?|\n)[> \t]*+([0-9A-Za-z]+)")
_REST_OF_LINE = re.compile(r"[^\r\n]*")


def recognises(row: str) -> bool:
    if "p=" not in row and "p%" not in row:
        return False
    link = _decoded(row)
    start = _START.search(link)
    # A pzprv3 file may have one of our links in its comment.
    if not start or len(unwrapped(row).split(maxsplit=1)) > 1 or "pzprv3" in link[: start.start()]:
        return False
    if _SURELY.match(link, start.end()):
        return True
    is_damaged = bool(_PERHAPS.match(link, start.end())) and len(row) <= MAX_LINK
    return is_damaged and not (penpa.recognises(row) or puzzlink.recognises(row))


def read(rows: Rows, options: ReadOptions) -> Puzzle:
    from starbattle3d.formats.link import from_link_data
    from starbattle3d.formats.link.envelope import missing_characters

    address, rest, *others = _START.split(_decoded(rows.take()))
    rest = without_tracking(rest)
    if others or _TWO_LINKS.search(address.partition("://")[2] + rest):
        raise InputError("put each puzzle on a line of its own")
    data = _matched(_CHARACTERS, rest)
    # Whatever follows whole data is no part of it. Otherwise the data may have a stray character.
    return from_link_data(
        _matched(_TO_THE_LAST_CHARACTER, rest) if missing_characters(data) else data
    )


def rejoined(text: str) -> str:
    """Mends each link that a mail program broke over lines. The other lines keep their numbers."""
    parts, done = [], 0
    for found in _AT_A_LINE_END.finditer(text) if "p=v" in text else ():
        if found.start() >= done and (whole := _continued(text, found[1], found.end())):
            data, end, breaks = whole
            rest = _matched(_REST_OF_LINE, text, end)
            parts += [text[done : found.start(1)], data, rest, "\r\n" * breaks]
            done = end + len(rest)
    return "".join([*parts, text[done:]])


def _continued(text: str, data: str, end: int) -> tuple[str, int, int] | None:
    """The whole data, where it ends and how many breaks it had, if the lines below make it up."""
    from starbattle3d.formats.link.envelope import missing_characters, stated_length

    breaks = 0
    while missing_characters(data) and len(data) <= MAX_LINK:
        if not (line := _NEXT_LINE.match(text, end)):
            return None
        data, end, breaks = data + line[1], line.end(), breaks + 1
    return (data, end, breaks) if breaks and len(data) == stated_length(data) else None


def _decoded(row: str) -> str:
    # A mail program's redirection encodes a link that may be encoded already.
    return unquote(unquote(unwrapped(row)))


def _matched(pattern: re.Pattern[str], text: str, start: int = 0) -> str:
    found = pattern.match(text, start)
    return found[0] if found else ""
