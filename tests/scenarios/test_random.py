"""Seeded random events, and every short run of clicks, leave Python and the page alike."""

from itertools import product
from random import Random

import msgspec
import pytest

from starbattle3d.games.unit_counts import units_of
from starbattle3d.session.course.syllabus import syllabus
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members
from tests.games.positions import PUZZLES, tiny_moonlight
from tests.scenarios.running import InPython, assert_page_agrees
from tests.support import answer

CLICKS = "primary", "secondary", "middle"
HISTORY = "undo", "undo", "redo", "restart"
TRIALS = "begin_trial", "begin_trial", "keep_trial", "discard_trial", "refute_trial"
TOOLS = "tool:colour", "tool:dot", "tool:group", "tool:pin", "tool:pieces", "escape", "escape"


def command(name):
    return {"type": "Commanded", "command": name}


def buttons_of(puzzle):
    return [None, *range(len(puzzle.button_places))]


def clicks_on(puzzle, cells):
    return [
        {"type": "Clicked", "cell": cell, "click": click, "button": button}
        for cell, click, button in product(cells, CLICKS, buttons_of(puzzle))
    ]


def random_click(puzzle, random, cells):
    return random.choice(clicks_on(puzzle, [random.choice(cells)]))


def random_stroke(puzzle, random, cells):
    first, *rest = random.choices(cells, k=4)
    began = {"type": "StrokeBegan", "cell": first, "button": random.choice(buttons_of(puzzle))}
    return [began, *({"type": "StrokeCrossed", "cells": [cell]} for cell in rest)]


def random_events(game, random, cells):
    puzzle, cell = game.play.puzzle, random.choice(cells)
    # In the window, the digits that choose a pin belong to a menu.
    typing = game.controller.tools.tool != "pin"
    place = random.choice([None, [random.randrange(3), random.random() < 0.5]])
    pins = [unit.pin for unit in units_of(puzzle.focus(cell, Position()))]
    digit = {"type": "DigitTyped", "digit": random.randrange(4)}
    kinds = [
        (10, [random_click(puzzle, random, cells) | {"rim_place": place}]),
        (2, random_stroke(puzzle, random, cells)),
        (3, [command(random.choice(HISTORY))]),
        (3, [command(random.choice(TRIALS))]),
        (3, [command(random.choice(TOOLS))]),
        (1, [command(random.choice(["errors", "board", "unpin"]))]),
        (2, [{"type": "Pointed", "cell": cell}, *[digit] * typing]),
        (2, [{"type": "Held", "cell": cell, "on_strip": random.random() < 0.5}]),
        (1, [{"type": "BoundChosen", "bound": random.choice(["exactly", "at least", "at most"])}]),
        (1, [{"type": "PinChosen", "pin": msgspec.to_builtins(pin)} for pin in pins[:1]]),
    ]
    weights, choices = zip(*kinds, strict=True)
    return random.choices(choices, weights)[0]


@pytest.mark.parametrize(("follow_on", "one_button"), [(True, False), (False, False), (True, True)])
@pytest.mark.parametrize("name", PUZZLES)
def test_random_play(name, follow_on, one_button):
    puzzle, random = PUZZLES[name](), Random(1)
    cells = puzzle.board.lines[0].cells + puzzle.board.lines[1].cells[:3]
    games = [InPython(puzzle, follow_on=follow_on, one_button=one_button) for _ in range(50)]
    for length, game in enumerate(games):
        for _ in range(length):
            game.send(*random_events(game, random, cells))
    assert_page_agrees(games, follow_on=follow_on)


def test_every_short_sequence_of_clicks_in_moonlight():
    """Any two clicks on a row and a clue, and any three on two cells of that row."""
    puzzle = tiny_moonlight()
    pairs = product(clicks_on(puzzle, [0, 1, 2, 3, 5]), repeat=2)
    few = [c for c in clicks_on(puzzle, [0, 1]) if c["click"] != "middle" or c["button"] is None]
    games = [InPython(puzzle).send(*clicks) for clicks in (*pairs, *product(few, repeat=3))]
    assert_page_agrees(games, states=False)


@pytest.mark.parametrize("remedy", ["Clear", "Go back"])
@pytest.mark.parametrize("name", ["star-battle", "akari", "moonlight", "moonlight-given"])
def test_a_hint_takes_mistakes_back(name, remedy):
    puzzle, random = PUZZLES[name](), Random(2)
    solution, clicks = mask_of(answer(puzzle)), clicks_on(puzzle, range(len(puzzle.board)))

    def is_wrong(game):
        return game.play.position.placed & ~solution or game.play.position.crossed & solution

    games = []
    while len(games) < (600 if (name, remedy) == ("moonlight-given", "Clear") else 60):
        moves = random.choices(clicks, k=random.choice([2, 2, 6]))
        if random.random() < 0.3:
            ending = random.choice(["keep_trial", "refute_trial", "refute_trial"])
            moves[1:] = [command("begin_trial"), *moves[1:], command(ending), random.choice(clicks)]
        game = InPython(puzzle).send(*moves)
        if is_wrong(game) and not game.play.tried:
            labels = [remedy] if puzzle.hints_show_mistakes else ["Show where", remedy]
            presses = [{"type": "Pressed", "label": label} for label in labels]
            games.append(game.send(command("hint"), *presses, command("close_hint")))
    assert not any(map(is_wrong, games))
    assert_page_agrees(games, states=False)


def right_click(game, random):
    """Return a click that makes one of the moves that the lesson's task still needs."""
    play, puzzle = game.play, game.play.puzzle
    spot = random.choice(
        members(play.spots_left or mask_of(play.lesson.solution) & ~play.position[0])
    )
    piece, cell = divmod(spot, len(puzzle.board))
    click, button = "secondary", piece if puzzle.button_places else None
    if spot in play.lesson.solution:
        click, button = CLICKS[piece], None
    return {"type": "Clicked", "cell": cell, "click": click, "button": button}


@pytest.mark.parametrize("lesson", syllabus(), ids=lambda lesson: lesson.id)
def test_a_lesson_with_as_many_random_moves_as_right_ones(lesson):
    game, random = InPython(None, lesson), Random(lesson.id)
    puzzle = game.play.puzzle
    cells = range(len(puzzle.board))
    while game.play.task:
        assert len(game.events) < 5000, "the lesson cannot be finished"
        wandering = [
            [random_click(puzzle, random, cells)],
            random_stroke(puzzle, random, cells),
            [command(random.choice(["undo", "redo", "redo", "begin_trial"] * 4 + ["restart"]))],
        ]
        right = [right_click(game, random)]
        game.send(*random.choices([right, *wandering], [10, 6, 2, 1])[0])
    assert_page_agrees([game], lesson)


@pytest.mark.parametrize("lesson", syllabus(), ids=lambda lesson: lesson.id)
def test_a_lesson_takes_one_button_without_a_word_of_blame(lesson):
    game, random = InPython(None, lesson, one_button=True), Random(lesson.id)
    while game.play.task:
        click = right_click(game, random)
        spots = game.play.spots_left or mask_of(lesson.solution) & ~game.play.position.placed
        for _ in range(2):
            game.send(click | {"click": "primary"})
            assert not game.play.reply
            placed, crossed = game.play.position
            if spots & (placed | crossed & ~mask_of(lesson.solution)):
                break
        else:
            pytest.fail("two clicks do not make the move")
    assert_page_agrees([game], lesson)
