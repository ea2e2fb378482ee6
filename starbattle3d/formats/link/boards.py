"""A link's board: its recipe, and the start of its fingerprint."""

import zlib
from dataclasses import replace

import msgspec

from starbattle3d.board import Board, Line, Mesh, Recipe
from starbattle3d.board.lines import Course
from starbattle3d.builders import build
from starbattle3d.errors import InputError
from starbattle3d.formats.link.bits import BitReader, BitWriter
from starbattle3d.formats.link.envelope import DAMAGED, SEND_THE_FILE
from starbattle3d.limits import MAX_CELLS, MAX_INFLATED_BYTES

_COURSES: tuple[Course, ...] = "open", "closed", "scattered"
_OWN, _TRACED, _LISTED = range(3)
_CHECKS = 1 << 24
# A few bits can name a long line of the builder's, so the link's length does not bound this.
_MOST_CELLS_ON_LINES = 10 * MAX_CELLS
_MESH_LIMIT = f"the limit of {MAX_INFLATED_BYTES // 10**6} MB"
_LINES_LIMIT = f"the limit of {_MOST_CELLS_ON_LINES:,} cells in all"


def write_board(bits: BitWriter, board: Board) -> None:
    recipe = board.recipe
    bits.text(recipe.builder)
    if recipe.mesh is not None:
        bits.blob(_packed(recipe.mesh))
    bits.number(len(recipe.parameters))
    for name, value in recipe.parameters:
        bits.text(name)
        if bits.flag(isinstance(value, int) and value >= 0):
            bits.number(int(value))
        else:
            bits.text(str(value))
    bits.subset(recipe.blocked)
    bits.subset(recipe.removed)
    if isinstance(recipe.lines, str):
        bits.below(_OWN if recipe.lines == "own" else _TRACED, 3)
    else:
        bits.below(_LISTED, 3)
        _write_lines(bits, recipe.lines, recipe)
    bits.below(_check(board), _CHECKS)


def read_board(bits: BitReader) -> Board:
    builder = bits.text()
    mesh = _unpacked(bits.blob()) if builder == "mesh" else None
    parameters = tuple(
        (bits.text(), bits.number() if bits.flag() else bits.text()) for _ in range(bits.number())
    )
    recipe = Recipe(builder, parameters, bits.subset(), bits.subset(), mesh=mesh)
    if (lines := bits.below(3)) != _OWN:
        recipe = replace(recipe, lines="traced" if lines == _TRACED else _read_lines(bits, recipe))
    board = build(recipe)
    if bits.below(_CHECKS) != _check(board):
        raise InputError(
            f"the link was made for another board than the {builder} that this starbattle3d builds"
        )
    return board


def _check(board: Board) -> int:
    return int(board.fingerprint[:6], 16)


def _packed(mesh: Mesh) -> bytes:
    content = msgspec.json.encode(mesh)
    if len(content) > MAX_INFLATED_BYTES:
        raise InputError(f"the mesh is past {_MESH_LIMIT} for a link; {SEND_THE_FILE}")
    return zlib.compress(content, 9)


def _unpacked(packed: bytes) -> Mesh:
    try:
        content = zlib.decompressobj().decompress(packed, MAX_INFLATED_BYTES + 1)
        if len(content) > MAX_INFLATED_BYTES:
            raise InputError(f"the link is too large: its mesh is past {_MESH_LIMIT}")
        return msgspec.json.decode(content, type=Mesh)
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise InputError(DAMAGED) from None


def _known_lines(recipe: Recipe) -> list[Line]:
    """The lines that need no spelling out: the builder's, then the same less any removed cells."""
    lines = [_unnumbered(line) for line in build(recipe.unedited).lines]
    if removed := set(recipe.removed):
        lines += [
            replace(line, cells=tuple(cell for cell in line.cells if cell not in removed))
            for line in lines
        ]
    return lines


def _unnumbered(line: Line) -> Line:
    return replace(line, at_most=False, stars=None)


def _write_lines(bits: BitWriter, lines: tuple[Line, ...], recipe: Recipe) -> None:
    if sum(len(line.cells) for line in lines) > _MOST_CELLS_ON_LINES:
        raise InputError(f"the lines are past {_LINES_LIMIT} for a link; {SEND_THE_FILE}")
    known, size = _known_lines(recipe), len(build(recipe.unedited))
    places = {line: place for place, line in enumerate(known)}
    bits.number(len(lines))
    place = -1
    for line in lines:
        expected, place = place + 1, places.get(_unnumbered(line), len(known))
        if not bits.flag(place == expected):
            bits.below(place, len(known) + 1)
        if place == len(known):
            bits.number(len(line.cells))
            for cell in line.cells:
                bits.below(cell, size)
            bits.text(line.kind)
            bits.choice(line.course, _COURSES)
            bits.number(line.share)
        bits.flag(line.at_most)
        bits.optional(line.stars)


def _read_lines(bits: BitReader, recipe: Recipe) -> tuple[Line, ...]:
    known, size = _known_lines(recipe), len(build(recipe.unedited))
    lines, place, room = [], -1, _MOST_CELLS_ON_LINES
    for _ in range(bits.number()):
        place = place + 1 if bits.flag() else bits.below(len(known) + 1)
        if place < len(known):
            line = known[place]
        elif (length := bits.number()) <= size:
            cells = tuple(bits.below(size) for _ in range(length))
            line = Line(cells, bits.text(), bits.choice(_COURSES), bits.number())
        else:
            raise InputError(DAMAGED)
        if (room := room - len(line.cells)) < 0:
            raise InputError(f"the link is too large: its lines are past {_LINES_LIMIT}")
        lines.append(replace(line, at_most=bits.flag(), stars=bits.optional()))
    return tuple(lines)
