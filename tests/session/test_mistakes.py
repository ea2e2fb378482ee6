"""Mistakes, and the piece that a trial supposes, are what the player did and not what followed."""

from random import Random

import pytest
from msgspec.structs import replace

from starbattle3d.formats import library
from starbattle3d.session.hints.tutor import Tutor
from starbattle3d.session.play.game import Play
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from tests.games.positions import PUZZLES
from tests.session.player import Player
from tests.support import answer

MOONLIGHT = library()["moonlight-001"].load()


def make(play, spot, placing):
    """Place or mark one spot with the click that a player would use."""
    piece, cell = divmod(spot, len(play.puzzle.board))
    if placing:
        play.click(cell, "secondary" if piece else "primary")
    else:
        play.click(cell, "secondary", piece if play.puzzle.button_places else None)


def open_spots(play):
    placed, crossed = play.position
    return members(play.puzzle.playable & ~placed & ~crossed)


@pytest.mark.parametrize("released", [False, True], ids=["stored now", "stored by a release"])
def test_a_wrong_star_is_one_mistake_and_clearing_it_keeps_a_right_mark(home, released):
    store, play = Store(home, pytest.fail), Play(MOONLIGHT)
    play.click(3, "secondary", 1)
    right = play.position
    play.click(0)
    if released:
        play.history = [replace(change, forced=()) for change in play.history]
    store.save(play)
    store.flush()
    ui = Player(home)
    assert ui.give("hint").hint.title == "There is a mistake"
    assert ui.controller.page.highlights.wrong == 1
    assert ui.controller.hints.explanation.offer.position == right
    ui.give("check")
    assert ui.play.position == right


@pytest.mark.parametrize("name", ["star-battle", "akari", "moonlight", "moonlight-given"])
def test_exactly_the_wrong_moves_are_counted_and_cleared(home, name):
    puzzle, random = PUZZLES[name](), Random(24)
    solution, tutor = mask_of(answer(puzzle)), Tutor(puzzle)
    for game in range(30):
        play, faultless, wrong, last_right = Play(puzzle), Play(puzzle), 0, Position()
        for _ in range(random.randint(1, 8)):
            if random.random() < 0.2 and open_spots(play):
                play.begin_trial()
                make(play, random.choice(open_spots(play)), random.random() < 0.5)
                play.discard_trial()
            if open_spots(play):
                spot, is_right = random.choice(open_spots(play)), random.random() < 0.7
                placing = bool(solution >> spot & 1) == is_right
                make(play, spot, placing)
                wrong |= (not is_right) << spot
                if is_right and spot in open_spots(faultless):
                    make(faultless, spot, placing)
                last_right = last_right if wrong else play.position
        store = Store(home / str(game), pytest.fail)
        store.save(play)
        store.flush()
        play = Store(home / str(game), pytest.fail).resume(puzzle)
        lesson = tutor.check(play.positions(), Budget(), play.followed())
        if wrong:
            assert lesson.pages[0].highlights.wrong == wrong
            assert lesson.offer.position == last_right
            assert lesson.clearing.position == faultless.position
        else:
            assert lesson.pages[0].title == "Right so far"


def test_what_a_removed_mistake_left_behind_is_still_found_and_cleared():
    solution, tutor, found = mask_of(answer(MOONLIGHT)), Tutor(MOONLIGHT), 0
    for spot in members(MOONLIGHT.playable & solution):
        play = Play(MOONLIGHT)
        for other in members(MOONLIGHT.playable & ~solution)[:12]:
            if other in open_spots(play):
                make(play, other, placing=False)
        if spot in open_spots(play):
            make(play, spot, placing=False)
            play.move_to(play.position._replace(crossed=play.position.crossed & ~(1 << spot)))
        if play.position.placed & ~solution:
            found += 1
            placed, crossed = tutor.check(
                play.positions(), Budget(), play.followed()
            ).clearing.position
            assert not placed & ~solution | crossed & solution
    assert found


def test_a_trial_rules_out_the_piece_that_was_placed_whatever_it_forced():
    random, forcing = Random(3), 0
    for _ in range(200):
        play = Play(MOONLIGHT)
        for spot in random.sample(members(MOONLIGHT.playable & ~mask_of(answer(MOONLIGHT))), 14):
            if spot in open_spots(play):
                make(play, spot, placing=False)
        if open_spots(play):
            spot, start, placing = (
                random.choice(open_spots(play)),
                play.position,
                random.random() < 0.7,
            )
            play.begin_trial()
            make(play, spot, placing)
            forcing += (play.position.placed & ~start.placed).bit_count() > 1
            assert play.supposed == placing << spot
            play.discard_trial(rule_out=True, follow_on=False)
            assert play.position == Position(start.placed, start.crossed | placing << spot)
    assert forcing > 5
