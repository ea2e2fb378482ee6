"""The locked regions of a draft, the constellations that suit them, and why none may."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from starbattle3d.board.symmetry import Symmetry
from starbattle3d.editor.spec import FaultyDesignError
from starbattle3d.games.star_battle.constraints import star_model
from starbattle3d.games.star_battle.feasibility import star_total
from starbattle3d.games.star_battle.generator.stars.constellations import (
    find_pinned,
    scatter,
    with_symmetry,
)
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import Area, Model, Search
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, letters, listed

_PINNED_STARS = 3


class Locks:
    """Making one raises `FaultyDesignError` if no unique puzzle can have these locked regions."""

    def __init__(
        self, draft: StarBattle, locked: int, symmetry: Symmetry | None, budget: Budget
    ) -> None:
        self._draft, self._symmetry = draft, symmetry
        self._own = [unit for unit in draft.region_units if mask_of(unit.cells) & locked]
        self.regions = self._with_images(self._own)
        """The locked regions, and their images under the symmetry."""
        self.cells = mask_of(cell for unit in self.regions for cell in unit.cells)
        self.pockets = draft.board.pieces(members(draft.playable & ~self.cells))
        """The connected areas that the locked regions leave."""
        self._against_twins: list[list[int]] = []
        self._swappable = 0
        self._require_a_solution(budget)
        if self.stars(self.regions, 0, Random(0), budget) is None:
            raise self._fault(
                [unit for unit in self._own if mask_of(unit.cells) & self._swappable],
                "the stars of {} can always be placed in two ways, whatever the other regions are",
            )

    def images_of(self, unit: Unit) -> list[Unit]:
        """Return a region and each of its other images."""
        found = [unit]
        while self._symmetry:
            cells = tuple(sorted(self._symmetry.images[cell] for cell in found[-1].cells))
            if cells == unit.cells:
                break
            found.append(unit._replace(cells=cells))
        return found

    def stars(
        self, regions: Sequence[Unit], wanted: int, random: Random, budget: Budget
    ) -> int | None:
        """Find a constellation that suits these regions, with as much of `wanted` as will fit.

        No reshaping could remove a *twin*, a second solution that differs only within the locked
        regions. So a constellation with a twin is passed over, with all that would have the same.
        """
        board = self._draft.board
        model = self._model(regions, self.pockets)
        if model is None:
            return None
        with (
            Search(with_symmetry(model, self._symmetry), loose=True, budget=budget) as search,
            Search(star_model(board, self._draft.line_units, self.regions), loose=True) as twins,
        ):
            for clause in self._against_twins:
                search.require_any(clause)
            scatter(search, board, random)
            cells = board.free_cells
            pinned = members(wanted) + random.sample(cells, min(_PINNED_STARS, len(cells)))
            outside = members(self._draft.playable & ~self.cells)
            while (stars := find_pinned(search, pinned, budget)) is not None:
                same = [cell if stars >> cell & 1 else ~cell for cell in outside]
                moved = (twins.find(budget, [*same, ~s]) for s in members(stars & self.cells))
                if (twin := next(filter(None, moved), None)) is None:
                    return stars
                self._swappable |= twin ^ stars
                self._against_twins.append(self._against(stars, twin))
                search.require_any(self._against_twins[-1])
        return None

    def _against(self, stars: int, twin: int) -> list[int]:
        """The swap works in any constellation that has the stars to swap and none in its way."""
        gone, come = stars & ~twin, twin & ~stars
        near, lines = (
            self._draft.touching.near,
            self._draft.unit_masks[: len(self._draft.line_units)],
        )
        blockers = mask_of(other for cell in members(come) for other in near[cell]) & ~gone
        # A line that holds at most its number may be too full for the swap in other constellations.
        if any((line & gone).bit_count() != (line & come).bit_count() for line in lines):
            gone, blockers = stars, self._draft.playable & ~stars
        return [*(~cell for cell in members(gone)), *members(blockers)]

    def _with_images(self, own: list[Unit]) -> list[Unit]:
        source = {image: unit for unit in own for image in self.images_of(unit)}
        owner: dict[int, Unit] = {}
        for image in source:
            for cell in image.cells:
                if (other := owner.setdefault(cell, image)) != image:
                    raise self._fault(
                        [source[other], source[image]],
                        "with this symmetry, an image of {} would partly cover a kept region",
                    )
        return list(source)

    def _model(self, regions: Sequence[Unit], pockets: Sequence[Sequence[int]]) -> Model | None:
        """Each pocket needs a region at least. It is None if that plainly asks for too many."""
        draft, each = self._draft, self._draft.region_stars
        total = star_total(draft.board, draft.line_stars)
        needed = sum(unit.least for unit in regions)
        if total is not None and needed > total:
            return None
        at_least = [Unit(tuple(cells), each, max(each, len(cells))) for cells in pockets]
        return star_model(draft.board, draft.line_units, [*regions, *at_least])

    def _require_a_solution(self, budget: Budget) -> None:
        def fails(own: list[Unit], pockets: Sequence[Sequence[int]], symmetric: bool) -> bool:
            regions = self._with_images(own) if symmetric else own
            if (model := self._model(regions, pockets)) is None:
                return True
            model = with_symmetry(model, self._symmetry if symmetric else None)
            with Search(model, loose=True, budget=budget) as search:
                return search.find(budget) is None

        if not fails(self._own, self.pockets, True):
            return
        for symmetric in False, True:
            if fails(self._own, (), symmetric):
                culprits = list(self._own)
                for unit in self._own:
                    rest = [other for other in culprits if other != unit]
                    culprits = rest if fails(rest, (), symmetric) else culprits
                if not culprits:
                    raise self._fault([], "no constellation has this symmetry; try another axis")
                kind = "symmetric constellation" if symmetric else "constellation"
                raise self._fault(culprits, f"no {kind} gives the right number of stars to {{}}")
        pockets = list(self.pockets)
        for pocket in self.pockets:
            rest_of = [other for other in pockets if other != pocket]
            pockets = rest_of if fails(self._own, rest_of, True) else pockets
        inside = tuple(cell for pocket in pockets for cell in pocket)
        beside = {other for cell in inside for other in self._draft.board.neighbours[cell]}
        walls = [u for u in self._own if any(beside & {*i.cells} for i in self.images_of(u))]
        stars = counted(self._draft.region_stars, "star")
        text = f"{{}} shut{'s' * (len(walls) == 1)} in {counted(len(inside), 'cell')}, where there "
        raise self._fault(walls, f"{text}is no room for a region of {stars}", Area(inside, "other"))

    def _fault(self, units: Sequence[Unit], text: str, *more: Area) -> FaultyDesignError:
        numbers = sorted({self._draft.region_units.index(unit) for unit in units})
        areas = [Area(self._draft.regions[n], name=f"region {letters(n)}") for n in numbers]
        labels = listed(list(map(letters, numbers))) if numbers else ""
        names = f"region{'s' * (len(numbers) > 1)} {labels}" if numbers else "the board"
        return FaultyDesignError(text.format(names), (*areas, *more))

    def as_puzzle(self) -> StarBattle:
        """Return the draft with only the locked regions and their images."""
        regions = tuple(unit.cells for unit in self.regions)
        macros = tuple((unit.cells[0], unit.most) for unit in self.regions)
        return replace(self._draft, regions=regions, macros=macros)
