"""One attempt at one puzzle: moves, undo and the clock."""

from collections.abc import Iterable, Sequence
from typing import Literal

import msgspec

from starbattle3d.bits import mask_of, members
from starbattle3d.games import Click, Puzzle
from starbattle3d.session.clock import Clock
from starbattle3d.solving import Position

Standing = Literal["begun", "solved"]


class Change(msgspec.Struct, frozen=True, omit_defaults=True):
    """The spots that a move flips. Making it twice takes it back."""

    placed: tuple[int, ...] = ()
    crossed: tuple[int, ...] = ()

    @classmethod
    def between(cls, one: Position, other: Position) -> "Change":
        placed, crossed = one.placed ^ other.placed, one.crossed ^ other.crossed
        return cls(tuple(members(placed)), tuple(members(crossed)))

    def made_on(self, position: Position) -> Position:
        return Position(
            position.placed ^ mask_of(self.placed), position.crossed ^ mask_of(self.crossed)
        )


def standing_of(made: int, ever_solved: bool) -> Standing | None:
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
    def standing(self) -> Standing | None:
        return standing_of(self.made, self.ever_solved)

    def trail(self) -> list[Position]:
        """From the empty board to the present position."""
        positions = [Position()]
        for change in self.history[: self.made]:
            positions.append(change.made_on(positions[-1]))
        return positions

    def click(
        self, cell: int, click: Click = "primary", button: int | None = None, follow_on: bool = True
    ) -> None:
        self.make(self.puzzle.respond(self.position, cell, click, button), follow_on)

    def make(self, position: Position, follow_on: bool = True) -> None:
        """A move and what follows on from it are undone as one."""
        self.move_to(self.puzzle.follow_on(self.position, position) if follow_on else position)

    def begin_stroke(self, spot: int) -> None:
        """A stroke that starts on a mark erases. It spares pieces, and is undone as one."""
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
        """Undo brings the position back. The clock starts afresh only after a success."""
        if self.solved:
            self.clock = Clock()
        self.move_to(Position())

    def move_to(self, position: Position) -> None:
        if position != self.position:
            self.history[self.made :] = [Change.between(self.position, position)]
            self.made += 1
            self._arrive(position)

    def undo(self) -> None:
        if self.can_undo:
            self.made -= 1
            self._arrive(self.history[self.made].made_on(self.position))

    def redo(self) -> None:
        if self.can_redo:
            self.made += 1
            self._arrive(self.history[self.made - 1].made_on(self.position))

    def attend(self, present: bool) -> None:
        """The clock runs from the first move until success, while the player is present."""
        self.clock.run(present and bool(self.history) and not self.solved)

    def _arrive(self, position: Position) -> None:
        self.position = position
        self.solved = self.puzzle.is_solved(position)
        self.ever_solved |= self.solved
        self._stroke_is_open = False
        self.attend(True)
