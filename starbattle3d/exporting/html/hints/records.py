"""Writes stored steps as the data that `web/play/hints.js` reads."""

from starbattle3d.drawing.highlights import page_highlights
from starbattle3d.exporting.html.artwork import Artwork
from starbattle3d.exporting.html.hints.collection import SINGLE_RULE, Collection, Stored
from starbattle3d.exporting.html.hints.pictures import (
    area_record,
    hint_looks,
    marks_record,
    outlined,
    without_blanks,
)
from starbattle3d.exporting.html.hints.premises import is_skippable, union
from starbattle3d.exporting.html.hints.wording import COUNTED_GROUPS, Gap, with_gaps
from starbattle3d.exporting.html.packing import Record
from starbattle3d.solving import Area, Position, ProofPage
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.wording import sentence


class Recorder:
    """Areas recur from page to page, so each is recorded once and then referred to."""

    def __init__(self, artwork: Artwork, collection: Collection) -> None:
        self._artwork, self._board, self._collection = artwork, artwork.board, collection
        self._areas: dict[tuple[Area, bool], int] = {}

    def record(self) -> Record:
        collection, artwork = self._collection, self._artwork
        steps = [self._step(stored) for stored in collection.steps]
        return {
            "solution": members(collection.solution),
            "steps": steps,
            "areas": [area_record(artwork, *area) for area in self._areas],
            "terms": collection.ladder.terms,
            "looks": hint_looks(artwork),
        }

    def _step(self, stored: Stored) -> Record:
        step, told, premises = stored.step, stored.explanation, stored.premises
        *reasons, conclusion = told.all_pages
        decided = Position(step.place, step.cross & stored.open)
        last = conclusion._replace(tried=decided, concluded=decided.placed | decided.crossed)
        return without_blanks(
            title=sentence(step.title),
            place=members(decided.placed),
            cross=members(decided.crossed),
            shut=members(premises.shut),
            kept=members(premises.kept),
            some=[members(spots) for spots in premises.some],
            pages=[self._page(page, stored) for page in (*reasons, last)],
            groups=[(members(spots & ~step.cross), number) for spots, number in told.groups],
        )

    def _page(self, page: ProofPage, stored: Stored) -> Record:
        highlights = page_highlights(page, stored.explanation)
        areas = [self._areas.setdefault(key, len(self._areas)) for key in outlined(highlights)]
        return without_blanks(
            text=self._text(page, stored),
            areas=areas,
            **marks_record(self._artwork, highlights),
            skippable=is_skippable(page, stored.step, stored.explanation) and not page.concluded,
            tries=_tries(page),
        )

    def _text(self, page: ProofPage, stored: Stored) -> list[str | Gap]:
        step, reader, size = stored.step, self._collection.reader, len(self._board)
        if stored.rank == SINGLE_RULE:
            return with_gaps(page.text, {"need": step.place, "place": step.place})
        cross = page.concluded & page.tried.crossed & stored.open
        counted = {
            "cross": cross & (1 << size) - 1,
            "second cross": cross >> size << size,
            "ringed": page.spots & stored.open,
            "group": union(
                mask_of(area.cells) for area in page.areas if area.name in COUNTED_GROUPS
            ),
        }
        if stored.explanation.lasting:
            subjects = union(reader.spots_of(page.areas, "subject"))
            counted["need"] = subjects & reader.solution & stored.open
        return with_gaps(page.text, counted)


def _tries(page: ProofPage) -> list[int]:
    """If all of a page's ways fail, return the ringed spot that each of them tries."""
    if not all(way.fails for way in page.ways):
        return []
    return [spot for (placed, crossed), _ in page.ways for spot in members(placed or crossed)]
