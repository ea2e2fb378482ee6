"""What the setter drew survives Finish, Harder and Easier, with no lock."""

from dataclasses import replace
from random import Random

import pytest

from starbattle3d.editor import aiming
from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import Aim, Design, FaultyDesignError
from starbattle3d.errors import InputError
from starbattle3d.formats import library
from starbattle3d.games.game import LevelMissedError
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from tests.editor.test_finishing import check, theme
from tests.support import board_for


@pytest.fixture(autouse=True)
def one_proposal(monkeypatch):
    monkeypatch.setattr(aiming, "_SECONDS_FOR_MORE", 0)


def run(action, design, **values):
    return action.run(design, values, Random(1), Budget(200))


def drawn(*regions):
    return replace(theme("square-8", 1, *regions), locked=0)


def outlined(outcome):
    return [area.cells for area in outcome.preview.areas]


def test_a_drawn_region_survives_finish_harder_and_easier():
    stamp = (9, 10, 11, 18, 26)
    design = drawn(stamp)
    for action, level in (
        (aiming.FINISH, "medium"),
        (aiming.HARDER, "hard"),
        (aiming.EASIER, "medium"),
    ):
        outcome = run(action, design, level="medium")
        design = outcome.design
        check(design.puzzle, level)
        assert stamp in design.puzzle.regions
        assert (design.filled, design.locked) == (2**64 - 1 - mask_of(stamp), 0)
        assert "keeps all that you drew" in outcome.text
        assert not outlined(outcome)


def test_a_region_in_the_way_is_named_and_the_others_are_kept():
    first, second, bystander = (0, 1), (3, 4), (52, 53, 60)
    design = replace(drawn(first, second, bystander), locked=mask_of(first))
    outcome = run(aiming.FINISH, design)
    check(outcome.design.puzzle)
    assert {first, bystander} <= {*outcome.design.puzzle.regions}
    assert outlined(outcome) == [second]
    assert "alters region B, which you drew" in outcome.text
    with pytest.raises(FaultyDesignError, match="regions A and B"):
        run(aiming.FINISH, replace(design, locked=mask_of(first + second)))


def test_a_region_in_pieces_stands_in_the_way():
    outcome = run(aiming.FINISH, drawn((0, 1, 8, 63)))
    check(outcome.design.puzzle)
    assert outcome.text.startswith("Region A is in pieces.")


def test_harder_outlines_what_it_changes_of_a_puzzle_that_was_opened():
    puzzle = library()["square-8-001"].load()
    outcome = run(aiming.HARDER, Design(puzzle))
    assert {*outlined(outcome)} == {*puzzle.regions} - {*outcome.design.puzzle.regions} != set()


def test_a_level_that_the_locks_rule_out_is_refused_at_once_with_the_nearest():
    puzzle = library()["square-8-001"].load()
    assert puzzle.difficulty == "easy"
    outcome = run(aiming.FINISH, Design(puzzle, locked=puzzle.playable), level="hard")
    assert outcome.text.endswith("no room to make it hard; the nearest is easy.")
    assert not outcome.gave_up


@pytest.mark.parametrize("game", ["star-battle", "moonlight"])
def test_a_level_that_the_board_lacks_is_refused_with_the_nearest(game):
    design = Design(editor_for(game).blank(board_for("square-6")))
    outcome = run(aiming.FINISH, design, level="expert")
    assert outcome.text.startswith("This board has next to no expert puzzles")
    assert (outcome.design.puzzle.difficulty, outcome.gave_up) == ("hard", False)
    with pytest.raises(InputError, match="next to no expert"):
        run(aiming.HARDER, outcome.design)


def test_a_theme_that_gives_the_puzzle_away_is_told():
    design = theme("square-6", 1, (9,), (17,), (18,), (26,))
    with pytest.raises(LevelMissedError, match="easy steps solve the puzzle from the regions"):
        aiming.finished(design, Aim("hard"), Random(1), Budget(200))


def test_a_level_that_needs_a_change_of_the_theme_is_not_said_to_be_missed():
    design = replace(theme("square-6", 1, (9,), (17,), (18,), (26,)), locked=0)
    outcome = run(aiming.FINISH, design, level="hard")
    assert outcome.text.startswith("With all that you drew kept, ")
    assert "This version is hard" in outcome.text


def test_without_the_editor_only_the_locks_hold():
    check(aiming.finished(drawn((0, 1), (3, 4)), Aim(), Random(1), Budget(200)))


def test_drawn_walls_and_numbers_survive():
    blank = editor_for("akari").blank(board_for("square:size=7"))
    design = Design(replace(blank, walls=(8, 24, 40), numbers=((24, 2),)))
    for action in aiming.FINISH, aiming.HARDER:
        design = run(action, design, level="easy").design
        assert {8, 24, 40} <= {*design.puzzle.walls}
        assert (24, 2) in design.puzzle.numbers
        assert design.filled & mask_of(design.puzzle.walls) == mask_of(
            {*design.puzzle.walls} - {8, 24, 40}
        )
    assert design.puzzle.difficulty == "medium"


def test_a_moon_whose_light_cannot_hold_keeps_its_place():
    blank = editor_for("moonlight").blank(board_for("square:size=5"))
    outcome = run(aiming.FINISH, Design(replace(blank, moons=((12, 15),))))
    assert dict(outcome.design.puzzle.moons)[12] != 15
    assert outlined(outcome) == [(12,)]
    assert not outcome.design.filled >> 12 & 1
