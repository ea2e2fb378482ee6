"""The links of a chain in Akari: what one number, or one dark cell, forces."""

from collections.abc import Iterable, Mapping, Sequence

from starbattle3d.games.akari.sentences import LIGHTERS, dark_area, group_area, number_area
from starbattle3d.solving import Area, Link, Position, ProofPage
from starbattle3d.support.bits import members
from starbattle3d.support.wording import counted


class AkariLinks:
    """A subject is a numbered wall or a white cell. The generator may change `numbers`."""

    def __init__(
        self,
        sight: Sequence[int],
        beside: Mapping[int, int],
        walls_at: Sequence[int],
        numbers: Mapping[int, int],
    ) -> None:
        self._sight, self._beside, self._walls_at, self._numbers = sight, beside, walls_at, numbers

    def plain_marks(self, new: int, placed: int) -> int:
        marks = 0
        for cell in members(new):
            marks |= self._sight[cell]
            for wall in members(self._walls_at[cell]):
                if (self._beside[wall] & placed).bit_count() == self._numbers.get(wall):
                    marks |= self._beside[wall]
        return marks

    def subjects(self, changed: int) -> Iterable[int]:
        found = 0
        for cell in members(changed):
            found |= self._sight[cell] | self._walls_at[cell]
        return members(found)

    def basis(self, subject: int) -> int:
        return self._beside.get(subject) or self._sight[subject]

    def links(self, subject: int, position: Position) -> Sequence[Link] | None:
        placed, crossed = position
        if seen := self._sight[subject]:
            if bulbs := seen & placed:
                return None if bulbs & bulbs - 1 and bulbs >> subject & 1 else ()
            cells, need, names = seen & ~crossed, 1, ("only lighter", "starved cell")
        elif subject in self._numbers:
            cells, need = self._left(subject, position)
            names = "number", "starved number"
        else:
            return ()
        spare = cells.bit_count() - need
        if need < 0 or spare < 0:
            return None
        if need == 0:
            return ()
        if spare == 0:
            return [Link(subject, names[0], cells, 0)]
        cross = starving(self._sight, cells, spare, ~(placed | crossed)) if spare < 3 else 0
        return [Link(subject, names[1], 0, cross)] if cross else ()

    def tell(self, link: Link, position: Position) -> ProofPage:
        spots, subject = link.place | link.cross, link.subject
        rules_out = f"rules out {counted(spots.bit_count(), 'more cell')}, where a bulb would"
        if subject in self._numbers:
            value = self._numbers[subject]
            bulbs = "a bulb onto the last open cell"
            if spots.bit_count() > 1:
                bulbs = f"bulbs onto the last {spots.bit_count()} open cells"
            text = (
                f"forces {bulbs} beside the outlined {value}"
                if link.place
                else f"{rules_out} leave the outlined {value} too few cells"
            )
            return ProofPage(text, (number_area(subject, value),), link.cross)
        if link.place:
            text = "forces a bulb onto the last cell that can light the outlined cell"
            return ProofPage(text, (dark_area(subject),))
        lighters = group_area(self._sight[subject] & ~position.crossed, LIGHTERS)
        text = f"{rules_out} leave no way to light the outlined cell"
        return ProofPage(text, (dark_area(subject), lighters), spots)

    def tell_fault(self, subject: int, position: Position) -> ProofPage:
        """It may share a page with a link, whose subject is outlined, so its own is dashed."""
        if subject in self._numbers:
            value, need = self._numbers[subject], self._left(subject, position)[1]
            text = f"leaves the dashed {value} too few cells for its bulbs"
            text = f"gives the dashed {value} too many bulbs" if need < 0 else text
            return ProofPage(text, (number_area(subject, value, "other"),))
        if self._sight[subject] & position.placed:
            area = Area((subject,), "other", "the lit bulb")
            return ProofPage("makes another bulb shine on the dashed one", (area,))
        area = Area((subject,), "other", "the cell left dark")
        return ProofPage("leaves nothing to light the dashed cell", (area,))

    def describe(self, spot: int, filled: bool) -> str:
        return f"the ringed cell holds {'a' if filled else 'no'} bulb"

    def _left(self, wall: int, position: Position) -> tuple[int, int]:
        """A number's open cells, and the bulbs that it still needs."""
        beside = self._beside[wall]
        need = self._numbers[wall] - (beside & position.placed).bit_count()
        return beside & ~(position.placed | position.crossed), need


def starving(sight: Sequence[int], cells: int, spare: int, open_: int) -> int:
    """The open cells whose bulb would rule out more of these cells than can be spared."""
    # seeing[k]: the cells that see k or more of them.
    seeing = [open_] + [0] * (spare + 2)
    for cell in members(cells):
        for k in range(spare + 2, 0, -1):
            seeing[k] |= seeing[k - 1] & sight[cell]
    return seeing[spare + 1] & ~cells | seeing[spare + 2] & cells
