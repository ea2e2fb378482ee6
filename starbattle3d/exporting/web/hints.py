"""Solves a puzzle step by step at export, so that the page can give hints without a solver."""

import contextlib
from dataclasses import replace

import numpy as np

from starbattle3d.drawing import pointing
from starbattle3d.drawing.framing import importance
from starbattle3d.errors import OutOfTimeError
from starbattle3d.exporting.web.artwork import Artwork
from starbattle3d.exporting.web.packing import Record
from starbattle3d.exporting.web.placement import strokes
from starbattle3d.games.within_budget import grade_of
from starbattle3d.session import LessonPage, Pointers
from starbattle3d.session.lessons import hint_lesson
from starbattle3d.solving import Position, Step
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget

_MOST_IN_FOCUS = 24


def stored_solve(artwork: Artwork, solution: int, budget: Budget) -> tuple[Record, bool]:
    """Return the solution with a hint for each step, and whether the steps finish the puzzle."""
    steps: tuple[Step, ...] = ()
    solved = False
    with contextlib.suppress(OutOfTimeError):
        graded = grade_of(artwork.puzzle, budget)
        steps, solved = graded.steps, graded.solved
    puzzle, position, records = artwork.puzzle, Position(), []
    terms = puzzle.ladder().terms
    for step in steps:
        plain = puzzle.plain_marks(Position(position.placed))
        if step.place or step.cross & ~plain & ~puzzle.evident(position):
            lesson = hint_lesson(step, position, plain, terms)
            pages = [_page(artwork, page, position) for page in lesson.pages]
            records.append(
                {"place": members(step.place), "cross": members(step.cross), "pages": pages}
            )
        position = step.after(position)
    return {"solution": members(solution), "steps": records}, solved


def _page(artwork: Artwork, page: LessonPage, position: Position) -> Record:
    puzzle, board, symbols = artwork.puzzle, artwork.board, artwork.symbols
    pointers = page.pointers or Pointers()
    filled = np.logical_or.reduce(symbols.spots(position.placed | puzzle.scenery.given))
    marked = np.logical_or.reduce(symbols.spots(position.crossed)) | bool(symbols.buttons)
    glyphs = (
        *pointing.glyphs(board, pointers, symbols, filled),
        *pointing.badges(board, pointers, filled | artwork.clues.solid, marked),
    )
    groups = tuple(area for area in pointers.areas if area.role == "group" and pointers.tied)
    weights = importance(board, pointers)
    telling = np.argsort(-weights, kind="stable")[: min(_MOST_IN_FOCUS, np.count_nonzero(weights))]
    return {
        "focus": {"cells": telling, "weights": weights[telling].round(3)},
        "title": page.title,
        "text": page.text,
        "glossary": page.glossary,
        "aim": pointing.cells_of(board, pointers.aim),
        "areas": [
            {"cells": area.cells, "line": area.line, "style": pointing.ROLE_STYLES[area.role]}
            for area in pointers.areas
            if area not in groups
        ],
        "ties": [
            strokes(board, band) | {"colour": band.colour, "width": band.width}
            for band in pointing.area_bands(board, replace(pointers, areas=groups), fine=False)
        ],
        "ringed": pointing.cells_of(board, pointers.ringed),
        "concluded": pointing.cells_of(board, pointers.concluded),
        "glyphs": artwork.layers(glyphs),
    }
