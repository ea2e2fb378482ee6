"""Akari's steps in words."""

from starbattle3d.solving import Area, Explanation
from starbattle3d.support.bits import members
from starbattle3d.support.wording import counted, these


def _at(cell: int, *groups: int) -> tuple[Area, ...]:
    return Area((cell,)), *(Area(tuple(members(group)), "group") for group in groups)


def _no_bulb(cells: int) -> str:
    return f"{these(cells)} cannot hold a bulb"


def _bulbs(cells: int) -> str:
    return f"{these(cells)} {'holds a bulb' if cells.bit_count() == 1 else 'hold bulbs'}"


def light(bulb: int, cross: int) -> Explanation:
    return Explanation(
        "No bulb may stand in the ringed bulb's light.", f"So {_no_bulb(cross)}.", spots=1 << bulb
    )


def number(wall: int, value: int, cells: int, need: int) -> Explanation:
    if need:
        reason = (
            f"The outlined {value} needs {counted(need, 'more bulb')}, and has only "
            f"{counted(need, 'open cell')} beside it."
        )
        return Explanation(reason, f"So {_bulbs(cells)}.", _at(wall))
    has = "allows no bulb beside it" if value == 0 else "has all its bulbs"
    return Explanation(f"The outlined {value} {has}.", f"So {_no_bulb(cells)}.", _at(wall))


def only_lighter(cell: int, seen: int) -> Explanation:
    return Explanation(
        "The outlined cell is dark. Which cell, perhaps itself, can still light it?",
        "Only this one, so it holds a bulb.",
        _at(cell, seen),
    )


def starved_number(wall: int, value: int, cells: int, need: int, cross: int) -> Explanation:
    return Explanation(
        f"The outlined {value} needs {counted(need, 'more bulb')} on its {cells.bit_count()} open "
        "cells. A bulb elsewhere must not shine on too many of them.",
        f"That would leave it short, so {_no_bulb(cross)}.",
        _at(wall, cells),
    )


def starved_cell(cell: int, lighters: int, cross: int) -> Explanation:
    return Explanation(
        f"The outlined cell is dark, and only {counted(lighters.bit_count(), 'cell')} can light "
        "it. Look for a bulb that would shine on them all, but not on it.",
        f"It would stay dark for good, so {_no_bulb(cross)}.",
        _at(cell, lighters),
    )


def shared(
    claimant: int,
    wall: int,
    own: int | None,
    other: int,
    common: int,
    allowance: int,
    place: int,
    cross: int,
) -> Explanation:
    claim = (
        "The dark cell can be lit only from"
        if own is None
        else f"The {own} must have {counted(allowance, 'bulb')} on"
    )
    results = [f"{_bulbs(place)}"] * bool(place)
    if cross:
        results.append(f"the {other}'s other cells hold none" if place else _no_bulb(cross))
    return Explanation(
        f"{claim} the cells that it shares with the {other}.",
        f"That is all that the {other} can take, so {', and '.join(results)}.",
        (*_at(claimant, common), Area((wall,), "other")),
    )


def broken_number(wall: int, value: int, exceeded: bool) -> Explanation:
    fault = "has too many bulbs" if exceeded else "cannot get enough bulbs"
    return Explanation(f"Then the outlined {value} {fault}.", "", _at(wall))


def left_dark(cell: int) -> Explanation:
    return Explanation("Then nothing can light the outlined cell.", "", _at(cell))


def clash(bulbs: int) -> Explanation:
    return Explanation("Then two bulbs shine on each other.", "", spots=bulbs)
