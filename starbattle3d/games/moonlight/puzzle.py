"""A Moonlight puzzle, its rules, and what clicks do in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec

from starbattle3d.errors import InputError
from starbattle3d.games.moonlight.sky import (
    BLOCKED_CELLS,
    CLOUD,
    STAR,
    Ray,
    forward_sides,
    rays_along,
)
from starbattle3d.games.moonlight.tutorial import tutorial
from starbattle3d.games.puzzle import Click, Puzzle
from starbattle3d.games.rules.auto_moves import Assists
from starbattle3d.games.rules.light_paths import path_details
from starbattle3d.games.rules.rulebook import CountRule, Rulebook, SightRule
from starbattle3d.games.scenery import Focus, Scenery, Tally
from starbattle3d.games.tutorial import TutorialPage
from starbattle3d.solving import Ladder, Position
from starbattle3d.support.bits import mask_of, members

_FAULTS = {
    "lines": ("line", "with too many stars or clouds"),
    "sights": ("moon", "lit wrongly"),
    "shared": ("cell", "with both a star and a cloud"),
    "starved_lines": ("line", "that can no longer get a star or a cloud"),
}
_LACKS = {"lines": ("line", "short of a star or a cloud")}


class MoonlightClues(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    moons: tuple[tuple[int, int], ...]
    stars: tuple[int, ...] = ()
    clouds: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Moonlight(Puzzle):
    game = "moonlight"
    clues_type = MoonlightClues
    pieces = ("stars", "clouds")
    symbols = ("sun", "cloud")
    # The buttons run along the bottom, which leaves the middle to lines and the top to badges.
    button_places = (-0.52, -0.52), (0.52, -0.52)
    # A button that was removed by mistake is easy to miss.
    hints_show_mistakes = True
    keys = (("1 / 2", "switch its small buttons"),)
    controls = (
        ("Click", "set or remove a star"),
        ("Right click", "set or remove a cloud"),
        ("Middle click", "empty the cell"),
        ("Small buttons", "right click removes, click restores"),
        ("Right drag", "sweep small buttons"),
    )

    moons: tuple[tuple[int, int], ...]
    """Each moon's cell, and a mask of its lit sides. On a grid, 1 is the top and 2 the right."""
    stars: tuple[int, ...] = ()
    clouds: tuple[int, ...] = ()
    """`stars` and `clouds` are the cells whose pieces are given at the start."""

    def __post_init__(self) -> None:
        forward_sides(self.board)
        cells = [*(cell for cell, _ in self.moons), *self.stars, *self.clouds, *self.board.blocked]
        self.board.check_cells(cells, "a clue")
        if len(set(cells)) < len(cells):
            raise InputError("two clues are on one cell, or one is on a blocked cell")
        for cell, sides in self.moons:
            if not 0 <= sides < 16:
                raise InputError(f"the moon on cell {cell} must be from 0 to 15, not {sides}")
        for name in "moons", "stars", "clouds":
            object.__setattr__(self, name, tuple(sorted(getattr(self, name))))

    def details(self) -> dict[str, Any]:
        return {
            "lines": [path_details(line, 1, 1) for line in self.board.lines],
            "moons": [{"cell": cell, "lit": lit} for cell, lit in self.scenery.moons],
            "given": self.cells_by_piece(0),
        }

    @cached_property
    def rays(self) -> dict[Ray, bool]:
        """The ray from each side of each moon, mapped to whether that side is lit."""
        moons, lines = dict(self.moons), range(len(self.board.lines))
        rays = (ray for line in lines for ray in rays_along(self.board, line, moons))
        return {ray: bool(moons[ray.moon] >> ray.side & 1) for ray in rays}

    def ladder(self) -> Ladder:
        from starbattle3d.games.moonlight.techniques import MoonlightTechniques

        return MoonlightTechniques(self.board, self.rays, self.playable, self.scenery.given).ladder

    @cached_property
    def goal(self) -> str:
        kinds = " and ".join(dict.fromkeys(line.kind for line in self.board.lines))
        return f"One star and one cloud in each {kinds}"

    @property
    def rules(self) -> str:
        return (
            "Stars are discs, and clouds are squares. A moon's side is lit (pale) exactly when the "
            "first thing in that direction is a star. Clouds and moons block light."
        ) + f" {BLOCKED_CELLS}" * bool(self.board.blocked)

    def tutorial(self) -> Iterator[TutorialPage]:
        free = members(self.playable >> len(self.board))
        return tutorial(self.board, self.rays, free, self.goal)

    @cached_property
    def scenery(self) -> Scenery:
        return Scenery(
            walls=self.board.blocked,
            moons=tuple(
                (cell, tuple(bool(sides >> s & 1) for s in range(4))) for cell, sides in self.moons
            ),
            given=mask_of(self.stars) | mask_of(self.clouds) << len(self.board),
            # A plain dark cell would pass for a cloud, or for empty night sky.
            bricked=True,
        )

    def rulebook(self) -> Rulebook:
        size = len(self.board)
        return Rulebook(
            _FAULTS,
            _LACKS,
            lines=tuple(
                CountRule(tuple(piece * size + cell for cell in line.cells), 1, 1, index)
                for index, line in enumerate(self.board.lines)
                for piece in (STAR, CLOUD)
            ),
            sights=tuple(SightRule(r.moon, r.cells, lit, r.line) for r, lit in self.rays.items()),
            totals=(len(self.board.lines) // 2,) * 2,
        )

    def focus(self, cell: int, position: Position) -> Focus:
        """Show the lines through the cell, each with its star and cloud counted together."""
        lines, held = [], position.placed | self.scenery.given
        for index in self.board.lines_through[cell]:
            line, masks = self.board.lines[index], self._strip_masks[2 * index : 2 * index + 2]
            lines.append((line, Tally(line.cells, (sum(masks) & held).bit_count(), 2, 2)))
        return Focus(tuple(lines))

    def automatic_marks(self, position: Position) -> int:
        """Return no marks, because `follow_on` makes real crosses on the ruled-out spots."""
        return 0

    def evident(self, position: Position) -> int:
        """Return the other spot of each filled cell, whose button the piece hides."""
        clouds, stars = divmod(position.placed | self.scenery.given, 1 << len(self.board))
        return (clouds | stars << len(self.board)) & self.playable & ~position.placed

    def change_cell(
        self, position: Position, cell: int, click: Click, button: int | None
    ) -> Position:
        size = len(self.board)
        both = (1 << cell | 1 << size + cell) & self.playable
        held = position.placed & both
        if button is not None and not held and click != "middle":
            bit = 1 << button * size + cell & both
            return position._replace(crossed=position.crossed & ~bit | bit * (click == "secondary"))
        spots = {"primary": 1 << cell, "secondary": 1 << size + cell, "middle": 0}
        wanted = spots[click] & both & ~held
        return Position(position.placed & ~both | wanted, position.crossed & ~wanted)

    @cached_property
    def assists(self) -> Assists:
        size, strips = len(self.board), self._strip_masks
        return Assists(
            self.playable,
            self.scenery.given,
            exclusive=(*strips, *(1 << cell | 1 << size + cell for cell in range(size))),
            needed=strips,
        )

    @cached_property
    def _strip_masks(self) -> tuple[int, ...]:
        """The mask at 2l + p holds the spots of line l for piece p."""
        return tuple(mask_of(count.spots) for count in self.checker.rules.lines)
