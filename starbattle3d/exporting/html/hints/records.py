"""Writes stored steps as the data that `web/play/hints.js` reads."""

from collections.abc import Iterable

import numpy as np

from starbattle3d.drawing import Glyphs, palette
from starbattle3d.drawing.highlights import Highlights, page_highlights
from starbattle3d.drawing.layers import hint
from starbattle3d.drawing.ways import way_pictures
from starbattle3d.exporting.html.artwork import Artwork
from starbattle3d.exporting.html.hints.collection import SINGLE_RULE, Collection, Stored
from starbattle3d.exporting.html.hints.premises import is_skippable, union
from starbattle3d.exporting.html.hints.wording import COUNTED_GROUPS, Gap, with_gaps
from starbattle3d.exporting.html.packing import Record
from starbattle3d.solving import Area, Position, ProofPage
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.wording import sentence


class Recorder:
    """Areas and badges recur from page to page, so each is recorded once and then referred to."""

    def __init__(self, artwork: Artwork, collection: Collection) -> None:
        self._artwork, self._board, self._collection = artwork, artwork.board, collection
        self._areas: dict[tuple[Area, bool], int] = {}
        self._labels: set[str] = set()

    def record(self) -> Record:
        collection, artwork = self._collection, self._artwork
        steps = [self._step(stored) for stored in collection.steps]
        areas = [self._area(*area) for area in self._areas]
        for label in self._labels:
            artwork.layers(hint.badge(0, label, palette.INK, 1, (0, 0)))
        return {
            "solution": members(collection.solution),
            "steps": steps,
            "areas": areas,
            "terms": collection.ladder.terms,
            "looks": [self._looks(piece) for piece in range(len(artwork.puzzle.pieces))],
        }

    def _step(self, stored: Stored) -> Record:
        step, told, premises = stored.step, stored.explanation, stored.premises
        *reasons, conclusion = told.all_pages
        decided = Position(step.place, step.cross & stored.open)
        last = conclusion._replace(tried=decided, concluded=decided.placed | decided.crossed)
        return _without_blanks(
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
        tags = highlights.tags(len(self._board))
        self._labels.update(tag for _, tag in tags)
        return _without_blanks(
            text=self._text(page, stored),
            **self._picture(highlights),
            ringed=members(page.spots),
            skippable=is_skippable(page, stored.step, stored.explanation) and not page.concluded,
            placed=members(page.tried.placed),
            crossed=members(page.tried.crossed),
            concluded=members(page.concluded),
            tags=[(cell, tag, hint.tag_shift(self._artwork.puzzle, cell)) for cell, tag in tags],
            fullLines=highlights.full_lines,
            fullRegions=highlights.full_regions,
            ways=way_pictures(self._artwork.puzzle, highlights),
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

    def _picture(self, highlights: Highlights) -> Record:
        keys = [(area, area.role == "group" and highlights.has_clumps) for area in highlights.areas]
        numbers = [self._areas.setdefault(key, len(self._areas)) for key in keys]
        return {"areas": numbers, "key": hint.key(highlights)}

    def _area(self, area: Area, clump: bool) -> Record:
        board, label = self._board, hint.label_of(area)
        self._labels.update([label] * bool(label))
        return {
            "cells": area.cells,
            "style": hint.ROLE_STYLES[area.role],
            "line": area.line,
        } | (
            _without_blanks(
                # A group of open cells loses those that the player has since ruled out.
                shrinks=clump or area.name in COUNTED_GROUPS,
                clump=clump,
                label=label,
                sides=label and hint.label_sides(board, area),
            )
        )

    def _looks(self, piece: int) -> Record:
        symbols = self._artwork.symbols
        spot = symbols.spots(1 << piece * len(self._board))
        cell = np.logical_or.reduce(spot)
        looks: dict[str, Iterable[Glyphs]] = {
            "ghost": symbols.ghosts(spot),
            "known": symbols.crosses(spot, palette.AUTOMATIC_MARK),
            "supposed": symbols.crosses(spot, palette.SUPPOSED),
            "ringOnPiece": symbols.rings(spot, cell, palette.SUPPOSED),
            "ring": symbols.rings(spot, np.zeros_like(cell), palette.SUPPOSED),
        }
        return {name: self._artwork.layers(glyphs) for name, glyphs in looks.items()}


def _tries(page: ProofPage) -> list[int]:
    """If all of a page's ways fail, return the ringed spot that each of them tries."""
    if not all(way.fails for way in page.ways):
        return []
    return [spot for (placed, crossed), _ in page.ways for spot in members(placed or crossed)]


def _without_blanks(**fields: object) -> Record:
    return {name: value for name, value in fields.items() if value}
