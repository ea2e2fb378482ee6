"""Decides what the Hint and Check commands do next, and which page of a lesson is shown."""

from collections.abc import Callable

from starbattle3d.games.notes import Notes
from starbattle3d.session.frontend import Event, Worker
from starbattle3d.session.hints.explanations import (
    Explanation,
    ExplanationPage,
    Offer,
    explain_rules,
    without_trials,
)
from starbattle3d.session.hints.tutor import Tutor
from starbattle3d.session.play.game import Play
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position
from starbattle3d.support.budget import Budget

_GIVES_AWAY = "This gives the whole answer away, and counts as a hint. Esc cancels."


class HintFlow:
    """Asks the tutor one question at a time, and holds the lesson that answers it.

    A new question or `close` drops an answer that is still on its way. The owner must call
    `close` after every move, because the answer would be about an older position.
    """

    def __init__(self, play: Play, store: Store, worker: Worker) -> None:
        self._store, self.worker = store, worker
        self.changed = Event()
        """A search has begun, another page is to be shown, or the lesson has closed."""
        self.moved = Event()
        """The player has accepted an offer, and its move has been made."""
        self.start(play)

    def start(self, play: Play) -> None:
        self._play, self._tutor = play, Tutor(play.puzzle)
        self.close()

    @property
    def page(self) -> ExplanationPage | None:
        return self.explanation.pages[self._index] if self.explanation else None

    def hint(self) -> None:
        """The first press asks for a hint, and the second accepts the move that it offers."""
        if self.explanation and (offer := self.explanation.offer):
            self._accept(offer)
        elif not self.worker.busy:
            self._ask_about_position(Tutor.hint, helps=True)

    def check(self) -> None:
        """The first press shows the player's mistakes, and the second clears them."""
        if offer := self.clearing:
            self._accept(offer)
        else:
            self._ask_about_position(Tutor.check)

    def _ask_about_position(
        self,
        question: Callable[[Tutor, list[Position], Budget, int], Explanation],
        helps: bool = False,
    ) -> None:
        positions, trying = self._play.positions(), bool(self._play.tried)
        followed = self._play.followed()

        def answer(tutor: Tutor, budget: Budget) -> Explanation:
            explanation = question(tutor, positions, budget, followed)
            return without_trials(explanation, positions[-1]) if trying else explanation

        self._ask(answer, helps)

    @property
    def groups(self) -> Notes:
        """The groups that the hint on show has found, and the player has not yet noted."""
        return frozenset(self.explanation.groups if self.explanation else ()) - self._play.notes

    def keep_groups(self) -> None:
        self._play.write(self._play.notes | self.groups)
        self.moved()

    def teach(self) -> None:
        self._ask(lambda tutor, _: explain_rules(tutor.puzzle))

    def replay(self) -> None:
        self._ask_first("Replay the solve", Tutor.replay)

    def show_solution(self) -> None:
        position = self._play.position
        self._ask_first("Show the solution", lambda tutor, budget: tutor.solution(position, budget))

    def _ask_first(self, label: str, question: Callable[[Tutor, Budget], Explanation]) -> None:
        """What gives the answer away waits for the onward button, which no key presses."""
        if self._play.solved:
            self._ask(question)
            return
        self.worker.cancel()
        page = ExplanationPage(f"{label}?", _GIVES_AWAY)
        self._show(Explanation((page,), onward=label), held_back=question)

    def can_turn(self, step: int) -> bool:
        return self.explanation is not None and 0 <= self._index + step < len(
            self.explanation.pages
        )

    def turn_page(self, step: int) -> None:
        if self.can_turn(step):
            self._show(self.explanation, self._index + step)

    def close(self) -> None:
        self.worker.cancel()
        self._show(None)

    @property
    def can_go_onward(self) -> bool:
        return bool(self._held_back or self.clearing or self.can_turn(1))

    def go_onward(self) -> None:
        """The onward button says yes to a question, clears the mistakes, or turns the page."""
        if self._held_back:
            self._ask(self._held_back, helps=True)
        elif self.clearing:
            self.check()
        else:
            self.turn_page(1)

    @property
    def button_labels(self) -> tuple[str, str, str]:
        """The labels of the back, onward and main buttons. An empty label hides its button."""
        if not ((explanation := self.explanation) and (page := self.page)):
            return "", "", ""
        if self._held_back:
            return "", explanation.onward, ""
        if label := explanation.offer.label if explanation.offer else page.invitation:
            main = f"{label} (H)"
        else:
            main = "Next hint (H)" * (page.position is None and page.highlights is not None)
        if self.clearing:
            return "", f"{self.clearing.label} (C)", main
        # Both buttons keep their places from page to page.
        several = len(explanation.pages) > 1
        back = "Back" * (several and not explanation.clearing)
        onward = ("Next" if self._index else explanation.onward) * (several and not page.invitation)
        return back, onward, main

    @property
    def clearing(self) -> Offer | None:
        """Clearing the mistakes is offered only on the last page, which shows them."""
        return self.explanation.clearing if self.explanation and not self.can_turn(1) else None

    def _accept(self, offer: Offer) -> None:
        groups, step = (
            (self.explanation.groups, self.explanation.step) if self.explanation else ((), None)
        )
        follow_on = offer.advances and self._store.options.follow_on
        self._play.accept(offer.position, follow_on)
        self.moved()
        explanation = Explanation((*offer.proof, offer.outcome), groups=groups, step=step)
        self._show(None if self._play.solved else explanation, len(offer.proof))

    def _ask(self, question: Callable[[Tutor, Budget], Explanation], helps: bool = False) -> None:
        def answered(explanation: Explanation) -> None:
            if helps:
                self._play.count_hint()
                self._store.save(self._play)
            self._show(explanation)

        tutor = self._tutor
        self.worker.cancel()
        self.worker.run(lambda budget: question(tutor, budget), answered)
        self._show(None)

    def _show(
        self,
        explanation: Explanation | None,
        index: int = 0,
        held_back: Callable[[Tutor, Budget], Explanation] | None = None,
    ) -> None:
        self.explanation, self._index, self._held_back = explanation, index, held_back
        self.changed()
