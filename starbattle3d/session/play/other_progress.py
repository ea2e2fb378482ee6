"""Decides whether one play of a puzzle only continues another, or the player has to choose."""

from starbattle3d.session.play.game import Play
from starbattle3d.solving import Position


def includes(whole: Position, part: Position) -> bool:
    return not (part.placed & ~whole.placed or part.crossed & ~whole.crossed)


def further(own: Play, other: Play) -> Play | None:
    """Return the play that continues the other one, or None if they went different ways."""
    pairs = (own, other), (other, own)
    if passed := [one for one, two in pairs if one.has_been_at(two.position, two.notes)]:
        return max(passed, key=lambda play: play.history_index)
    fuller = (a for a, b in pairs if includes(a.position, b.position) and b.notes <= a.notes)
    return next(fuller, None)
