"""What a game does for the player after a move. `web/page/assists.js` reads the same data."""

from dataclasses import dataclass

from starbattle3d.solving import Position


@dataclass(frozen=True)
class Assists:
    """Each group is a mask of spots. With no groups, a move is only what the player did."""

    playable: int = 0
    given: int = 0
    exclusive: tuple[int, ...] = ()
    """A piece in one of these groups crosses out the rest of it."""
    needed: tuple[int, ...] = ()
    """The last open spot of one of these groups gets its piece."""
    reopened: tuple[int, ...] = ()
    """Clearing a mistake in one of these groups takes back the group's crosses."""

    def ruled_out(self, placed: int) -> int:
        return _groups_meeting(self.exclusive, placed | self.given)

    def freed(self, before: Position, after: Position) -> int:
        """The crosses that only the pieces which have gone had ruled out."""
        gone = _groups_meeting(self.exclusive, before.placed & ~after.placed)
        return gone and gone & after.crossed & ~self.ruled_out(after.placed)

    def follow_on(self, before: Position, after: Position) -> Position:
        """Cross out what pieces rule out and fill last open spots, until nothing follows."""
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

    def mend(self, position: Position, mistakes: int) -> Position:
        placed = position.placed & ~mistakes
        restored = _groups_meeting(self.reopened, mistakes) & ~self.ruled_out(placed)
        return Position(placed, position.crossed & ~mistakes & ~restored)


def _groups_meeting(groups: tuple[int, ...], spots: int) -> int:
    union = 0
    for group in groups:
        if group & spots:
            union |= group
    return union
