"""Decides everything in play. A front end sends it events, and shows the screen that it returns."""

from typing import Protocol

from msgspec.structs import replace

from starbattle3d.drawing.camera.framing import importance
from starbattle3d.drawing.highlights import Highlights
from starbattle3d.games import Click, Puzzle
from starbattle3d.games.notes import Pin, of_kind
from starbattle3d.session import events
from starbattle3d.session.commands import COMMANDS
from starbattle3d.session.hints.explanations import ExplanationPage
from starbattle3d.session.jobs import Jobs
from starbattle3d.session.messages import Button, Message
from starbattle3d.session.options import Options
from starbattle3d.session.play.board_state import BoardState, DrawnBoard
from starbattle3d.session.play.events import Held, Opened, OptionChanged, PresenceChanged
from starbattle3d.session.play.game import Play
from starbattle3d.session.play.hint_flow import HintFlow
from starbattle3d.session.play.note_tools import INSTRUCTIONS, NoteTools, PinChoice
from starbattle3d.session.play.screen import PlayScreen, Subject
from starbattle3d.session.play.strips import Hand, Unrolled
from starbattle3d.session.play.success import success_message
from starbattle3d.solving import Position

_TRYING = "These moves are a trial. Enter keeps them, and Shift+T discards them."
_WATCHING = "This is not your position. Press Esc to return to yours."
_OWN = "This puzzle has two different positions. The board shows the one that was saved last."
_OTHER = "The board shows the other position, from what you opened or from another window."
_CHOICES = Button("Show the other", "swap_progress"), Button("Keep this one", "keep_progress")
_AFTER_SUCCESS = Button("Next puzzle", "next"), Button("Play again", "restart")
_NOTE_TOOLS = "tool:colour", "tool:dot", "tool:group", "tool:pin"
_CLICKS: dict[str, Click] = {
    "click": "primary",
    "right_click": "secondary",
    "middle_click": "middle",
}


class PlayStore(Protocol):
    """Where the options and the progress are kept."""

    options: Options

    def set_options(self, options: Options) -> None: ...
    def resume(self, puzzle: Puzzle) -> Play: ...
    def save(self, play: Play) -> None: ...
    def choose(self, play: Play, name: str, take_other: bool) -> None: ...


class PlayController:
    def __init__(self, play: Play, store: PlayStore) -> None:
        self._store = store
        self.jobs = Jobs()
        self.tools = NoteTools(play.puzzle.board, play)
        self._pins: tuple[PinChoice, ...] = ()
        self._moved = False
        self._hovered: int | None
        self._keyed: int | None
        self._begin(play)

    def handle(self, event: events.Event) -> PlayScreen:
        self.apply(event)
        return self.screen()

    def apply(self, event: events.Event) -> None:
        """Take an event and draw nothing yet, so that the course can add to it first."""
        self._started, self._moved, self._pins = False, False, ()
        if isinstance(event, Held | events.Clicked | events.StrokeBegan):
            self._hand.take(event.cell, event.on_strip)
        match event:
            case events.Pointed(cell, by_keys=True):
                self._keyed = cell
                if cell is not None:
                    self._hand.take(cell)
            case events.Pointed(cell):
                self._hovered = cell
            case events.Commanded(command):
                condition = COMMANDS[command].when if command in COMMANDS else ""
                if not condition or condition in self._conditions():
                    self._obey(command)
            case events.Answered() | events.Finished():
                self.hints.receive(event)
            case Opened(puzzle):
                # It may be the same puzzle, so the progress is saved before it is read.
                self._put_away()
                self._begin(self._store.resume(puzzle))
            case OptionChanged(name, value):
                self._store.set_options(replace(self._store.options, **{name: value}))
            case PresenceChanged(present):
                self.play.set_present(present)
            case _ if not self.tools.handle(event) and self.playable:
                self._touch(event)
        self._settle()

    def start(self, play: Play) -> None:
        """Put a play on the board that does not come from the store, such as a lesson."""
        self._put_away()
        self._begin(play)

    def screen(self) -> PlayScreen:
        play, tools, board = self.play, self.tools, self._drawn()
        if self.watching:
            prompt = _WATCHING
        elif board.errors:
            prompt = f"{board.errors.text} Press R to go back."
        else:
            trying = _TRYING * bool(board.written.tried)
            prompt = INSTRUCTIONS[tools.tool] or trying or play.puzzle.goal
        choice = Message(_OTHER if self._previewing else _OWN, "note", _CHOICES, closable=False)
        view = "errors" if self.showing_errors else "board"
        return PlayScreen(
            puzzle=play.puzzle,
            picture=board.picture,
            prompt=prompt,
            status=board.status,
            legend=board.legend,
            cursor=self.cursor,
            unrolled=self._unrolled(),
            hint=self.hints.card,
            subject=self.subject,
            message=self.message,
            choice=choice if play.other_plays else None,
            tools=tools.state(trials=len(board.written.tried)),
            conditions=self._conditions(),
            checked=frozenset((view, f"tool:{tools.tool}")),
            jobs=tuple(self.jobs.values()),
            started=self._started,
            moved=self._moved,
            pins=self._pins,
        )

    @property
    def options(self) -> Options:
        return self._store.options

    @property
    def page(self) -> ExplanationPage | None:
        return self.hints.page

    @property
    def position(self) -> Position:
        """The position that is shown: the page's if it has one, and otherwise the player's."""
        return (self.page and self.page.position) or self.play.position

    @property
    def watching(self) -> bool:
        """Whether the board shows a page's position in place of the player's."""
        return self.page is not None and self.page.position is not None

    @property
    def playable(self) -> bool:
        """A stray click must not spoil a solved or hidden position. Undo always works."""
        return not (self.play.solved or self.watching)

    @property
    def cursor(self) -> int | None:
        return self._hovered if self._keyed is None else self._keyed

    @property
    def _previewing(self) -> bool:
        return self._preview is not None and self.page is self._preview

    def _put_away(self) -> None:
        self.play.set_present(False)
        self._store.save(self.play)

    def _begin(self, play: Play) -> None:
        self.play, self.hints = play, HintFlow(play, self.jobs)
        self.tools.start(play.puzzle.board, play)
        self.showing_errors, self._started = False, True
        self.guidance: Highlights | None = None
        """What a task of the course highlights, while no page is shown."""
        self.subject: Subject | None = None
        self.message = self._success()
        self._hovered = self._keyed = None
        self._hand = Hand(play.puzzle)
        self._preview: ExplanationPage | None = None
        self._last_page: ExplanationPage | None = None
        self._last_situation, self._was_solved = play.situation, play.solved
        self._last_drawn: tuple[BoardState, DrawnBoard] | None = None
        self._saved = play.situation, play.notes, play.attempt
        self._store.save(play)
        play.set_present(True)

    def _obey(self, command: str) -> None:
        play, hints, follow_on = self.play, self.hints, self._store.options.follow_on
        match command:
            case "undo":
                play.undo()
            case "redo":
                play.redo()
            case "restart":
                play.restart()
            case "begin_trial":
                self.tools.take("pieces")
                play.begin_trial()
            case "keep_trial":
                play.keep_trial()
            case "discard_trial" | "refute_trial":
                play.discard_trial(command == "refute_trial", follow_on)
            case "hint":
                hints.hint(follow_on)
            case "check":
                hints.check()
            case "how_to_play":
                hints.ask("rules")
            case "replay":
                hints.give_away("replay", "Replay the solve")
            case "solution":
                hints.give_away("solution", "Show the solution")
            case "previous_page" | "next_page":
                hints.turn_page(1 if command == "next_page" else -1)
            case "onward":
                hints.go_onward()
            case "close_hint":
                hints.close()
            case "hint_groups":
                play.write(play.notes | hints.groups)
            case "board":
                self.showing_errors = False
            case "errors":
                hints.close()
                self.showing_errors = True
            case "escape":
                if self.page is None:
                    self.tools.put_down()
                hints.close()
                self.message = self.subject = None
            case "swap_progress" | "keep_progress" if play.other_plays:
                self._compare_progress(keep=command == "keep_progress")
            case _ if command in _CLICKS and self.cursor is not None and self.playable:
                self._touch(events.Clicked(self.cursor, _CLICKS[command]))
            case _:
                self.tools.obey(command)
                # The error view shows no notes.
                self.showing_errors &= command not in _NOTE_TOOLS or self.tools.tool == "pieces"

    def _touch(self, event: events.Event) -> None:
        """Take a click, a stroke or a digit on a board that can be played."""
        play, tools, follow_on = self.play, self.tools, self._store.options.follow_on
        match event, tools.tool:
            case events.Clicked(cell, "primary", button), "pieces" if self.options.one_button:
                play.cycle(cell, button, follow_on)
            case events.Clicked(cell, click, button), "pieces":
                play.click(cell, click, button, follow_on)
            case events.Clicked(cell), "pin":
                self._pins = tools.pin_choices(play.puzzle, play.position, cell)
            case events.Clicked(cell, click, rim_place=place), _:
                tools.click(cell, click, place)
            case events.StrokeBegan(cell, button), "pieces":
                play.begin_stroke(cell, button, follow_on)
            case events.StrokeBegan(cell), _:
                tools.begin_stroke(cell)
            case events.StrokeCrossed(cells), tool:
                (play if tool == "pieces" else tools).extend_stroke(cells)
            case events.DigitTyped(digit), "pieces" if self.cursor is not None:
                self._toggle_candidate(self.cursor, digit - 1)

    def _toggle_candidate(self, cell: int, piece: int) -> None:
        play = self.play
        if not play.pieces_on(cell) and 0 <= piece < len(play.puzzle.button_places):
            play.toggle_candidate(cell, piece, self.options.follow_on)

    def _compare_progress(self, keep: bool) -> None:
        """Show the other of two lots of progress, or `keep` the one that is shown."""
        (name, other), previewing = next(iter(self.play.other_plays.items())), self._previewing
        self.hints.close()
        if keep:
            self._store.choose(self.play, name, previewing)
        elif not previewing:
            self.hints.page = self._preview = ExplanationPage("", "", position=other.position)

    def _settle(self) -> None:
        """Bring the hint, the message and the stored progress up to date with the play."""
        play, situation = self.play, self.play.situation
        self.hints.follow_moves()
        if situation != self._last_situation:
            self._moved, self.subject = True, None
            self.message = None if self._was_solved else self._success()
            self._last_situation, self._was_solved = situation, play.solved
            play.set_present(True)
        if (page := self.page) is not self._last_page:
            self._last_page, self.subject = page, None
            # The error colours would be taken for part of the hint.
            self.showing_errors &= page is None
            if page and page.highlights:
                board, self.message = play.puzzle.board, None
                things = page.highlights.named_cells(len(board))
                self.subject = Subject(things, importance(board, page.highlights))
        if (progress := (situation, play.notes, play.attempt)) != self._saved:
            self._saved = progress
            self._store.save(play)

    def _success(self) -> Message | None:
        if self.play.solved and self.play.kept:
            return Message(success_message(self.play), "success", _AFTER_SUCCESS)
        return None

    def _conditions(self) -> frozenset[str]:
        play, playable = self.play, self.playable
        in_trial = playable and play.tried
        holds = {
            "can_undo": play.can_undo,
            "can_redo": play.can_redo,
            "playable": playable,
            "in_trial": in_trial,
            "trial_has_piece": in_trial and play.supposed,
            "pinned": playable and of_kind(play.notes, Pin),
            "hint_has_groups": self.hints.groups,
            "explaining": self.page,
            "by_keys": self._keyed is not None,
        }
        return frozenset(name for name, held in holds.items() if held)

    def _unrolled(self) -> Unrolled | None:
        highlights = self.page.highlights if self.page else self.guidance
        return self._hand.unrolled(self.position, highlights) if self.options.show_lines else None

    def _drawn(self) -> DrawnBoard:
        play, options = self.play, self.options
        if not play.kept:
            # A lesson asks for the marks, or makes them itself.
            options = replace(options, automatic_marks=False)
        state = BoardState(
            *(play.position, play.solved, play.notes, play.tried, self.tools.chosen, self.cursor),
            *(self.page, self.guidance, self.showing_errors, options),
        )
        if self._last_drawn is None or self._last_drawn[0] != state:
            self._last_drawn = state, state.drawn(play.puzzle)
        return self._last_drawn[1]
