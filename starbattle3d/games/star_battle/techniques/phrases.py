"""Pieces of the sentences that explain steps."""

from starbattle3d.support.wording import counted, these


def stars(number: int) -> str:
    return counted(number, "star")


def more_stars(number: int) -> str:
    return counted(number, "more star")


def outcome(place: int, cross: int) -> str:
    """Such as "this cell is a star"."""
    if place and cross:
        return f"{outcome(place, 0)}, and {counted(cross.bit_count(), 'other')} cannot be"
    if place:
        return f"{these(place)} {'is a star' if place.bit_count() == 1 else 'are stars'}"
    return f"{these(cross)} cannot hold a star"
