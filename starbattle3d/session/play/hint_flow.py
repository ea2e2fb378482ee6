"""Decides what the Hint and Check commands do next, and which page of an explanation is shown."""

from starbattle3d.drawing.layers.hint import key
from starbattle3d.drawing.ways import way_pictures
from starbattle3d.games.notes import Notes
from starbattle3d.session.events import Answered, Finished
from starbattle3d.session.hints.explanations import Explanation, ExplanationPage, Offer, remark
from starbattle3d.session.hints.question import Kind, Question
from starbattle3d.session.hints.tutor import Tutor
from starbattle3d.session.jobs import Jobs
from starbattle3d.session.messages import Button
from starbattle3d.session.play.game import Play
from starbattle3d.session.play.screen import HintCard

_TOPIC = "hints"
_GIVES_AWAY = "This gives the whole answer away, and counts as a hint. Esc cancels."
_THINKING = HintCard("Thinking…", "Press Esc to cancel.", waiting=True)


class HintFlow:
    """Asks the tutor one question at a time, and holds the explanation that answers it.

    A new question, a move or `close` drops an answer that is still on its way.
    """

    def __init__(self, play: Play, jobs: Jobs) -> None:
        self._play, self._jobs, self._tutor = play, jobs, Tutor(play.puzzle)
        self._counts_as_hint = False
        self.close()

    def close(self) -> None:
        self._show(None)

    def follow_moves(self) -> None:
        """A hint stays open while the player writes notes, but a move makes it out of date."""
        if self._about != self._play.situation:
            self.close()

    def hint(self, follow_on: bool) -> None:
        """The first press asks for a hint, and the second accepts the move that it offers."""
        if self.explanation and (offer := self.explanation.offer):
            self._accept(offer, follow_on)
        elif _TOPIC not in self._jobs:
            self.ask("hint", counts_as_hint=True)

    def check(self) -> None:
        """The first press shows the player's mistakes, and the second clears them."""
        if offer := self._clearing:
            self._accept(offer, follow_on=False)
        else:
            self.ask("check")

    def give_away(self, kind: Kind, label: str) -> None:
        """What gives the answer away waits for the onward button, which no key presses."""
        if self._play.solved:
            self.ask(kind)
        else:
            self._show(Explanation((ExplanationPage(f"{label}?", _GIVES_AWAY),), onward=label))
            self._held_back: Kind | None = kind

    def ask(self, kind: Kind, counts_as_hint: bool = False) -> None:
        play, page = self._play, self.page
        self.close()
        # The old page stays on the board, so that a fast answer does not flicker.
        self.page: ExplanationPage | None = page
        self._counts_as_hint = counts_as_hint
        # A solution should agree with the whole position, but hints know no trials.
        positions = (play.position,) if kind == "solution" else tuple(play.positions())
        question = Question(self._tutor, kind, positions, play.followed(), bool(play.tried))
        self._jobs.ask(_TOPIC, question)

    def receive(self, event: Answered | Finished) -> None:
        if self._jobs.topic_of(event) != _TOPIC:
            return
        if isinstance(event, Finished):
            self._show(remark("No answer", f"The search gave up: {event.failure}."))
            return
        if self._counts_as_hint:
            self._play.count_hint()
        self._show(event.answer)

    def turn_page(self, step: int) -> None:
        if self._can_turn(step):
            self._show(self.explanation, self._index + step)

    def go_onward(self) -> None:
        """The onward button says yes to a question, clears the mistakes, or turns the page."""
        if self._held_back:
            self.ask(self._held_back, counts_as_hint=True)
        elif self._clearing:
            self.check()
        else:
            self.turn_page(1)

    @property
    def groups(self) -> Notes:
        """The groups that the hint on show has found, and the player has not yet noted."""
        return frozenset(self.explanation.groups if self.explanation else ()) - self._play.notes

    @property
    def card(self) -> HintCard | None:
        if not ((explanation := self.explanation) and (page := self.page)):
            return _THINKING if _TOPIC in self._jobs else None
        back, onward, main = self._labels(explanation, page)
        can_go_on = bool(self._held_back or self._clearing or self._can_turn(1))
        buttons = (
            Button(back, "previous_page" * self._can_turn(-1)),
            Button(onward, "onward" * can_go_on),
            Button(main, "hint"),
        )
        rows = tuple(key(page.highlights)) if page.highlights else ()
        can_practise = explanation.step is not None and self._play.kept
        ways = way_pictures(self._play.puzzle, page.highlights)
        return HintCard(page.title, page.text, buttons, rows, page.glossary, can_practise, ways)

    def _labels(self, explanation: Explanation, page: ExplanationPage) -> tuple[str, str, str]:
        if self._held_back:
            return "", explanation.onward, ""
        if label := explanation.offer.label if explanation.offer else page.invitation:
            main = f"{label} (H)"
        else:
            main = "Next hint (H)" * (page.position is None and page.highlights is not None)
        if self._clearing:
            return "", f"{self._clearing.label} (C)", main
        several = len(explanation.pages) > 1
        back = "Back" * (several and not explanation.clearing)
        onward = ("Next" if self._index else explanation.onward) * (several and not page.invitation)
        return back, onward, main

    def _can_turn(self, step: int) -> bool:
        return 0 <= self._index + step < len(self.explanation.pages if self.explanation else ())

    @property
    def _clearing(self) -> Offer | None:
        """Clearing the mistakes is offered only on the last page, which shows them."""
        return self.explanation.clearing if self.explanation and not self._can_turn(1) else None

    def _accept(self, offer: Offer, follow_on: bool) -> None:
        old = self.explanation
        assert old
        self._play.accept(offer.position, follow_on and offer.advances)
        after = Explanation((*offer.proof, offer.outcome), groups=old.groups, step=old.step)
        self._show(None if self._play.solved else after, len(offer.proof))

    def _show(self, explanation: Explanation | None, index: int = 0) -> None:
        self._jobs.pop(_TOPIC, None)
        self.explanation, self._index, self._held_back = explanation, index, None
        self.page = explanation.pages[index] if explanation else None
        self._about = self._play.situation
