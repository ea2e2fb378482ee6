"""One attempt at one puzzle: moves, undo and the clock."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from starbattle3d.games import Click, Puzzle
from starbattle3d.session.clock import Clock
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members

Completion = Literal["begun", "solved"]


class Change(msgspec.Struct, frozen=True, omit_defaults=True):
    """The spots that a move flips. Making the same change twice takes the move back."""

    placed: tuple[int, ...] = ()
    crossed: tuple[int, ...] = ()
    by_hand: tuple[int, ...] = ()
    """The spots that the player crossed out, although a piece rules them out as well."""
    other_seconds: Annotated[float, msgspec.Meta(ge=0, le=1e9)] | None = None
    """If the move starts a new attempt, the time of whichever attempt is not being played."""

    @classmethod
    def between(cls, one: Position, other: Position) -> "Change":
        placed, crossed = one.placed ^ other.placed, one.crossed ^ other.crossed
        return cls(tuple(members(placed)), tuple(members(crossed)))

    def made_on(self, position: Position) -> Position:
        return Position(
            position.placed ^ mask_of(self.placed), position.crossed ^ mask_of(self.crossed)
        )


def completion_of(made: int, ever_solved: bool) -> Completion | None:
    return "solved" if ever_solved else "begun" if made else None


class Play:
    def __init__(
        self,
        puzzle: Puzzle,
        history: Sequence[Change] = (),
        made: int = 0,
        seconds: float = 0.0,
        ever_solved: bool = False,
    ) -> None:
        self.puzzle = puzzle
        self.history = list(history)
        self.made = made
        """How many changes of the history are in force. The rest can be redone."""
        self.clock = Clock(seconds)
        self.position = Position()
        for change in self.history[:made]:
            self.position = change.made_on(self.position)
        self.solved = puzzle.is_solved(self.position)
        self.ever_solved = ever_solved or self.solved
        self._painting_marks = True
        self._stroke_is_open = False

    @property
    def can_undo(self) -> bool:
        return self.made > 0

    @property
    def can_redo(self) -> bool:
        return self.made < len(self.history)

    @property
    def completion(self) -> Completion | None:
        return completion_of(self.made, self.ever_solved)

    def trail(self) -> list[Position]:
        """Return every position from the empty board to the present one."""
        positions = [Position()]
        for change in self.history[: self.made]:
            positions.append(change.made_on(positions[-1]))
        return positions

    def click(
        self, cell: int, click: Click = "primary", button: int | None = None, follow_on: bool = True
    ) -> None:
        after = self.puzzle.change_cell(self.position, cell, click, button)
        freed = self.puzzle.assists.freed(self.position, after)
        restored = freed & ~self._crossed_by_hand(freed)
        self.make(Position(after.placed, after.crossed & ~restored), follow_on)

    def make(self, position: Position, follow_on: bool = True) -> None:
        """Make a move and any follow-on moves, which one Undo takes back together."""
        before = self.position
        after = self.puzzle.follow_on(before, position) if follow_on else position
        chosen = 0 if position.placed & ~before.placed else position.crossed & ~before.crossed
        by_hand = members(chosen & self.puzzle.assists.ruled_out(after.placed))
        self._record(replace(Change.between(before, after), by_hand=tuple(by_hand)))

    def _crossed_by_hand(self, spots: int) -> int:
        """Return those of the crossed spots that the player crossed out, rather than a piece."""
        found, position = 0, self.position
        for change in reversed(self.history[: self.made]):
            if not spots:
                break
            if crossed_now := spots & mask_of(change.crossed):
                implied = self.puzzle.assists.ruled_out(position.placed)
                found |= crossed_now & ~implied
                found |= mask_of(spot for spot in members(crossed_now) if spot in change.by_hand)
                spots &= ~crossed_now
            position = change.made_on(position)
        return found

    def begin_stroke(self, spot: int) -> None:
        """Begin a drag that paints marks, or erases them if it starts on a mark.

        The stroke leaves pieces alone, and one Undo takes all of it back.
        """
        self._painting_marks = not self.position.crossed >> spot & 1
        self._stroke_is_open = False
        self.extend_stroke([spot])

    def extend_stroke(self, spots: Iterable[int]) -> None:
        placed, crossed = self.position
        covered = mask_of(spots) & self.puzzle.playable & ~placed
        target = Position(placed, crossed | covered if self._painting_marks else crossed & ~covered)
        if target != self.position:
            if self._stroke_is_open:
                self.undo()
            self.move_to(target)
            self._stroke_is_open = True

    def restart(self) -> None:
        """Clear the board.

        The clock is reset only if the puzzle was solved. Undo brings back both the position and the
        time.
        """
        change = Change.between(self.position, Position())
        self._record(replace(change, other_seconds=0.0) if self.solved else change)

    def move_to(self, position: Position) -> None:
        self._record(Change.between(self.position, position))

    def undo(self) -> None:
        if self.can_undo:
            self.made -= 1
            self._flip(self.made)

    def redo(self) -> None:
        if self.can_redo:
            self.made += 1
            self._flip(self.made - 1)

    def attend(self, present: bool) -> None:
        """Say whether the player is present.

        The clock runs only while they are, from the first move until the puzzle is solved.
        """
        self.clock.run(present and bool(self.history) and not self.solved)

    def _record(self, change: Change) -> None:
        if change.placed or change.crossed:
            self.history[self.made :] = [change]
            self.redo()

    def _flip(self, index: int) -> None:
        change = self.history[index]
        if change.other_seconds is not None:
            self.history[index] = replace(change, other_seconds=self.clock.seconds)
            self.clock = self.clock.set_to(change.other_seconds)
        self.position = change.made_on(self.position)
        self.solved = self.puzzle.is_solved(self.position)
        self.ever_solved |= self.solved
        self._stroke_is_open = False
        self.attend(True)
