"""The moves that a game makes for the player. The web page's `assists.js` reads the same data."""

from dataclasses import dataclass

from starbattle3d.solving import Position


@dataclass(frozen=True)
class Assists:
    """Groups of spots, as masks, that cause automatic moves. Without groups there are none."""

    playable: int = 0
    given: int = 0
    exclusive: tuple[int, ...] = ()
    """A piece in one of these groups crosses out the other spots of that group."""
    needed: tuple[int, ...] = ()
    """When one of these groups has no piece and only one open spot, that spot is filled."""

    def ruled_out(self, placed: int) -> int:
        return _groups_meeting(self.exclusive, placed | self.given)

    def freed(self, before: Position, after: Position) -> int:
        """Return the crossed spots that a removed piece ruled out and no remaining piece does."""
        gone = _groups_meeting(self.exclusive, before.placed & ~after.placed)
        return gone and gone & after.crossed & ~self.ruled_out(after.placed)

    def follow_on(self, before: Position, after: Position) -> Position:
        """Cross out ruled-out spots and fill forced ones, until nothing more follows."""
        if not (after.placed & ~before.placed or after.crossed & ~before.crossed):
            return after
        placed, crossed = after
        while True:
            crossed |= self.ruled_out(placed) & self.playable & ~placed
            empty = (group for group in self.needed if not group & (placed | self.given))
            open_ = (group & self.playable & ~crossed for group in empty)
            if not (last := next((spots for spots in open_ if spots.bit_count() == 1), 0)):
                return Position(placed, crossed)
            placed |= last


def _groups_meeting(groups: tuple[int, ...], spots: int) -> int:
    union = 0
    for group in groups:
        if group & spots:
            union |= group
    return union
