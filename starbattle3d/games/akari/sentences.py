"""The pages that explain Akari's steps."""

from starbattle3d.solving import Area, Position, Proof, ProofPage
from starbattle3d.solving.counting import pages as count_pages
from starbattle3d.solving.steps import MOST_WAYS, Role, Way
from starbattle3d.support.bits import members
from starbattle3d.support.wording import any_ringed, counted, these

LIGHTERS = "the cells that can light it"
TERMS = {
    "open cell": "An open cell is one that may still hold a bulb.",
    "dark cell": "A dark cell is one that no bulb lights yet.",
    "corridor": "A corridor is a run of cells between walls, so it holds one bulb at most.",
    "lighter": "A dark cell's only lighter is the last cell whose bulb could light it.",
    "starved": "A number or a cell is starved if it can no longer get its bulbs.",
    **count_pages.TERMS,
}


def conclusion(place: int, cross: int) -> str:
    holds = f"{these(place)} {'holds a bulb' if place.bit_count() == 1 else 'hold bulbs'}"
    if place and cross:
        return f"So {holds}, and {counted(cross.bit_count(), 'other')} cannot hold one."
    return f"So {holds}." if place else f"So {these(cross)} cannot hold a bulb."


def _so(place: int, cross: int, *pages: ProofPage) -> Proof:
    return Proof(pages, ProofPage(conclusion(place, cross), pages[0].areas))


def number_area(wall: int, value: int, role: Role = "subject") -> Area:
    # With the number last, the name would be written on the wall as a label.
    return Area((wall,), role, f"the {value} in question")


def dark_area(cell: int) -> Area:
    return Area((cell,), "subject", "the dark cell")


def group_area(cells: int, name: str) -> Area:
    return Area(tuple(members(cells)), "group", name)


def light(bulb: int, cross: int) -> Proof:
    return _so(0, cross, ProofPage("No bulb may stand in the ringed bulb's light.", (), 1 << bulb))


def number(wall: int, value: int, cells: int, need: int) -> Proof:
    if need:
        has = f"needs {counted(need, 'more bulb')}, and has only {counted(need, 'open cell')}"
    else:
        has = "allows no bulb" if value == 0 else "has all its bulbs"
    page = ProofPage(f"The outlined {value} {has} beside it.", (number_area(wall, value),))
    return _so(cells, 0, page) if need else _so(0, cells, page)


def only_lighter(cell: int, seen: int, lighter: int) -> Proof:
    areas = dark_area(cell), group_area(seen, "the cells in its sight")
    return _so(
        lighter,
        0,
        ProofPage("The outlined dark cell must be lit from a cell in its sight.", areas),
        ProofPage("The ringed cell is the only open cell among those.", areas, lighter),
    )


def starved_number(wall: int, value: int, cells: int, need: int, blocked: dict[int, int]) -> Proof:
    """`blocked` gives each cell that is ruled out, and the number's cells that its bulb lights."""
    areas = number_area(wall, value), group_area(cells, "its open cells")
    wants = f"needs {counted(need, 'more bulb')} on its {counted(cells.bit_count(), 'open cell')}"
    cross = sum(1 << cell for cell in blocked)
    tries = [Position(1 << cell, lit & ~(1 << cell)) for cell, lit in blocked.items()]
    text = f"A bulb on {any_ringed(cross)} would shine on so many that the {value} falls short."
    harm = ProofPage(text, areas, cross)
    if tries[1:]:
        harm = harm._replace(ways=tuple(Way(tried, fails=True) for tried in tries[:MOST_WAYS]))
    else:
        harm = harm._replace(tried=tries[0])
    return _so(0, cross, ProofPage(f"The outlined {value} {wants}.", areas), harm)


def starved_cell(cell: int, lighters: int, cross: int) -> Proof:
    areas = dark_area(cell), group_area(lighters, LIGHTERS)
    has = f"Only {counted(lighters.bit_count(), 'open cell')} can light the outlined dark cell."
    harm = f"A bulb on {any_ringed(cross)} would shine on each of those, but not on the dark cell."
    return _so(0, cross, ProofPage(has, areas), ProofPage(harm, areas, cross))


def shared(
    claimant: int,
    wall: int,
    own: int | None,
    other: int,
    common: int,
    allowance: int,
    place: int,
    cross: int,
) -> Proof:
    """The claimant is a number, whose value is `own`, or else a dark cell."""
    first = dark_area(claimant) if own is None else number_area(claimant, own)
    areas = (
        first,
        number_area(wall, other, "other"),
        group_area(common, "the cells that they share"),
    )
    takes = f"The dashed {other} can take only {counted(allowance, 'more bulb')}."
    name = "the outlined dark cell" if own is None else f"the outlined {own}"
    if place:
        wants = counted(allowance + place.bit_count(), "more bulb")
        claim = (
            f"As {name} needs {wants}, it must take {allowance} from the shared cells "
            "and use all its other open cells."
        )
    else:
        claim = f"All the open cells that can serve {name} are shared, and it needs {allowance}."
    pages = [ProofPage(takes, areas[1:2]), ProofPage(claim, areas, place)]
    last = conclusion(place, cross)
    if cross:
        last = f"{last[:-1]}, as the shared cells complete the dashed {other}."
    return Proof(tuple(pages), ProofPage(last, areas), groups=((common, allowance),))


def broken_number(wall: int, value: int, exceeded: bool) -> Proof:
    fault = "has too many bulbs" if exceeded else "cannot get enough bulbs"
    return Proof((ProofPage(f"Then the outlined {value} {fault}.", (number_area(wall, value),)),))


def left_dark(cell: int) -> Proof:
    return Proof((ProofPage("Then nothing can light the outlined cell.", (dark_area(cell),)),))


def clash(bulbs: int) -> Proof:
    return Proof((ProofPage("Then the ringed bulbs shine on each other.", spots=bulbs),))
