"""What a hint, a check or a replay has to say: pages of words, and what they highlight."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from starbattle3d.drawing.highlights import Highlights, page_highlights
from starbattle3d.games import Puzzle
from starbattle3d.games.notes import Group
from starbattle3d.solving import Position, SolveStep
from starbattle3d.support.bits import members
from starbattle3d.support.wording import sentence


class ExplanationPage(NamedTuple):
    title: str
    text: str
    highlights: Highlights | None = None
    position: Position | None = None
    """It is shown in place of the player's own position, which stays as it is."""
    invitation: str = ""
    """The label of a button that asks for a hint."""
    glossary: str = ""
    """It explains the special words that this page is the first to use."""


class Offer(NamedTuple):
    """A move that the player may accept."""

    label: str
    position: Position
    outcome: ExplanationPage
    advances: bool = True
    """Nothing follows on from a move that only takes others back."""
    proof: tuple[ExplanationPage, ...] = ()
    """The pages that the player can still turn back to after the move."""


@dataclass(frozen=True)
class Explanation:
    pages: tuple[ExplanationPage, ...]
    offer: Offer | None = None
    onward: str = "Next"
    """The way from the first page to the second."""
    clearing: Offer | None = None
    """Clears the mistakes that the last page shows."""
    groups: tuple[Group, ...] = ()
    """What a hint finds out on its way, which the player may keep as notes."""
    step: SolveStep | None = None
    """The step that a hint shows, whose technique the player may go on to practise."""


def remark(title: str, text: str, offer: Offer | None = None) -> Explanation:
    return Explanation((ExplanationPage(title, text),), offer)


def explain_rules(puzzle: Puzzle) -> Explanation:
    pages = [
        ExplanationPage(taught.title, taught.text, Highlights(taught.areas), taught.example)
        for taught in puzzle.tutorial()
    ]
    turning = (
        "" if puzzle.board.surface.flat else "Drag to turn the board, or press F to unfold it. "
    )
    text = (
        f"Those were only examples; the board is yours again. {turning}"
        "\n\nH explains the next step, and H again plays it. E shows which rules you "
        "are breaking, and R goes back."
    )
    return Explanation((*pages, ExplanationPage("Your turn", text, invitation="Hint")))


def explain_step(
    step: SolveStep, position: Position, known: int, terms: Mapping[str, str]
) -> Explanation:
    """Show a step's proof page by page, and offer to play it. `known` is as in `Highlights`."""
    *proof, conclusion = pages = _with_glossary(_step_pages(step, known), terms)
    # Once the move is made, the board shows the conclusion itself.
    shown = replace(conclusion.highlights or Highlights(), tried=Position())
    earlier = tuple(page._replace(position=position) for page in proof)
    outcome = conclusion._replace(highlights=shown)
    found = ((members(spots & ~step.cross), number) for spots, number in step.explain().groups)
    groups = tuple(Group(tuple(cells), number) for cells, number in found if len(cells) > number)
    offer = Offer("Apply", step.after(position), outcome, proof=earlier)
    return Explanation(tuple(pages), offer, groups=groups, step=step)


def without_trials(explanation: Explanation, position: Position) -> Explanation:
    """Show a hint on the position that it is about, which is the one before the open trials."""
    first, *rest = (page._replace(position=page.position or position) for page in explanation.pages)
    ending = f" {explanation.offer.label} also discards it." if explanation.offer else ""
    text = f"{first.text}\n\nYour trial is left out of this.{ending}"
    return replace(explanation, pages=(first._replace(text=text), *rest))


def replay_pages(steps: tuple[SolveStep, ...], terms: Mapping[str, str]) -> list[ExplanationPage]:
    """Show a whole solve. A step that only applies a rule takes one page."""
    pages, position = [], Position()
    for number, step in enumerate(steps, 1):
        explanation, text = explain_step(step, position, 0, {}), step.explain().text
        assert explanation.offer
        position = step.after(position)
        outcome = explanation.offer.outcome._replace(position=position)
        own = [*explanation.offer.proof, outcome]
        if len(own) == 2 and step.level == "easy":
            own = [outcome._replace(title=sentence(step.title), text=text)]
        pages += [
            page._replace(title=f"Step {number} of {len(steps)}\n{page.title}") for page in own
        ]
    return _with_glossary(pages, terms)


def _step_pages(step: SolveStep, known: int) -> list[ExplanationPage]:
    proof = step.explain()
    *reasons, conclusion = proof.all_pages
    decided = step.place | step.cross
    last = conclusion._replace(tried=Position(step.place, step.cross), concluded=decided)
    return [
        ExplanationPage(
            f"{sentence(step.title)}, {number} of {len(reasons) + 1}",
            page.text,
            replace(page_highlights(page, proof), known=known, aim=decided),
        )
        for number, page in enumerate((*reasons, last), 1)
    ]


def _with_glossary(
    pages: Iterable[ExplanationPage], terms: Mapping[str, str]
) -> list[ExplanationPage]:
    """Explain each special word on the first page that uses it."""
    unexplained, glossed = dict(terms), []
    for page in pages:
        words = f"{page.title} {page.text}"
        new = [term for term in unexplained if re.search(rf"\b{term}s?\b", words, re.IGNORECASE)]
        glossed.append(page._replace(glossary=" ".join(map(unexplained.pop, new))))
    return glossed
