"""The window's hints are short, and each number and conclusion that they state is true."""

from functools import cache
from random import Random
from statistics import median

import pytest

from starbattle3d.formats.library import library
from starbattle3d.solving import Position, grade
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget
from tests.soundness import check_proof, counts, exact_counts
from tests.support import answer
from tests.web.hinting import READINGS, plain_ways

ROLES = "subject", "other", "group"


@cache
def solves(game):
    """Some listed puzzles of each level, each with its steps and the position before each."""
    found = []
    for level, count in ("easy", 2), ("medium", 2), ("hard", 6), ("expert", 3):
        listed = [
            entry
            for entry in library().values()
            if (entry.game, entry.difficulty, entry.retired) == (game, level, False)
        ]
        for entry in Random(1).sample(listed, min(count, len(listed))):
            puzzle, position, steps = entry.load(), Position(), []
            for step in grade(puzzle.ladder(), Budget(600)).steps:
                steps.append((position, step))
                position = step.after(position)
            found.append((puzzle, steps))
    return found


def as_shown(step):
    """A step in the form in which `tests/web/claims.py` reads a hint."""
    *reasons, last = step.explain().all_pages
    last = last._replace(tried=Position(step.place, step.cross), concluded=step.place | step.cross)
    pages = [
        {
            "text": page.text,
            "areas": [
                {"cells": list(area.cells), "style": ROLES.index(area.role), "line": area.line}
                for area in page.areas
            ],
            "ringed": members(page.spots),
            "placed": members(page.tried.placed),
            "crossed": members(page.tried.crossed),
            "concluded": members(page.concluded),
            "tags": page.numbers,
            "ways": plain_ways(page),
        }
        for page in (*reasons, last)
    ]
    place, cross = members(step.place), members(step.cross)
    return {"pages": pages, "place": place, "cross": cross}


def check_claims(puzzle, steps):
    """The claims take plain marks as made, so steps that come before those are passed over."""
    reading, checked = READINGS[puzzle.game](puzzle, set(answer(puzzle))), set()
    for position, step in steps:
        placed, crossed = (set(members(spots)) for spots in position)
        reading.held = placed | reading.given
        if reading.ruled_out(reading.held) & reading.free <= placed | crossed:
            reading.check_step(as_shown(step), placed, crossed)
            checked.add(step.technique)
    return checked


@pytest.mark.parametrize("game", READINGS)
def test_a_hint_has_three_pages_at_the_median(game):
    steps = [step for _, steps in solves(game) for _, step in steps]
    for step in steps:
        check_proof(step.explain())
    assert median(len(step.explain().all_pages) for step in steps) <= 3
    hard = [step for step in steps if step.level in ("hard", "expert")]
    assert median(len(step.explain().all_pages) for step in hard) <= 3


@pytest.mark.parametrize("game", READINGS)
def test_every_sentence_is_true(game):
    assert "supposition" in set().union(*(check_claims(*solve) for solve in solves(game)))


@pytest.mark.parametrize("game", ["star-battle", "akari"])
def test_every_sentence_of_a_count_is_true(game):
    checked = set()
    for puzzle, steps in solves(game)[4:8]:
        ladder = puzzle.ladder()
        position = next(position for position, step in steps if step.level == "hard")
        found = counts(ladder, position) + exact_counts(ladder, position)
        checked |= check_claims(puzzle, [(position, step) for step in found])
    assert checked == {"exact count", "counting with slack"}
