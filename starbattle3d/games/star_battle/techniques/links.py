"""The links of a chain in Star Battle: the easy techniques, each on one line or region."""

from collections.abc import Iterable, Sequence

from starbattle3d.games.star_battle.analysis.packing import MOST_STARS, NOTHING
from starbattle3d.games.star_battle.techniques.phrases import stars
from starbattle3d.games.star_battle.techniques.table import Open, Table, group_areas
from starbattle3d.solving import Link, Position, ProofPage
from starbattle3d.solving.steps import CLUMPS
from starbattle3d.support.bits import members
from starbattle3d.support.wording import counted


class StarLinks:
    """A subject is a unit."""

    def __init__(self, table: Table) -> None:
        self._table, self._packing, self._masks = table, table.packing, table.masks
        self._least = [unit.least for unit in table.units]
        self._most = [unit.most for unit in table.units]

    def plain_marks(self, new: int, placed: int) -> int:
        marks, masks = 0, self._masks
        for cell in members(new):
            marks |= self._packing.touch[cell]
            for unit in self._table.units_at[cell]:
                if (masks[unit] & placed).bit_count() >= self._most[unit]:
                    marks |= masks[unit]
        return marks & self._table.free

    def subjects(self, changed: int) -> Iterable[int]:
        return [unit for unit, mask in enumerate(self._masks) if mask & changed]

    def basis(self, subject: int) -> int:
        return self._masks[subject]

    def links(self, subject: int, position: Position) -> Sequence[Link] | None:
        placed, crossed = position
        masks, packing = self._masks, self._packing
        held = (masks[subject] & placed).bit_count()
        need = self._least[subject] - held
        if need <= 0 or need > MOST_STARS:
            return None if held > self._most[subject] else ()
        open_ = self._table.free & ~(placed | crossed)
        cells = masks[subject] & open_
        if packing.arrangement(cells, need) is None:
            return None
        found = []
        if (agreed := packing.plain_agreement(cells, need)) is not NOTHING:
            if agreed.place:
                technique = "last cells" if cells == agreed.place else "clump cover"
                found.append(Link(subject, technique, agreed.place, 0))
            if cross := agreed.cross & open_ & ~packing.around(agreed.place):
                found.append(Link(subject, "crowding", 0, cross))
        for outer in self._table.units_at[cells.bit_length() - 1]:
            if outer != subject and not cells & ~masks[outer]:
                allowance = self._most[outer] - (masks[outer] & placed).bit_count()
                if allowance < need:
                    return None
                if allowance == need and (cross := masks[outer] & open_ & ~cells):
                    found.append(Link(subject, "confinement", 0, cross, outer))
        return found

    def tell(self, link: Link, position: Position) -> ProofPage:
        table, unit = self._table, self._left(link.subject, position)
        name, areas = table.name(unit.unit), table.areas("subject", unit.unit)
        forces = f"forces {name}'s {self._wanted(unit)}"
        if link.other is not None:
            text = f"{forces} into {table.name(link.other)}"
            return ProofPage(text, areas + table.areas("other", link.other))
        if link.technique == "last cells":
            return ProofPage(f"{forces} onto its only open cell{'s' * (unit.need > 1)}", areas)
        if link.technique == "clump cover":
            covers = self._packing.covers(unit.cells, unit.need)
            clumps = max(covers, key=lambda split: sum(c.bit_count() == 1 for c in split))
            if not all(1 << cell in clumps for cell in members(link.place)):
                # Each of the stars is shown by another way to draw the clumps.
                forced = stars(link.place.bit_count())
                text = f"forces {forced} onto cells that {name} cannot do without"
                return ProofPage(text, areas, link.place)
            lone = "the cell" if link.place.bit_count() == 1 else "each cell"
            text = f"{forces} into {len(clumps)} clumps, with a star on {lone} that stands alone"
            return ProofPage(text, areas + group_areas(*clumps), link.place, groups_are=CLUMPS)
        cells = counted(link.cross.bit_count(), "more cell")
        text = f"rules out {cells}, where a star would leave {name} too little room"
        return ProofPage(text, areas, link.cross)

    def tell_fault(self, subject: int, position: Position) -> ProofPage:
        table, unit = self._table, self._left(subject, position)
        name, areas = table.name(subject), table.areas("subject", subject)
        if unit.allowance < 0:
            return ProofPage(f"gives {name} too many stars", areas)
        if self._packing.arrangement(unit.cells, unit.need) is not None:
            outers = (self._left(other, position) for other in self.subjects(unit.cells))
            outer = next(o for o in outers if not unit.cells & ~o.cells and o.allowance < unit.need)
            text = f"overfills {table.name(outer.unit)} with {name}'s {self._wanted(unit)}"
            return ProofPage(text, areas + table.areas("other", outer.unit))
        clumps: tuple[int, ...] = ()
        if unit.cells.bit_count() < unit.need:
            has = "too few cells" if unit.cells else "no cell"
        else:
            clumps = self._packing.fewest_clumps(unit.cells, unit.need - 1)
            has = f"only {counted(len(clumps), 'clump')}" if clumps else "too little room"
        text = f"leaves {name} {has} for its {self._wanted(unit)}"
        return ProofPage(text, areas + group_areas(*clumps), groups_are=CLUMPS)

    def _wanted(self, unit: Open) -> str:
        """Such as "star", "2 stars" or "last star"."""
        last = "last " * (unit.need < self._least[unit.unit])
        return last + ("star" if unit.need == 1 else stars(unit.need))

    def describe(self, spot: int, filled: bool) -> str:
        return f"the ringed cell {'is a' if filled else 'holds no'} star"

    def _left(self, unit: int, position: Position) -> Open:
        return self._table.state(position).units[unit]
