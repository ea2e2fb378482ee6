"""Two kinds of count that are common enough to have names, and quick to find without a solver."""

from collections.abc import Iterable, Iterator, Sequence

from starbattle3d.games.star_battle.analysis.families import bands
from starbattle3d.games.star_battle.techniques import counts
from starbattle3d.games.star_battle.techniques.table import Open, Table
from starbattle3d.solving import Position, SolveStep
from starbattle3d.solving.counting.counts import Term, checked_count
from starbattle3d.support.budget import paced

_WIDEST_BAND = 4
_MOST_EFFORT = 6.0


def squeeze(table: Table, position: Position) -> Iterator[SolveStep]:
    """Lines side by side, or two regions, are covered by as many clumps as they need stars."""
    state, packing = table.state(position), table.packing
    wanting = [state.units[index] for index in table.regions if state.units[index].need > 0]
    pairs: list[tuple[int, ...]] = []
    for place, one in enumerate(paced(wanting), 1):
        near = packing.around(one.cells)
        pairs += [(one.unit, other.unit) for other in wanting[place:] if near & other.cells]
    runs = [band for band in bands(table.board) if 1 < len(band) <= _WIDEST_BAND]
    for units in paced(sorted(runs + pairs, key=len)):
        parts = [state.units[index] for index in units]
        if any(part.need <= 0 for part in parts):
            continue
        for clumps in packing.covers(_cells(parts), sum(part.need for part in parts)):
            place, cross = packing.one_in_each(clumps)
            if place or cross & state.open:
                yield from _step("squeeze", table, position, parts, [], clumps)
                continue
            for other in state.units:
                inside = [clump for clump in clumps if not clump & ~other.cells]
                if inside and len(inside) == other.allowance and other.cells != sum(inside):
                    rest = [clump for clump in clumps if clump not in inside]
                    yield from _step("squeeze", table, position, parts, [other], rest)


def composite_units(table: Table, position: Position) -> Iterator[SolveStep]:
    """Regions are counted against lines side by side, and clumps cover the cells left over."""
    state, packing = table.state(position), table.packing
    for band in paced(bands(table.board)):
        lines = [state.units[line] for line in band]
        if len(band) > _WIDEST_BAND or not all(line.cells for line in lines):
            continue
        cells = _cells(lines)
        met = [state.units[index] for index in table.regions if state.units[index].cells & cells]
        inside = [region for region in met if not region.cells & ~cells]
        for needs, supplies in (lines, inside), (met, lines):
            left = sum(u.need for u in needs) - sum(u.allowance for u in supplies)
            effort = len(needs) + len(supplies) + counts.CLUMP_EFFORT * left
            if supplies and left > 0 and effort <= _MOST_EFFORT and min(u.need for u in needs) > 0:
                for clumps in packing.covers(_cells(needs) & ~_cells(supplies), left):
                    yield from _step("composite unit", table, position, needs, supplies, clumps)


def _cells(units: Iterable[Open]) -> int:
    """The open cells of units that do not overlap."""
    return sum(unit.cells for unit in units)


def _step(
    name: str,
    table: Table,
    position: Position,
    needs: Sequence[Open],
    supplies: Sequence[Open],
    clumps: Sequence[int],
) -> Iterator[SolveStep]:
    limits = (
        *map(counts.need_of, needs),
        *map(counts.room_of, supplies),
        *map(counts.clump_limit, clumps),
    )
    if count := checked_count(map(Term, limits)):
        step = counts.count_step(table, count, position, name)
        if step.place or step.cross:
            yield step
