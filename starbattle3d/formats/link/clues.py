"""A link's game and clues."""

import msgspec

from starbattle3d.board import Board
from starbattle3d.errors import InputError
from starbattle3d.formats.link.bits import BitReader, BitWriter
from starbattle3d.formats.link.envelope import DAMAGED
from starbattle3d.games import Puzzle, game_named
from starbattle3d.games.akari import Akari
from starbattle3d.games.moonlight import Moonlight
from starbattle3d.games.scenery import RegionColour
from starbattle3d.games.star_battle import StarBattle

_STAR_BATTLE, _MOONLIGHT, _AKARI, _ANOTHER_GAME = range(4)
_COLOURS: tuple[RegionColour, ...] = "shade", "red", "orange", "yellow", "green", "blue", "purple"
_MOONS = 16
_NO_REGION = 0


def write_clues(bits: BitWriter, puzzle: Puzzle) -> None:
    if isinstance(puzzle, StarBattle) and puzzle.game == StarBattle.game:
        bits.below(_STAR_BATTLE, 4)
        _write_star_battle(bits, puzzle)
    elif isinstance(puzzle, Moonlight) and puzzle.game == Moonlight.game:
        bits.below(_MOONLIGHT, 4)
        bits.subset(cell for cell, _ in puzzle.moons)
        for _, sides in puzzle.moons:
            bits.below(sides, _MOONS)
        bits.subset(puzzle.stars)
        bits.subset(puzzle.clouds)
    elif isinstance(puzzle, Akari) and puzzle.game == Akari.game:
        bits.below(_AKARI, 4)
        bits.subset(puzzle.walls)
        numbers = dict(puzzle.numbers)
        for wall in puzzle.walls:
            bits.optional(numbers.get(wall))
    else:
        bits.below(_ANOTHER_GAME, 4)
        bits.text(puzzle.game)
        bits.blob(msgspec.json.encode(puzzle.clues()))


def read_clues(bits: BitReader, board: Board) -> Puzzle:
    game = bits.below(4)
    if game == _STAR_BATTLE:
        return _read_star_battle(bits, board)
    if game == _MOONLIGHT:
        moons = tuple((cell, bits.below(_MOONS)) for cell in bits.subset())
        return Moonlight(board=board, moons=moons, stars=bits.subset(), clouds=bits.subset())
    if game == _AKARI:
        walls = bits.subset()
        numbers = tuple((wall, n) for wall in walls if (n := bits.optional()) is not None)
        return Akari(board=board, walls=walls, numbers=numbers)
    puzzle_type = game_named(bits.text()).puzzle_type
    try:
        return puzzle_type.from_clues(board, msgspec.json.decode(bits.blob()))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise InputError(DAMAGED) from None


def _write_star_battle(bits: BitWriter, puzzle: StarBattle) -> None:
    bits.number(puzzle.line_stars)
    bits.number(puzzle.region_stars)
    if not bits.flag(bool(puzzle.regions)):
        return
    bits.extend(min((_region_bits(puzzle, compact) for compact in (True, False)), key=len))
    place = {region[0]: index for index, region in enumerate(puzzle.regions)}
    bits.subset(place[cell] for cell, _ in puzzle.macros)
    for _, stars in puzzle.macros:
        bits.number(stars)
    bits.subset(place[cells[0]] for cells, _ in puzzle.colours)
    for _, colour in puzzle.colours:
        bits.choice(colour, _COLOURS)


def _read_star_battle(bits: BitReader, board: Board) -> StarBattle:
    line_stars, region_stars = bits.number(), bits.number()
    if not bits.flag():
        return StarBattle(board=board, regions=(), line_stars=line_stars, region_stars=region_stars)
    regions = _read_regions(bits, board)

    def chosen() -> list[int]:
        places = bits.subset()
        if places and places[-1] >= len(regions):
            raise InputError(DAMAGED)
        return [regions[place][0] for place in places]

    macros = tuple((cell, bits.number()) for cell in chosen())
    colours = [(cell, bits.choice(_COLOURS)) for cell in chosen()]
    return StarBattle(
        board=board,
        regions=regions,
        line_stars=line_stars,
        region_stars=region_stars,
        macros=macros,
    ).with_colours(colours)


def _labels_beside(board: Board, cell: int, labels: dict[int, int]) -> list[int]:
    return sorted({labels[other] for other in board.neighbours[cell] if other in labels})


def _region_bits(puzzle: StarBattle, compact: bool) -> str:
    """Labels the regions from 1 as they are met. If `compact`, a neighbour's label is short."""
    bits, board = BitWriter(), puzzle.board
    bits.flag(compact)
    wanted = {cell: label for label, region in enumerate(puzzle.regions, 1) for cell in region}
    labels: dict[int, int] = {}
    met = 0
    for cell in board.free_cells:
        beside = _labels_beside(board, cell, labels) if compact else []
        label = labels[cell] = wanted.get(cell, _NO_REGION)
        if beside and bits.flag(label in beside):
            bits.choice(label, beside)
        else:
            bits.below(label, met + 2)
        met = max(met, label)
    return str(bits)


def _read_regions(bits: BitReader, board: Board) -> tuple[tuple[int, ...], ...]:
    compact = bits.flag()
    labels: dict[int, int] = {}
    cells_of: list[list[int]] = [[]]
    for cell in board.free_cells:
        beside = _labels_beside(board, cell, labels) if compact else []
        label = bits.choice(beside) if beside and bits.flag() else bits.below(len(cells_of) + 1)
        if label == len(cells_of):
            cells_of.append([])
        labels[cell] = label
        cells_of[label].append(cell)
    return tuple(map(tuple, cells_of[1:]))
