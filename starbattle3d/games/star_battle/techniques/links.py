"""The links of a chain in Star Battle: the easy techniques, each on one line or region."""

from collections.abc import Iterable, Sequence

from starbattle3d.games.star_battle.analysis.packing import MOST_STARS, NOTHING
from starbattle3d.games.star_battle.techniques.phrases import more_stars, stars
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
        its = "its last star" if unit.need == 1 else f"its {stars(unit.need)}"
        if unit.need == self._least[unit.unit] == 1:
            its = "its star"
        if link.other is not None:
            other = table.name(link.other)
            text = f"{name} must put {its} in {other}, which rules out the rest of {other}"
            return ProofPage(text, areas + table.areas("other", link.other))
        ringed = "the ringed cell" + "s" * ((link.place | link.cross).bit_count() > 1)
        if link.technique == "last cells":
            return ProofPage(f"{name} has only {ringed} left for {its}", areas, link.place)
        if link.technique == "clump cover":
            covers = self._packing.covers(unit.cells, unit.need)
            clumps = max(covers, key=lambda split: sum(c.bit_count() == 1 for c in split))
            text = (
                f"{name} has only {counted(len(clumps), 'clump')} left for {its}, "
                f"so it must use {ringed}"
            )
            return ProofPage(text, areas + group_areas(*clumps), link.place, groups_are=CLUMPS)
        rule = "it rules" if unit.need == 1 else "they rule"
        text = f"wherever {name} puts {its}, {rule} out {ringed}"
        return ProofPage(text, areas, link.cross)

    def tell_fault(self, subject: int, position: Position) -> ProofPage:
        table, unit = self._table, self._left(subject, position)
        name, areas = table.name(subject), table.areas("subject", subject)
        if unit.allowance < 0:
            return ProofPage(f"{name} has too many stars", areas)
        needs = f"{name} needs {more_stars(unit.need)}"
        if self._packing.arrangement(unit.cells, unit.need) is not None:
            outers = (self._left(other, position) for other in self.subjects(unit.cells))
            outer = next(o for o in outers if not unit.cells & ~o.cells and o.allowance < unit.need)
            text = f"{needs} inside {table.name(outer.unit)}, which can take only {outer.allowance}"
            return ProofPage(text, areas + table.areas("other", outer.unit))
        clumps = self._packing.fewest_clumps(unit.cells, unit.need - 1) if unit.cells else ()
        if unit.cells.bit_count() < unit.need:
            left = unit.cells.bit_count()
            has, clumps = f"only {counted(left, 'open cell')}" if left else "no open cell", ()
        else:
            has = f"only {counted(len(clumps), 'clump')}" if clumps else "no room for them"
        text = f"{needs}, and has {has} left"
        return ProofPage(text, areas + group_areas(*clumps), groups_are=CLUMPS)

    def describe(self, spot: int, filled: bool) -> str:
        return f"the ringed cell {'is a' if filled else 'holds no'} star"

    def _left(self, unit: int, position: Position) -> Open:
        return self._table.state(position).units[unit]
