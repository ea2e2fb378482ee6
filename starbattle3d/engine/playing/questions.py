"""Puts a player's question to the window's tutor, and records the answer for the page."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from starbattle3d.engine.playing.linked import SECONDS, puzzle_at
from starbattle3d.exporting.html.artwork import Artwork
from starbattle3d.exporting.html.hints.pictures import (
    area_record,
    hint_looks,
    marks_record,
    outlined,
)
from starbattle3d.exporting.html.packing import Record
from starbattle3d.session.hints.explanations import ExplanationPage, Offer
from starbattle3d.session.hints.question import Question
from starbattle3d.session.hints.tutor import Tutor
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget


def ask(
    budget: Budget,
    link: str,
    kind: Literal["hint", "check", "solution"],
    positions: list[list[list[int]]],
    followed: list[int],
    in_trial: bool = False,
) -> Iterator[Record]:
    """The arguments are those of a `Question`, with a list in place of each set of spots."""
    tutor = _tutor_at(link)
    asked = tuple(Position(*map(mask_of, position)) for position in positions)
    question = Question(tutor, kind, asked, mask_of(followed), in_trial)
    for explanation in question.answers(Budget(SECONDS, within=budget)):
        artwork = Artwork(tutor.puzzle)
        shown = explanation.pages[0].position if kind == "solution" else None
        yield {
            "pages": [_page(artwork, page) for page in explanation.pages],
            "onward": explanation.onward,
            "offer": _offer(explanation.offer),
            "clearing": _offer(explanation.clearing),
            "groups": [{"cells": g.cells, "number": g.number} for g in explanation.groups],
            "solution": shown and members(shown.placed),
            "looks": hint_looks(artwork),
            "shapes": artwork.shapes(),
        }


@lru_cache(maxsize=2)
def _tutor_at(link: str) -> Tutor:
    return Tutor(puzzle_at(link))


def _offer(offer: Offer | None) -> Record | None:
    if not offer:
        return None
    position = [members(spots) for spots in offer.position]
    return {"label": offer.label, "position": position, "advances": offer.advances}


def _page(artwork: Artwork, page: ExplanationPage) -> Record:
    words = {"title": page.title, "text": page.text, "glossary": page.glossary}
    if (highlights := page.highlights) is None:
        return words
    if highlights.wrong:
        return words | {"wrong": members(highlights.wrong)}
    return {
        **words,
        **marks_record(artwork, highlights),
        "areas": [area_record(artwork, *area) for area in outlined(highlights)],
        "known": members(highlights.known),
        "aim": members(highlights.aim),
    }
