"""The play of one puzzle: moves, notes, trials, undo and the clock."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from starbattle3d.games import Click, Puzzle
from starbattle3d.games.notes import Note, Notes, Pin, Trial, in_order, of_kind, tried_in_each
from starbattle3d.session.play.clock import Clock
from starbattle3d.session.play.solves import Attempt, Completion, Seconds, Solve, completion_of
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members


class Change(msgspec.Struct, frozen=True, omit_defaults=True):
    """The spots and notes that a move flips. Making the same change twice takes the move back."""

    placed: tuple[int, ...] = ()
    crossed: tuple[int, ...] = ()
    by_hand: tuple[int, ...] = ()
    """The spots that the player crossed out, although a piece rules them out as well."""
    other_seconds: Seconds | None = None
    """If the move starts a new attempt, the time of whichever attempt is not being played."""
    other_attempt: Attempt = Attempt()
    notes: tuple[Note, ...] = ()
    forced: tuple[int, ...] = ()
    """The pieces that follow-on moves placed."""

    @classmethod
    def between(cls, one: Position, other: Position) -> "Change":
        placed, crossed = one.placed ^ other.placed, one.crossed ^ other.crossed
        return cls(tuple(members(placed)), tuple(members(crossed)))

    def made_on(self, position: Position) -> Position:
        return Position(
            position.placed ^ mask_of(self.placed), position.crossed ^ mask_of(self.crossed)
        )


class _TrialStart(NamedTuple):
    position: Position
    notes: Notes
    history_index: int


class _Stroke(NamedTuple):
    painting: bool = True
    button: int | None = None
    follow_on: bool = False
    start: Position = Position()
    covered: int = 0


def _written(notes: Notes) -> Notes:
    return frozenset(note for note in notes if not isinstance(note, Trial))


class Play:
    kept = True
    """Whether it is saved and counted in the record. A lesson is not."""

    def __init__(
        self,
        puzzle: Puzzle,
        history: Sequence[Change] = (),
        history_index: int = 0,
        seconds: float = 0.0,
        ever_solved: bool = False,
    ) -> None:
        self.puzzle = puzzle
        self.history = list(history)
        self.history_index = history_index
        """How many changes of the history are in force. The rest can be redone."""
        self.clock = Clock(seconds)
        self.attempt = Attempt()
        self.solves: tuple[Solve, ...] = ()
        self.position = Position()
        self.notes: Notes = frozenset()
        self._trials: list[_TrialStart] = []
        self._replay()
        self.solved = puzzle.is_solved(self.position)
        self.ever_solved = ever_solved or self.solved
        self._stroke = _Stroke()
        self._stroke_is_open = False
        self._passing: int | None = None
        """The cell whose last move may be only a step on the way to a piece."""
        self._hinted_at: Position | None = None
        self.other_plays: dict[str, Play] = {}
        """Other progress on this puzzle that awaits the player's choice, by its file's name."""

    @property
    def can_undo(self) -> bool:
        return self.history_index > 0

    @property
    def can_redo(self) -> bool:
        return self.history_index < len(self.history)

    @property
    def situation(self) -> tuple[Position, int]:
        """The position and the number of open trials, which is all that a hint depends on."""
        return self.position, len(self._trials)

    @property
    def completion(self) -> Completion | None:
        return completion_of(self.history_index, self.ever_solved, self.solves)

    def positions(self) -> list[Position]:
        """Return each position from the empty board to the present one, leaving out the trials."""
        positions = [Position()]
        for position, _, trials in self._states():
            if not trials and position != positions[-1]:
                positions.append(position)
        return [*positions, self.position] if self.solved and self._trials else positions

    def followed(self, with_trials: bool = False) -> int:
        """Return the pieces and marks that follow-on moves made, and the player did not."""
        if not self.puzzle.assists.exclusive:
            return 0
        before, opened, followed = Position(), list[_TrialStart](), [0]
        for change, (after, _, trials) in zip(self.history, self._states(), strict=False):
            earlier = followed[-1]
            if len(trials) < len(opened) and after != before:
                # A trial was discarded, so this move was made from where that trial began.
                before, earlier = (
                    opened[len(trials)].position,
                    followed[opened[len(trials)].history_index],
                )
            added = after.placed & ~before.placed | after.crossed & ~before.crossed
            chosen = self._chosen(change, before, after)
            made_for_player = added & ~chosen.placed & ~chosen.crossed
            followed.append((earlier & ~added | made_for_player) & (after.placed | after.crossed))
            before, opened = after, trials
        return followed[self._trials[0].history_index if self.tried and not with_trials else -1]

    def _chosen(self, change: Change, before: Position, after: Position) -> Position:
        """Return what the player added in a move, without what followed from it."""
        assists, pieces = self.puzzle.assists, after.placed & ~before.placed
        marks = after.crossed & ~before.crossed
        marks &= ~assists.ruled_out(after.placed) | mask_of(change.by_hand)
        if change.by_hand:
            return Position(0, marks)
        if not change.forced and pieces.bit_count() > 1:
            # Earlier releases did not store the forced pieces, so look for the one that led.
            for spot in members(pieces):
                alone = Position(after.placed & ~pieces | 1 << spot, before.crossed & after.crossed)
                if assists.follow_on(before, alone) == after:
                    return Position(1 << spot, marks)
        return Position(pieces & ~mask_of(change.forced), marks)

    def _states(self) -> Iterator[tuple[Position, Notes, list[_TrialStart]]]:
        """Yield the position, the notes and the open trials after each change that is in force."""
        position, notes = Position(), Notes()
        trials: dict[Trial, _TrialStart] = {}
        for history_index, change in enumerate(self.history[: self.history_index]):
            for trial in of_kind(change.notes, Trial):
                if trials.pop(trial, None) is None:
                    trials[trial] = _TrialStart(position, notes, history_index)
            position = change.made_on(position)
            notes = notes.symmetric_difference(change.notes) if change.notes else notes
            yield position, notes, list(trials.values())

    def _replay(self) -> None:
        self.position, self.notes, self._trials = Position(), frozenset(), []
        for state in self._states():
            self.position, self.notes, self._trials = state

    def click(
        self, cell: int, click: Click = "primary", button: int | None = None, follow_on: bool = True
    ) -> None:
        after = self.puzzle.change_cell(self.position, cell, click, button)
        freed = self.puzzle.assists.freed(self.position, after)
        restored = freed and freed & self.followed(with_trials=True)
        self.make(Position(after.placed, after.crossed & ~restored), follow_on)

    def pieces_on(self, cell: int) -> int:
        return self.position.placed & self._spots([cell], None)

    def toggle_candidate(self, cell: int, piece: int, follow_on: bool = True) -> None:
        is_gone = self.position.crossed & self._spots([cell], piece)
        self.click(cell, "primary" if is_gone else "secondary", piece, follow_on)

    def cycle(self, cell: int, button: int | None = None, follow_on: bool = True) -> None:
        """Play with one button: from an empty cell to a mark, to a piece, and to empty again.

        With two kinds of piece it goes from the first to the second, and a candidate is switched by
        its own button. A step that the next click passes beyond leaves nothing to undo.
        """
        first, last = self._spots([cell], 0), self._spots([cell], len(self.puzzle.pieces) - 1)
        held, crossed = self.pieces_on(cell), self.position.crossed
        if button is not None and not held:
            self.toggle_candidate(cell, button, follow_on)
        elif held & last:
            self.click(cell, "middle", None, follow_on)
        elif held or (crossed & first and (first == last or not crossed & last)):
            if self._passing == cell:
                self.undo()
            self.click(cell, "primary" if first == last else "secondary", None, follow_on)
        else:
            before = self.history_index
            self._pass_by(cell, "secondary" if first == last else "primary", last, follow_on)
            self._passing = cell if self.history_index > before else None

    def _pass_by(self, cell: int, click: Click, onward: int, follow_on: bool) -> None:
        """Make the first step of `cycle`. The next would place the piece `onward`."""
        self.click(cell, click, None, follow_on)

    def make(self, position: Position, follow_on: bool = True) -> None:
        """Make a move and any follow-on moves. One Undo takes all of it back."""
        self._make_from(self.position, position, follow_on)

    def _make_from(
        self, before: Position, position: Position, follow_on: bool, notes: Iterable[Note] = ()
    ) -> None:
        after = self.puzzle.follow_on(before, position) if follow_on else position
        chosen = 0 if position.placed & ~before.placed else position.crossed & ~before.crossed
        by_hand = tuple(members(chosen & self.puzzle.assists.ruled_out(after.placed)))
        forced = tuple(members(after.placed & ~position.placed))
        change = Change.between(self.position, after)
        self._record(replace(change, by_hand=by_hand, forced=forced, notes=in_order(notes)))
        if self.solved and not self.attempt.recorded:
            today = datetime.datetime.now().astimezone().date().isoformat()
            self.solves += (Solve(round(self.clock.seconds, 1), self.attempt.hints, today),)
            self.attempt = replace(self.attempt, recorded=True)

    def count_hint(self) -> None:
        """Count a hint, unless it only repeats the last one or the puzzle is solved."""
        if self._hinted_at != self.position and not self.solved:
            self._hinted_at = self.position
            self.attempt = replace(self.attempt, hints=self.attempt.hints + 1)

    def write(self, notes: Notes, continuing: bool = False) -> None:
        """Make these the notes. If `continuing` a stroke, one Undo takes back the whole of it."""
        self._stroke_is_open &= continuing
        if notes != self.notes:
            if self._stroke_is_open:
                self.undo()
            before = self.history_index
            self._record(Change(notes=in_order(notes ^ self.notes)))
            self._stroke_is_open = self.history_index > before

    @property
    def tried(self) -> tuple[Position, ...]:
        """The pieces and marks of each open trial, from the outermost inwards."""
        starts = [] if self.solved else [start.position for start in self._trials]
        return tried_in_each(starts, self.position)

    def begin_trial(self) -> None:
        deepest = max((trial.depth for trial in of_kind(self.notes, Trial)), default=0)
        self.write(self.notes | {Trial(deepest + 1)})

    def keep_trial(self) -> None:
        """End the innermost trial. Its moves join the trial round it, or else become real."""
        self.write(self.notes.difference(of_kind(self.notes, Trial)[-1:]))

    def discard_trial(self, rule_out: bool = False, follow_on: bool = True) -> None:
        """Go back to the start of the innermost trial, and `rule_out` its first piece if asked."""
        if self._trials:
            placed, crossed = self._trials[-1].position
            goal = Position(placed, crossed | self.supposed * rule_out)
            self._leave(self._trials[-1], goal, follow_on)

    @property
    def supposed(self) -> int:
        """The piece that was the first move of the innermost trial, as a mask. It may be none."""
        if not self._trials:
            return 0
        start, _, history_index = self._trials[-1]
        moves = (
            each
            for each in self.history[history_index : self.history_index]
            if each.placed or each.crossed
        )
        first = next(moves, Change())
        piece = self._chosen(first, start, first.made_on(start)).placed
        return piece & self.position.placed if piece.bit_count() == 1 else 0

    def accept(self, position: Position, follow_on: bool) -> None:
        """Take a position from a hint or a check, which knows no trials and so ends them all."""
        if self._trials:
            self._leave(self._trials[0], position, follow_on)
        else:
            self.make(position, follow_on)

    def _leave(self, start: _TrialStart, goal: Position, follow_on: bool) -> None:
        """What was noted in a trial may rest on it, so it goes with the trial. Pins stay."""
        noted = (note for note in self.notes ^ start.notes if not isinstance(note, Pin))
        self._make_from(start.position, goal, follow_on, noted)

    def begin_stroke(self, cell: int, button: int | None = None, follow_on: bool = False) -> None:
        """Begin a drag that paints marks, or erases them if it starts on a mark.

        A stroke that starts on a `button` covers only that kind of piece. The stroke leaves pieces
        alone, and one Undo takes all of it back.
        """
        spots = self._spots([cell], button)
        self._stroke = _Stroke(self.position.crossed & spots != spots, button, follow_on)
        self._stroke_is_open = False
        self.extend_stroke([cell])

    def extend_stroke(self, cells: Iterable[int]) -> None:
        stroke, puzzle = self._stroke, self.puzzle
        if not self._stroke_is_open:
            stroke = stroke._replace(start=self.position, covered=0)
        # The stroke is made afresh, since what follows from a part may not follow from the whole.
        placed, crossed = stroke.start
        hidden = puzzle.evident(stroke.start) if puzzle.button_places else 0
        reached = self._spots(cells, stroke.button) & puzzle.playable & ~placed & ~hidden
        covered = stroke.covered | reached & (~crossed if stroke.painting else crossed)
        if covered != stroke.covered:
            if self._stroke_is_open:
                self.undo()
            before, self._stroke = self.history_index, stroke._replace(covered=covered)
            self.make(Position(placed, crossed ^ covered), stroke.follow_on)
            # A lesson may refuse the stroke or settle it, and then it has no move to take back.
            self._stroke_is_open = self.history_index > before and self.can_undo

    def _spots(self, cells: Iterable[int], piece: int | None) -> int:
        """Return the spots of these cells for one kind of piece, or for every kind."""
        pieces, mask = range(len(self.puzzle.pieces)) if piece is None else [piece], mask_of(cells)
        return sum(mask << each * len(self.puzzle.board) for each in pieces)

    def restart(self) -> None:
        """Clear the board, and the notes.

        The clock is reset only if the puzzle was solved. Undo brings back both the position and the
        time.
        """
        change = replace(Change.between(self.position, Position()), notes=in_order(self.notes))
        self._record(replace(change, other_seconds=0.0) if self.solved else change)

    def move_to(self, position: Position) -> None:
        """Go to a position. The notes and the trials stay as they are."""
        self._record(Change.between(self.position, position))

    def has_been_at(self, position: Position, notes: Notes = frozenset()) -> bool:
        """Whether Undo reaches this position, with these notes at least."""
        wanted, empty = _written(notes), (Position(), Notes(), None)
        return any(at == position and wanted <= had for at, had, _ in (empty, *self._states()))

    def adopt(self, other: "Play") -> None:
        """Go on from another play of this puzzle. Undo leads back through it into this one."""
        own = self.history[: self.history_index]
        cleared = replace(Change.between(self.position, Position()), notes=in_order(self.notes))
        earlier = [] if other.history[: self.history_index] == own else [*own, cleared]
        self.history, self.history_index = (
            earlier + other.history,
            len(earlier) + other.history_index,
        )
        # Hints and time that were spent on an unfinished attempt count in whichever goes on.
        spent = (other,) if self.attempt.recorded else (self, other)
        self.attempt = replace(other.attempt, hints=max(play.attempt.hints for play in spent))
        self.clock = self.clock.set_to(max(play.clock.seconds for play in spent))
        self._replay()
        self.solved = self.puzzle.is_solved(self.position)
        self.ever_solved |= self.solved
        self._stroke_is_open, self._passing = False, None

    def undo(self) -> None:
        if self.can_undo:
            self.history_index -= 1
            self._flip(self.history_index)

    def redo(self) -> None:
        if self.can_redo:
            self.history_index += 1
            self._flip(self.history_index - 1)

    def set_present(self, present: bool) -> None:
        """The clock runs while the player is present, until the puzzle is solved."""
        self.clock.run(present and not self.solved)

    def _record(self, change: Change) -> None:
        if change.placed or change.crossed or change.notes:
            self.history[self.history_index :] = [change]
            self.redo()

    def _flip(self, index: int) -> None:
        change = self.history[index]
        if change.other_seconds is not None:
            self.history[index] = replace(
                change, other_seconds=self.clock.seconds, other_attempt=self.attempt
            )
            self.clock, self.attempt = self.clock.set_to(change.other_seconds), change.other_attempt
            self._hinted_at = None
        self.position = change.made_on(self.position)
        if of_kind(change.notes, Trial):
            self._replay()
        elif change.notes:
            self.notes = self.notes.symmetric_difference(change.notes)
        self.solved = self.puzzle.is_solved(self.position)
        self.ever_solved |= self.solved
        self._stroke_is_open, self._passing = False, None
        self.set_present(True)
