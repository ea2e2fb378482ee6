"""An Akari puzzle and its rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec

from starbattle3d.board import Line
from starbattle3d.errors import InputError
from starbattle3d.games.akari.corridors import Corridors
from starbattle3d.games.akari.tutorial import tutorial
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.games.rules.light_paths import path_details, require_paths
from starbattle3d.games.rules.rulebook import CountRule, Rulebook
from starbattle3d.games.scenery import Focus, Light, Scenery, Tally
from starbattle3d.games.tutorial import TutorialPage
from starbattle3d.solving import Ladder, Position
from starbattle3d.support.arrays import np
from starbattle3d.support.bits import flags, from_flags
from starbattle3d.support.wording import counted

_LARGEST_NUMBER = 99
_FAULTS = {
    "beams": ("bulb", "lit by another"),
    "numbers": ("number", "exceeded"),
    "starved_numbers": ("number", "that can no longer get enough bulbs"),
    "starved_dark": ("cell", "that can no longer be lit"),
}
_LACKS = {"dark": ("cell", "still dark"), "numbers": ("number", "short of bulbs")}


class AkariClues(msgspec.Struct, forbid_unknown_fields=True):
    walls: tuple[int, ...]
    numbers: tuple[tuple[int, int], ...]


@dataclass(frozen=True, kw_only=True)
class Akari(Puzzle):
    """An Akari puzzle. A blocked cell of the board counts as a wall."""

    game = "akari"
    clues_type = AkariClues
    pieces = ("bulbs",)
    symbols = ("bulb",)

    walls: tuple[int, ...]
    numbers: tuple[tuple[int, int], ...] = ()
    """The numbered walls, each as its cell and its number."""

    def __post_init__(self) -> None:
        require_paths(self.board, "Akari")
        walls = self.board.blocked.union(self.walls)
        self.board.check_cells(walls, "a wall")
        for cell, number in self.numbers:
            if cell not in walls:
                raise InputError(f"cell {cell} has a number but is not a wall")
            if not 0 <= number <= _LARGEST_NUMBER:
                raise InputError(f"the wall on cell {cell} cannot have the number {number}")
        if len(dict(self.numbers)) < len(self.numbers):
            raise InputError("a wall has two numbers")
        object.__setattr__(self, "walls", tuple(sorted(walls)))
        object.__setattr__(self, "numbers", tuple(sorted(self.numbers)))

    def details(self) -> dict[str, Any]:
        return {
            "lines": [path_details(line, 0, len(line.cells)) for line in self.board.lines],
            "walls": self.walls,
            "numbers": [{"cell": cell, "number": number} for cell, number in self.numbers],
        }

    @cached_property
    def corridors(self) -> Corridors:
        return Corridors(self.board, self.scenery.walls)

    def ladder(self) -> Ladder:
        from starbattle3d.games.akari.techniques import AkariTechniques

        return AkariTechniques(self.corridors, dict(self.numbers)).ladder

    @property
    def goal(self) -> str:
        return "Light every white cell"

    @property
    def rules(self) -> str:
        return (
            "A bulb shines both ways along its lines, up to a wall. No bulb may shine on another. "
            "A number counts the bulbs that share a side with its wall."
        )

    def tutorial(self) -> Iterator[TutorialPage]:
        return tutorial(self.corridors, self.numbers)

    @cached_property
    def scenery(self) -> Scenery:
        return Scenery(walls=frozenset(self.walls), numbers=self.numbers)

    def light(self, position: Position) -> Light:
        bulbs = flags(position.placed, len(self.board))
        beams, numbers = self.checker.beams, self.checker.numbers
        in_beam = beams.among(bulbs)
        lit, (wrong, met) = bulbs.copy(), np.zeros((2, len(bulbs)), dtype=bool)
        lit[beams.spots_of(in_beam > 0)] = wrong[beams.spots_of(in_beam > 1)] = True
        wrong &= bulbs
        excess = numbers.among(bulbs) - numbers.most
        wrong[numbers.owners], met[numbers.owners] = excess > 0, excess == 0
        along_lines = np.append(in_beam, 0)[self.corridors.along_lines]
        return Light(lit, along_lines > 0, along_lines > 1, wrong, met)

    def rulebook(self) -> Rulebook:
        runs = zip(self.corridors.cells, self.corridors.line_of, strict=True)
        walls, neighbours = self.scenery.walls, self.board.neighbours
        return Rulebook(
            _FAULTS,
            _LACKS,
            beams=tuple(CountRule(tuple(cells), 0, 1, line) for cells, line in runs),
            to_light=tuple(self.corridors.white),
            numbers=tuple(
                CountRule(
                    tuple([c for c in neighbours[wall] if c not in walls]), number, number, wall
                )
                for wall, number in self.numbers
            ),
        )

    def status(self, position: Position) -> str:
        dark = self.playable & ~from_flags(self.light(position).lit)
        return counted(dark.bit_count(), "dark cell")

    def focus(self, cell: int, position: Position) -> Focus:
        """Show the corridors that a bulb on this cell would light, in place of whole lines."""
        lines = []
        for corridor in self.corridors.at[cell]:
            cells, least, most, index = self.checker.rules.beams[corridor]
            whole, bulbs = self.board.lines[index], sum(position.placed >> c & 1 for c in cells)
            stretch = whole if len(cells) == len(whole.cells) else Line(cells, whole.kind)
            lines.append((stretch, Tally(cells, bulbs, least, most)))
        numbered = cell in self.checker.numbers.owners
        return Focus(tuple(lines), self.board.neighbours[cell] if numbered else ())

    def evident(self, position: Position) -> int:
        return from_flags(self.light(position).lit) & ~position.placed

    def automatic_marks(self, position: Position) -> int:
        light, numbers = self.light(position), self.checker.numbers
        beside_met = np.zeros_like(light.lit)
        beside_met[numbers.spots_of(light.met[numbers.owners])] = True
        return from_flags(beside_met & ~light.lit)
