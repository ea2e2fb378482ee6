"""Finds a Star Battle or an Akari in a Penpa+ drawing, and refuses one that may be a variant."""

import re
from collections.abc import Collection
from dataclasses import replace

from starbattle3d.builders import build
from starbattle3d.errors import InputError
from starbattle3d.formats.star_numbers import region_miscount, star_statuses, with_working_stars
from starbattle3d.formats.text.common import ReadOptions, check_standard
from starbattle3d.formats.text.programs.penpa.grids import PenpaGrid, grid_around
from starbattle3d.formats.text.programs.penpa.link import Drawing, drawing_in
from starbattle3d.formats.text.programs.penpa.rules import (
    rules_and_note,
    stars_in,
    unknown_sentences,
)
from starbattle3d.formats.text.rows import Rows
from starbattle3d.games import Puzzle, game_named
from starbattle3d.games.akari import Akari
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.games.star_battle.feasibility import star_total
from starbattle3d.games.within_budget import verdict_on
from starbattle3d.limits import MAX_NOTE
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, listed

_BLACK = (4,)
_DARK = 4, 1, 8, 3
_BORDERS = 2, 21
_NAMES = {
    StarBattle.game: re.compile(r'star ?battle|two not touch|"star"', re.IGNORECASE),
    Akari.game: re.compile(r"akari|light ?up|bijutsukan|美術館", re.IGNORECASE),
}
_STARS = (1, "star"), (2, "star"), (3, "star")
_BULBS = ((3, "sun_moon"),)
_PIECES = {StarBattle.game: _STARS, Akari.game: _BULBS}
# These are what the tools for the two games leave in a cell that is ruled out.
_CROSSES = (0, "star"), (8, "ox_B"), (4, "ox_B")
_LONGEST_QUOTE = 100


class _Clues:
    """What is drawn in the puzzle's layer. A game removes from here all that it understands."""

    def __init__(self, drawing: Drawing, grid: PenpaGrid) -> None:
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
        pieces = [symbol for point, symbol in self.symbols.items() if point in self.grid.cell_at]
        stars, bulbs = (sum(piece in kinds for piece in pieces) for kinds in (_STARS, _BULBS))
        counts = {
            "given star": stars,
            "given bulb": bulbs,
            "shaded cell": len(self.shades),
            "number": len(self.numbers),
            "symbol": len(self.symbols) - stars - bulbs,
            "edge": len(self.borders) + self.other_edges,
        }
        return [counted(count, noun) for noun, count in counts.items() if count]


class _Reading:
    """The drawing as one game sees it. A Star Battle's number of stars may still be unknown."""

    def __init__(self, drawing: Drawing, grid: PenpaGrid, game: str, options: ReadOptions) -> None:
        self.drawing, self.clues = drawing, _Clues(drawing, grid)
        self.rules, self.note = rules_and_note(drawing.rules)
        self.answer = mask_of(grid.cell_at[p] for p in drawing.answer if p in grid.cell_at)
        self.lacks_stars = False
        self.puzzle: Puzzle = (
            self._with_stars(_star_battle(self.clues), options)
            if game == StarBattle.game
            else _akari(self.clues)
        )
        self.unknown_rules = unknown_sentences(self.rules, self.puzzle)

    def _with_stars(self, puzzle: StarBattle, options: ReadOptions) -> StarBattle:
        stated = stars_in(f"{self.drawing.title}\n{self.rules}")
        stars = self.clues.take_star_number() or (
            max(stated) if len(stated) == 1 else options.stars
        )
        if not stars and (lines := star_total(puzzle.board, 1)):
            answered = _with_number(puzzle, self.answer.bit_count() // lines or 1)
            if answered.is_solved(Position(self.answer)):
                return answered
        self.lacks_stars = not stars
        return _with_number(puzzle, stars or 1)

    def looks_right(self) -> bool:
        """Whether the drawing has this game's kind of clues, and none of the other's."""
        if self.clues.numbers or self.clues.borders or region_miscount(self.puzzle):
            return False
        puzzle = self.puzzle
        if isinstance(puzzle, Akari):
            return bool(puzzle.walls)
        return bool(puzzle.scenery.regions or puzzle.board.blocked)

    def is_unique(self, budget: Budget) -> bool:
        if self.lacks_stars and isinstance(self.puzzle, StarBattle):
            return "unique" in star_statuses(self.puzzle, budget).values()
        return verdict_on(self.puzzle, budget).status == "unique"

    def differences(self, options: ReadOptions) -> list[str]:
        """Says each way in which the link may not be the standard game."""
        drawn = self.clues.left_over()
        drawn += [f"{name[:20]!r} marks" for name in self.drawing.other_clues[:5]]
        found = [f"it has {listed(drawn)}, which the standard game does not"] if drawn else []
        is_answered = self.puzzle.is_solved(Position(self.answer))
        doubts = []
        if words := " ".join(self.unknown_rules):
            quote = words[:_LONGEST_QUOTE] + "…" * (len(words) > _LONGEST_QUOTE)
            doubts.append(f"its rules say {quote!r}")
        if tags := [tag for tag in self.drawing.tags if not _NAMES[self.puzzle.game].search(tag)]:
            doubts.append(f"it is tagged {_quoted(tags)}")
        if self.clues.holes:
            doubts.append(f"its grid lacks {counted(len(self.clues.holes), 'cell')}")
        # Other rules cannot matter if the standard ones lead to the setter's answer and no other.
        if doubts and not (is_answered and self.is_unique(Budget(options.seconds))):
            found += doubts
        if self.drawing.answer and not is_answered:
            found.append("the answer in its answer check breaks the standard rules")
        return found


def read(rows: Rows, options: ReadOptions) -> Puzzle:
    drawing = drawing_in(rows.take())
    grid = grid_around(drawing.grid_type, drawing.columns, drawing.rows, drawing.points)
    game = StarBattle.game if _Clues(drawing, grid).take_star_number() else _named_game(drawing)
    if game := game or options.game:
        reading = _Reading(drawing, grid, game, options)
    else:
        reading = _only_unique_reading(drawing, grid, options)
    check_standard(reading.differences(options), options)
    puzzle = reading.puzzle
    if reading.lacks_stars and isinstance(puzzle, StarBattle):
        puzzle = with_working_stars(puzzle, options)
    note = " ".join([*reading.unknown_rules, reading.note]).strip()
    if len(note) > MAX_NOTE:
        options.warn(f"the note was cut to the limit of {MAX_NOTE} characters")
    if drawing.is_turned:
        options.warn("Penpa+ shows this board turned or mirrored, and here it is not")
    progress = _progress(puzzle, drawing, grid)
    return replace(puzzle, title=drawing.title, author=drawing.author, note=note, progress=progress)


def _only_unique_reading(drawing: Drawing, grid: PenpaGrid, options: ReadOptions) -> _Reading:
    """Guesses the game of a link that does not name it."""
    if drawing.tags:
        tags = _quoted(drawing.tags)
        raise InputError(f"the link is tagged {tags}, and not as a Star Battle or an Akari")
    games = list(_NAMES) if grid.kind == "square" else [StarBattle.game]
    readings = [r for game in games if (r := _Reading(drawing, grid, game, options)).looks_right()]
    if not readings:
        raise InputError(
            "the link does not look like a Star Battle or an Akari; if it is, say which with --game"
        )
    unique = [reading for reading in readings if reading.is_unique(Budget(options.seconds))]
    if len(unique) != 1:
        options.doubt([reading.puzzle.game for reading in readings])
        fault = "it is unique as both games" if unique else "no reading of it was proved unique"
        raise InputError(f"the link does not name its game, and {fault}; say which with --game")
    title = game_named(unique[0].puzzle.game).title
    options.warn(f"the link names no game, and was taken for {title}, as which it has one solution")
    return unique[0]


def _quoted(tags: list[str]) -> str:
    return listed([repr(tag[:40]) for tag in tags[:3]])


def _with_number(puzzle: StarBattle, stars: int) -> StarBattle:
    return replace(puzzle, line_stars=stars, region_stars=stars)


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


def _progress(puzzle: Puzzle, drawing: Drawing, grid: PenpaGrid) -> Position:
    symbols = drawing.moves.symbol.items()
    drawn = {grid.cell_at[p]: value[:2] for p, value in symbols if value and p in grid.cell_at}
    placed, crossed = (
        mask_of(cell for cell, symbol in drawn.items() if symbol in kinds) & puzzle.playable
        for kinds in (_PIECES[puzzle.game], _CROSSES)
    )
    return Position(placed, crossed)
