"""A Star Battle puzzle, and its rules as a player meets them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import msgspec

from starbattle3d.board import Line, Touching
from starbattle3d.errors import InputError
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.games.rules.rulebook import Rulebook
from starbattle3d.games.scenery import Coloured, Focus, RegionColour, Scenery, Tally
from starbattle3d.games.star_battle.constraints import model_with_clumps, star_rules
from starbattle3d.games.star_battle.feasibility import star_total
from starbattle3d.games.star_battle.tutorial import BLOCKED_CELLS, LINE_NUMBERS, tutorial
from starbattle3d.games.star_battle.units import Unit, line_units
from starbattle3d.games.tutorial import TutorialPage
from starbattle3d.limits import MAX_STARS
from starbattle3d.solving import Ladder, Model, Position
from starbattle3d.support.bits import mask_of
from starbattle3d.support.wording import counted, listed


class StarBattleClues(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    line_stars: int
    region_stars: int
    regions: tuple[tuple[int, ...], ...]
    macros: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True, kw_only=True)
class StarBattle(Puzzle):
    """A Star Battle. It need have no regions: a cell in no region is bound only by its lines."""

    game = "star-battle"
    clues_type = StarBattleClues
    pieces = ("stars",)
    symbols = ("star",)

    regions: tuple[tuple[int, ...], ...]
    line_stars: int
    region_stars: int
    macros: tuple[tuple[int, int], ...] = ()
    """The regions whose star number is not `region_stars`, each as one cell and that number."""
    colours: Coloured = ()
    """If the regions are replaced, each colour passes to the region that has most of its cells."""

    def __post_init__(self) -> None:
        check_star_number(self.line_stars)
        check_star_number(self.region_stars)
        seen: set[int] = set()
        for number, region in enumerate(self.regions, 1):
            if not region:
                raise InputError(f"region {number} has no cells")
            self.board.check_cells(region, f"region {number}")
            for cell in region:
                if cell in self.board.blocked:
                    raise InputError(f"region {number} has cell {cell}, which is blocked")
                if cell in seen:
                    raise InputError(f"region {number} has cell {cell}, which is already taken")
                seen.add(cell)
        # The regions are sorted, so that the same puzzle compares equal whatever its source.
        tidy = tuple(sorted(tuple(sorted(region)) for region in self.regions))
        object.__setattr__(self, "regions", tidy)
        first = {cell: region[0] for region in tidy for cell in region} if self.macros else {}
        for cell, stars in self.macros:
            check_star_number(stars)
            if cell not in first:
                raise InputError(f"cell {cell} has a region's number, but is in no region")
        own = {first[cell]: stars for cell, stars in self.macros if stars != self.region_stars}
        object.__setattr__(self, "macros", tuple(sorted(own.items())))
        object.__setattr__(self, "colours", _inherited(self.colours, tidy))

    def with_colours(self, colours: Sequence[tuple[int, RegionColour]]) -> Self:
        region_of = {cell: region for region in self.regions for cell in region} if colours else {}
        given: dict[tuple[int, ...], RegionColour] = {}
        for cell, colour in colours:
            if cell not in region_of:
                raise InputError(f"cell {cell} has a region's colour, but is in no region")
            if given.setdefault(region_of[cell], colour) != colour:
                raise InputError(f"the region of cell {cell} has two colours")
        return replace(self, colours=tuple(given.items()))

    def details(self) -> dict[str, Any]:
        def spelled(units: tuple[Unit, ...]) -> list[dict[str, Any]]:
            return [{"cells": u.cells, "min": u.least, "max": u.most} for u in units]

        return {"lines": spelled(self.line_units), "regions": spelled(self.region_units)}

    @property
    def shapeless(self) -> bool:
        """A shapeless puzzle has no regions. Its clues are its blocked cells."""
        return not self.regions

    @property
    def numbered_lines(self) -> bool:
        """Whether every line has a number of its own, so that `line_stars` plays no part."""
        return bool(self.board.lines) and all(line.stars is not None for line in self.board.lines)

    @property
    def touching(self) -> Touching:
        """Which cells may not both hold a star. A variant of that rule overrides only this."""
        return self.board.vertex_touching

    @cached_property
    def line_units(self) -> tuple[Unit, ...]:
        return line_units(self.board, self.line_stars)

    @cached_property
    def region_units(self) -> tuple[Unit, ...]:
        own = dict(self.macros)
        numbers = (own.get(cells[0], self.region_stars) for cells in self.regions)
        return tuple(Unit(cells, n, n) for cells, n in zip(self.regions, numbers, strict=True))

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        return self.line_units + self.region_units

    @property
    def uncovered(self) -> int:
        """How many free cells are in no region."""
        return len(self.board.free_cells) - sum(map(len, self.regions))

    def model(self) -> Model:
        return model_with_clumps(self.board, self.rulebook())

    def ladder(self) -> Ladder:
        from starbattle3d.games.star_battle.techniques import star_ladder

        return star_ladder(self.board, self.touching, self.line_units, self.region_units)

    @cached_property
    def _drawn_lines(self) -> tuple[int, ...]:
        """The lines that need their stars, if most lines hold only at most the same number."""
        plain = {i: line for i, line in enumerate(self.board.lines) if line.stars is None}
        exact = tuple(i for i, line in plain.items() if not line.at_most)
        alike = len({line.share for line in plain.values()}) == 1
        paths = all(plain[i].course != "scattered" for i in exact)
        return exact if alike and paths and 2 * len(exact) < len(plain) else ()

    @cached_property
    def goal(self) -> str:
        lines = self.board.lines
        numbered = [line for line in lines if line.stars is not None]
        if not numbered:
            return self._usual_goal()
        own = f"as many stars in each {'numbered ' * (not self.numbered_lines)}{_kinds(numbered)}"
        own += " as its number says"
        usual = self._usual_goal()
        if not usual:
            return own
        return f"{usual}, {'and' if self.numbered_lines else 'but'} {own}"

    def _usual_goal(self) -> str:
        """The goal for the regions, and for the lines that have no number of their own."""
        drawn = [self.board.lines[index] for index in self._drawn_lines]
        named = [
            ("drawn " * bool(drawn) + line.kind, unit)
            for line, unit in zip(self.board.lines, self.line_units, strict=True)
            if line.stars is None and not (drawn and line.at_most)
        ]
        regions = [("region", unit) for unit in self.region_units]
        if not drawn:
            return _counts_in_words(named + regions)
        others = [line for line in self.board.lines if line.at_most and line.stars is None]
        rest = f"at most {named[0][1].most} in any other {_kinds(others)}"
        return f"{_counts_in_words(regions + named)}, and {rest}"

    @property
    def rules(self) -> str:
        touching = "No two stars may touch, not even at a corner."
        if drawn := [self.board.lines[index] for index in self._drawn_lines]:
            touching += f" A drawn {_kinds(drawn)} has a stripe running through its cells."
        if self.scenery.numbered_lines:
            touching += f" {LINE_NUMBERS}"
        if self.regions:
            return f"Thick borders separate the regions. {touching}"
        return f"{BLOCKED_CELLS} {touching}" if self.board.blocked else touching

    def tutorial(self) -> Iterator[TutorialPage]:
        return tutorial(self.board, self.touching.near, self.regions, self.goal)

    @property
    def star_number(self) -> int:
        return self.line_stars

    @cached_property
    def scenery(self) -> Scenery:
        numbered = (i for i, line in enumerate(self.board.lines) if line.stars is not None)
        return Scenery(
            self.regions,
            self.board.blocked,
            colours=self.colours,
            numbered_lines=tuple(numbered),
            drawn_lines=self._drawn_lines,
        )

    def rulebook(self) -> Rulebook:
        rules = star_rules(self.touching, self.line_units, self.region_units)
        if self.regions:
            total = None if self.uncovered else sum(unit.most for unit in self.region_units)
        else:
            total = star_total(self.board, self.line_stars)
        return replace(rules, totals=(total,) if total else ())

    def focus(self, cell: int, position: Position) -> Focus:
        board, masks = self.board, self.unit_masks
        lines = tuple((board.lines[i], self._tally(i, position)) for i in board.lines_through[cell])
        regions = (i for i in range(len(board.lines), len(masks)) if masks[i] >> cell & 1)
        region = next((self._tally(i, position) for i in regions), None)
        return Focus(lines, self.touching.near[cell], region)

    def automatic_marks(self, position: Position) -> int:
        return self.checker.ruled_out(position)

    @cached_property
    def unit_masks(self) -> tuple[int, ...]:
        return tuple(mask_of(unit.cells) for unit in self.units)

    def _tally(self, index: int, position: Position) -> Tally:
        cells, least, most = self.units[index]
        return Tally(cells, (self.unit_masks[index] & position.placed).bit_count(), least, most)


def _kinds(lines: Sequence[Line]) -> str:
    return listed(list(dict.fromkeys(line.kind for line in lines)))


def _counts_in_words(units: Sequence[tuple[str, Unit]]) -> str:
    """Says the usual number for each kind of unit, and then the exceptions."""
    counts = Counter((kind, unit.least, unit.most) for kind, unit in units)
    usual: dict[str, list[str]] = {}
    exceptions = []
    for kind in dict.fromkeys(kind for kind, _ in units):
        ranges = [key for key, _ in counts.most_common() if key[0] == kind]
        for rank, (_, least, most) in enumerate(ranges):
            # The word "exactly" is needed only if other lines of this kind say "at most".
            bound = "at most " if least < most else "exactly " * any(a < b for _, a, b in ranges)
            number = bound + counted(most, "star")
            if rank:
                exceptions.append(f"{number} in {counted(counts[kind, least, most], kind)}")
            else:
                usual.setdefault(number, []).append(kind)
    parts = [f"{number} in each {listed(names)}" for number, names in usual.items()]
    return "; ".join(parts + [f"but {listed(exceptions or [''])}"] * bool(exceptions))


def _inherited(colours: Coloured, regions: tuple[tuple[int, ...], ...]) -> Coloured:
    if not colours:
        return ()
    owner = {cell: index for index, region in enumerate(regions) for cell in region}
    overlaps = Counter(
        (old, owner[cell])
        for old, (cells, _) in enumerate(colours)
        for cell in cells
        if cell in owner
    )
    carried: dict[int, RegionColour] = {}
    passed_on = set()
    for (old, new), _ in overlaps.most_common():
        if old not in passed_on and new not in carried:
            carried[new] = colours[old][1]
            passed_on.add(old)
    return tuple((regions[index], carried[index]) for index in sorted(carried))


def check_star_number(stars: int) -> None:
    if not 1 <= stars <= MAX_STARS:
        raise InputError(f"the number of stars must be from 1 to {MAX_STARS:,}, not {stars}")
