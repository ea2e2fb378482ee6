"""What a hint, a check or a replay has to say: pages of words, and what they point at."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from starbattle3d.games import Puzzle
from starbattle3d.solving import Area, Position, Step
from starbattle3d.support.wording import sentence


@dataclass(frozen=True)
class Pointers:
    """All but the areas are sets of spots."""

    areas: tuple[Area, ...] = ()
    ringed: int = 0
    concluded: int = 0
    wrong: int = 0
    supposed: tuple[Position, ...] = ()
    """What an assumption adds, and then what each step from it does."""
    aim: int = 0
    """To be brought into view without being marked."""


class LessonPage(NamedTuple):
    title: str
    text: str
    pointers: Pointers | None = None
    position: Position | None = None
    """Shown in place of the player's own, which stays as it is."""
    invitation: str = ""
    """The label of a button that asks for a hint."""


class Offer(NamedTuple):
    """A move that the player may accept."""

    label: str
    position: Position
    outcome: LessonPage
    advances: bool = True
    """Nothing follows on from a move that only takes others back."""


@dataclass(frozen=True)
class Lesson:
    pages: tuple[LessonPage, ...]
    offer: Offer | None = None
    onward: str = "Next"
    """The way from the first page to the second."""
    mending: Offer | None = None
    """Clears the mistakes that the last page shows."""


def remark(title: str, text: str, offer: Offer | None = None) -> Lesson:
    return Lesson((LessonPage(title, text),), offer)


def tutorial_lesson(puzzle: Puzzle) -> Lesson:
    pages = [
        LessonPage(taught.title, taught.text, Pointers(taught.areas), taught.example)
        for taught in puzzle.tutorial()
    ]
    turning = (
        "" if puzzle.board.surface.flat else "Drag to turn the board, or press F to unfold it. "
    )
    text = (
        f"Those were only examples; the board is yours again. {turning}"
        "\n\nH shows where to look next, and H again plays the step. E shows which rules you "
        "are breaking, and R goes back."
    )
    return Lesson((*pages, LessonPage("Your turn", text, invitation="Hint")))


def hint_lesson(step: Step, position: Position) -> Lesson:
    """The reason, with a page for each link if it is a supposition; the conclusion is the offer."""
    explanation, name = step.explain(), sentence(step.title)
    decided = step.place | step.cross
    supposed = _supposed(explanation.chain)
    pointers = Pointers(explanation.areas, explanation.spots, supposed=supposed, aim=decided)
    concluded = replace(pointers, concluded=decided, supposed=())
    outcome = LessonPage(name, f"{explanation.reason}\n\n{explanation.conclusion}", concluded)
    pages = LessonPage(name, explanation.reason, pointers), *_chain_pages(explanation.chain)
    return Lesson(pages, Offer("Apply", step.after(position), outcome), "Follow it")


def replay_pages(steps: tuple[Step, ...]) -> list[LessonPage]:
    pages, position = [], Position()
    for number, step in enumerate(steps, 1):
        explanation, before, position = step.explain(), position, step.after(position)
        pointers = Pointers(
            explanation.areas,
            explanation.spots,
            concluded=step.place | step.cross,
            # The assumption's own cell shows the conclusion instead.
            supposed=(Position(), *_supposed(explanation.chain)[1:]) if explanation.chain else (),
        )
        title = f"{number} of {len(steps)}: {sentence(step.title)}"
        if explanation.chain:
            links = _chain_pages(explanation.chain)
            pages += [
                link._replace(title=f"{title}\n{link.title}", position=before) for link in links
            ]
        text = f"{explanation.reason}\n\n{explanation.conclusion}"
        pages.append(LessonPage(title, text, pointers, position))
    return pages


def _supposed(chain: tuple[Step, ...]) -> tuple[Position, ...]:
    return tuple(Position(link.place, link.cross) for link in chain[:-1])


def _chain_pages(chain: tuple[Step, ...]) -> list[LessonPage]:
    supposed, pages = _supposed(chain), []
    for number, link in enumerate(chain):
        explanation = link.explain()
        if number == 0:
            title, text = "The assumption", explanation.reason
        elif number == len(supposed):
            title, text = "The contradiction", explanation.reason
        else:
            title, text = f"Consequence {number} of {len(supposed) - 1}", explanation.text
        pointers = Pointers(
            explanation.areas,
            explanation.spots,
            supposed=supposed[: number + 1],
            aim=link.place | link.cross,
        )
        pages.append(LessonPage(title, text, pointers))
    return pages
