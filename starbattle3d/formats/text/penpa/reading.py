"""Finds a Star Battle or an Akari in a Penpa+ drawing, and reports whatever is left over."""

import re
from collections.abc import Collection
from dataclasses import replace

from starbattle3d.builders import build
from starbattle3d.errors import InputError
from starbattle3d.formats.star_numbers import region_miscount, with_working_stars
from starbattle3d.formats.text import shapeless
from starbattle3d.formats.text.common import Given
from starbattle3d.formats.text.penpa.grids import Grid, grid_around
from starbattle3d.formats.text.penpa.link import Drawing, drawing_in
from starbattle3d.formats.text.penpa.rules import beyond_the_usual, stars_in
from starbattle3d.formats.text.rows import Rows
from starbattle3d.games import Puzzle, game_named
from starbattle3d.games.akari import Akari
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.limits import MAX_NOTE
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from starbattle3d.support.wording import counted, listed

_BLACK = (4,)
_DARK = 4, 1, 8, 3
_BORDERS = 2, 21
_NAMES = {
    StarBattle.game: re.compile(r'star ?battle|two not touch|"star"', re.IGNORECASE),
    Akari.game: re.compile(r"akari|light ?up|bijutsukan|美術館", re.IGNORECASE),
}
_STARS = (1, "star"), (2, "star"), (3, "star")
_PIECES = {StarBattle.game: _STARS, Akari.game: ((3, "sun_moon"),)}
# These are what the tools for the two games leave in a cell that is ruled out.
_CROSSES = (0, "star"), (8, "ox_B"), (4, "ox_B")
_NEITHER = "the link does not look like a Star Battle or an Akari; if it is, say which with --game"


class _Clues:
    """What is drawn in the puzzle's layer. A game removes from here all that it understands."""

    def __init__(self, drawing: Drawing, grid: Grid) -> None:
        layer, self.grid = drawing.clues, grid
        self.shades = {point: shade for point, shade in layer.surface.items() if shade}
        texts = {point: str(value[0]).strip() for point, value in layer.number.items() if value}
        self.numbers = {point: text for point, text in texts.items() if text}
        self.symbols = {point: value[:2] for point, value in layer.symbol.items() if value}
        styles = {key: style for key, style in layer.edges.items() if style}
        inner = {key: style for key, style in styles.items() if len(grid.sides.get(key, ())) != 1}
        borders = {key for key, style in inner.items() if style in _BORDERS and key in grid.sides}
        self.borders = {frozenset(grid.sides[key]) for key in borders}
        self.other_edges = len(inner) - len(borders)
        present = set(drawing.points)
        self.holes = {cell for cell, point in enumerate(grid.points) if point not in present}

    def shaded(self, shades: Collection[int]) -> set[int]:
        cell_at = self.grid.cell_at
        return {cell_at[p] for p, shade in self.shades.items() if p in cell_at and shade in shades}

    def remove_shading(self, cells: Collection[int]) -> None:
        for cell in cells:
            self.shades.pop(str(self.grid.points[cell]), None)

    def take_star_number(self) -> int | None:
        """Setters put the number in the margin, usually beside a star."""
        outside = {p: text for p, text in self.numbers.items() if p not in self.grid.cell_at}
        stars = [p for p, s in self.symbols.items() if s in _STARS and p not in self.grid.cell_at]
        if len(outside) == 1:
            ((point, text),) = outside.items()
            if found := re.fullmatch("([1-9][0-9]{0,2}) ?[★☆*]" + "?" * bool(stars), text):
                del self.numbers[point]
                self.symbols = {p: s for p, s in self.symbols.items() if p not in stars}
                return int(found[1])
        return None

    def left_over(self) -> list[str]:
        counts = {
            "shaded cell": len(self.shades),
            "number": len(self.numbers),
            "symbol": len(self.symbols),
            "edge": len(self.borders) + self.other_edges,
        }
        return [counted(count, noun) for noun, count in counts.items() if count]


def read(rows: Rows, given: Given) -> Puzzle:
    drawing = drawing_in(rows.take())
    grid = grid_around(drawing.grid_type, drawing.columns, drawing.rows, drawing.points)
    clues = _Clues(drawing, grid)
    stars = clues.take_star_number()
    named = StarBattle.game if stars else _named_game(drawing)
    if not (named or given.game) and drawing.tags:
        tags = listed([repr(tag[:40]) for tag in drawing.tags[:3]])
        raise InputError(f"the link is tagged {tags}, and not as a Star Battle or an Akari")
    puzzle: Puzzle
    if (named or given.game or (StarBattle.game if clues.borders else "")) == StarBattle.game:
        puzzle = _star_battle(clues)
        if not (named or given.game) and (clues.numbers or region_miscount(puzzle)):
            raise InputError(_NEITHER)
        stated = {stars} if stars else stars_in(f"{drawing.title}\n{drawing.rules}")
        if len(stated) == 1:
            puzzle = replace(puzzle, line_stars=max(stated), region_stars=max(stated))
        else:
            puzzle = with_working_stars(puzzle, given)
    else:
        puzzle = _akari(clues)
        if not (named or given.game):
            if clues.numbers or not puzzle.walls:
                raise InputError(_NEITHER)
            puzzle = shapeless.likelier_reading(puzzle, given)
    if not (named or given.game):
        given.warn(f"the link names no game, and was taken for {game_named(puzzle.game).title}")
    note = beyond_the_usual(drawing.rules)
    for remark in _remarks(puzzle, drawing, clues, note):
        given.warn(remark)
    progress = _progress(puzzle, drawing, grid)
    return replace(puzzle, title=drawing.title, author=drawing.author, note=note, progress=progress)


def _named_game(drawing: Drawing) -> str | None:
    """Looks in the tags, then in the words, and last at the tool that the solver is given."""
    tools = "" if drawing.tags else drawing.tools
    for text in " ".join(drawing.tags), drawing.title, drawing.rules, tools:
        games = [game for game, name in _NAMES.items() if name.search(text)]
        if len(games) == 1:
            return games[0]
    return None


def _star_battle(clues: _Clues) -> StarBattle:
    """Black cells are blocked. Grey may be an ornament, so it blocks only if that is needed."""
    readings = [
        _with_blocked(clues, clues.holes | clues.shaded(shades), blocks_divide)
        for shades in ((_BLACK, _DARK) if clues.borders else (_DARK,))
        for blocks_divide in (False, True)
    ]
    puzzle = next((p for p in readings if not region_miscount(p)), readings[0])
    clues.remove_shading(puzzle.board.blocked)
    clues.borders = set()
    return puzzle


def _with_blocked(clues: _Clues, blocked: set[int], blocks_divide: bool) -> StarBattle:
    board = build(replace(clues.grid.recipe, blocked=tuple(sorted(blocked))))
    cells = set(range(len(board))) - (blocked if blocks_divide else clues.holes)
    # Borders that only outline the blocked cells leave the puzzle shapeless.
    has_regions = any(blocked.isdisjoint(pair) for pair in clues.borders)
    areas = board.pieces(cells, clues.borders) if has_regions else []
    regions = (tuple(cell for cell in area if cell not in blocked) for area in areas)
    return StarBattle(
        board=board, regions=tuple(filter(None, regions)), line_stars=1, region_stars=1
    )


def _akari(clues: _Clues) -> Akari:
    grid = clues.grid
    if grid.kind != "square":
        raise InputError("the link holds no Star Battle, and an Akari is read only on squares")
    walls = clues.holes | clues.shaded(_DARK)
    clues.remove_shading(walls)
    clues.borders = {pair for pair in clues.borders if walls.isdisjoint(pair)}
    numbers = tuple(
        (grid.cell_at[point], int(clues.numbers.pop(point)))
        for point, text in list(clues.numbers.items())
        if grid.cell_at.get(point) in walls and text in ("0", "1", "2", "3", "4")
    )
    return Akari(board=build(grid.recipe), walls=tuple(walls), numbers=numbers)


def _progress(puzzle: Puzzle, drawing: Drawing, grid: Grid) -> Position:
    symbols = drawing.moves.symbol.items()
    drawn = {grid.cell_at[p]: value[:2] for p, value in symbols if value and p in grid.cell_at}
    placed, crossed = (
        mask_of(cell for cell, symbol in drawn.items() if symbol in kinds) & puzzle.playable
        for kinds in (_PIECES[puzzle.game], _CROSSES)
    )
    return Position(placed, crossed)


def _remarks(puzzle: Puzzle, drawing: Drawing, clues: _Clues, note: str) -> list[str]:
    unknown = clues.left_over() + [f"its {name[:20]!r} marks" for name in drawing.other_clues[:5]]
    cell_at = clues.grid.cell_at
    answer = Position(mask_of(cell_at[point] for point in drawing.answer if point in cell_at), 0)
    remarks = {
        f"some drawn clues are not understood, and are left out: {listed(unknown or [''])}": (
            unknown
        ),
        "the link's rules may say more than the usual ones; that is kept as a note, not applied": (
            note
        ),
        f"the note was cut to the limit of {MAX_NOTE} characters": len(note) > MAX_NOTE,
        "the link's own answer does not solve the puzzle as it was read, so it may be a variant": (
            drawing.answer and not puzzle.is_solved(answer)
        ),
        "the cells that are missing from the board were taken to be filled in": clues.holes,
        "Penpa+ shows this board turned or mirrored, and here it is not": drawing.is_turned,
    }
    return [remark for remark, applies in remarks.items() if applies]
