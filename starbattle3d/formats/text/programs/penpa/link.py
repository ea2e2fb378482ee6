"""Unpacks a Penpa+ link into the parts of its drawing, and packs text for one."""

import base64
import html
import re
import zlib
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import msgspec

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import whole_number
from starbattle3d.formats.text.programs.puzzlink import unwrapped_link
from starbattle3d.limits import MAX_INFLATED_BYTES

_LINK = re.compile(r"[?#&](?:amp;)?m=(?:solve|edit)&|penpa[\w-]*/(?:index\.html)?[?#]")
_PARAMETER = re.compile(r"[?#&](?:amp;)?([pa])=([A-Za-z0-9+/]*)")
_QUOTED_KEYS = (
    "9qa Qpu_q Apu_a Ggrid Medit_mode Ssurface Lline ElineE Wwall Ccage Nnumber Ysymbol Pspecial "
    "Bboard Rcommand_redo Ucommand_undo 8command_replay 1numberS Ffreeline 2freelineE Tthermo "
    "3arrows Ddirection 0squareframe 5polygon 4deletelineE 6killercages 7nobulbthermo ___a"
)
_ABBREVIATIONS = {"zZ": "z", "zO": "null"} | {
    f"z{key[0]}": f'"{key[1:]}"' for key in _QUOTED_KEYS.split()
}
_ABBREVIATION = re.compile("z[A-Z0-9_]")
_ESCAPES = {"%2C": ",", "%2D": "\n", "%2E": "&", "%2F": "="}
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_NOT_GENRES = "noconflict", "puzzlehunt"
_LONGEST_TEXT = 10_000


class Layer(msgspec.Struct, rename={"edges": "lineE"}):
    """The parts of a layer that our games use. A key is a point's number, or two for an edge."""

    surface: dict[str, int | tuple[int, ...] | None] = {}
    number: dict[str, tuple[Any, ...] | None] = {}
    symbol: dict[str, tuple[Any, ...] | None] = {}
    edges: dict[str, int | None] = {}


@dataclass(frozen=True)
class Drawing:
    grid_type: str
    columns: int
    rows: int
    """The columns and the rows both count the margins."""
    points: list[int]
    """The centres of the board's cells."""
    is_turned: bool
    title: str
    author: str
    rules: str
    tags: list[str]
    tools: str
    clues: Layer
    other_clues: list[str]
    """Penpa+'s names for what is drawn in the puzzle's layer but has no place in `clues`."""
    moves: Layer
    answer: list[str]


def recognises(row: str) -> bool:
    if "p=" not in row and "p%3D" not in row:
        return False
    link = unwrapped_link(row)
    return " " not in link and bool(_LINK.search(link)) and "p" in dict(_PARAMETER.findall(link))


def drawing_in(row: str) -> Drawing:
    parameters = dict(_PARAMETER.findall(unwrapped_link(row)))
    text = _ABBREVIATION.sub(
        lambda pair: _ABBREVIATIONS.get(pair[0], pair[0]), _inflated(parameters["p"])
    )
    if text[:1].isdigit():
        raise InputError(
            "the link is from the first version of Penpa; open it in Penpa+ and share it again"
        )
    lines = text.split("\n", 18) + [""] * 18
    head = lines[0].split(",", 22) + [""] * 22
    decode = msgspec.json.decode
    try:
        drawn = decode(lines[3], type=dict[str, Any])
        tags = decode(lines[17] or "[]", type=list[str] | None) or []
        return Drawing(
            grid_type=head[0],
            columns=whole_number(head[1], "the width"),
            rows=whole_number(head[2], "the height"),
            points=sorted(set(accumulate(decode(lines[5], type=list[int])))),
            is_turned=head[4:7] != ["0", "1", "1"],
            title=_plain(head[15].removeprefix("Title:")),
            author=_plain(head[16].removeprefix("Author:")),
            rules=_plain(head[18]),
            tags=[tag for tag in tags if tag not in _NOT_GENRES],
            tools=lines[2],
            clues=msgspec.convert(drawn, Layer),
            other_clues=[
                name
                for name, content in drawn.items()
                if name not in Layer.__struct_encode_fields__
                and not name.startswith("command_")
                and (any(content) if isinstance(content, list) else content)
            ],
            moves=decode(lines[4] or "{}", type=Layer),
            answer=re.findall(r'"([0-9]{1,9}),(?:1E|3H)"', _answer(parameters.get("a", ""))),
        )
    except (msgspec.DecodeError, RecursionError):
        raise InputError("the Penpa+ link is damaged: it does not hold a drawing") from None


def _answer(data: str) -> str:
    """The puzzle is whole without its answer, so a link that is cut off there still opens."""
    try:
        return _inflated(data)
    except InputError:
        return ""


def _inflated(data: str) -> str:
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        content = inflater.decompress(base64.b64decode(data + "=="), MAX_INFLATED_BYTES + 1)
    except (ValueError, zlib.error):
        content = b""
    if len(content) > MAX_INFLATED_BYTES:
        raise InputError(
            f"the link unpacks to more than the limit of {MAX_INFLATED_BYTES // 10**6} MB"
        )
    if not inflater.eof:
        raise InputError("the Penpa+ link is cut off or damaged; copy all of it again")
    return content.decode(errors="replace")


def packed(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(), 9, -zlib.MAX_WBITS)).decode()


def unabbreviated(text: str) -> str:
    """Escapes only what could pass for an abbreviation, since older versions do not undo it."""
    return _ABBREVIATION.sub(lambda pair: f"zZ{pair[0][1]}", text)


def _plain(field: str) -> str:
    text = re.sub("%2[C-F]", lambda escape: _ESCAPES[escape[0]], field[:_LONGEST_TEXT])
    text = _TAG.sub(lambda tag: "\n" * tag[0].startswith(("<br", "</p", "</li")), text)
    # Python refuses to convert a character's number if it has thousands of digits.
    return html.unescape(re.sub(r"&#\d{10,}", "", text)).strip()


def as_field(text: str) -> str:
    """Escapes a title or an author. Penpa+ shows them as HTML, and splits its line at commas."""
    return re.sub("%(?=2[C-F])", "&#37;", html.escape(text, quote=False)).replace(",", "%2C")


def as_rules(text: str) -> str:
    return as_field(text).replace("\n", "%2D").replace("&", "%2E").replace("=", "%2F")
