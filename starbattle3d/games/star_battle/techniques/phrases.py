"""Pieces of the sentences that explain steps."""

from starbattle3d.solving.counting import pages
from starbattle3d.support.wording import counted, these

TERMS = {
    "open cell": "An open cell is one that may still hold a star.",
    "clump": "A clump is a set of cells that all touch one another, so it holds one star at most.",
    "unit": "A unit is a line or a region.",
    "crowding": "Crowding is when a star would leave a line or region too few cells.",
    "confinement": "Confinement is when one line or region must put its stars inside another.",
    "placements": "Placements are the ways in which a line or region can take its stars.",
    "squeeze": "A squeeze covers several lines or regions with as many clumps as they need stars.",
    "composite": "A composite unit is what is left over when regions are counted against lines.",
    **pages.TERMS,
}
SHAPELESS_TERMS = TERMS | {
    "unit": "A unit is a line.",
    "crowding": "Crowding is when a star would leave a line too few cells.",
    "confinement": "Confinement is when one line must put its stars inside another.",
    "placements": "Placements are the ways in which a line can take its stars.",
    "squeeze": "A squeeze covers several lines with as many clumps as they need stars.",
}
del SHAPELESS_TERMS["composite"]


def stars(number: int) -> str:
    return counted(number, "star")


def more_stars(number: int) -> str:
    return counted(number, "more star")


def only_ways(ways: int, need: int) -> str:
    there = "is only one way" if ways == 1 else f"are only {ways} ways"
    return f"There {there} to place {'it' if need == 1 else 'them'}"


def effect(place: int, cross: int) -> str:
    """What a way does to the cells that a step decides."""
    several = (place | cross).bit_count() > 1
    return f"{'uses' if place else 'rules out'} the ringed cell{'s' * several}"


def outcome(place: int, cross: int) -> str:
    """Such as "this cell is a star"."""
    if place and cross:
        return f"{outcome(place, 0)}, and {counted(cross.bit_count(), 'other')} cannot hold one"
    if place:
        return f"{these(place)} {'is a star' if place.bit_count() == 1 else 'are stars'}"
    return f"{these(cross)} cannot hold a star"
