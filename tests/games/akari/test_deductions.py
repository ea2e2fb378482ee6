"""What each of Akari's techniques concludes, and the nearest position in which it is silent.

In a picture, # and a digit are walls, * is a bulb and x is a mark. The cells that the technique
must fill are shown as +, and those that it must cross out as -.
"""

import pytest

from starbattle3d.games.akari import Akari
from starbattle3d.games.akari.techniques import AkariTechniques
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from tests.games.positions import concluded
from tests.support import board_for


def drawn(picture):
    rows = picture.split()
    signs = "".join(rows)

    def cells(wanted):
        return {cell for cell, sign in enumerate(signs) if sign in wanted}

    puzzle = Akari(
        board=board_for(f"square:width={len(rows[0])},height={len(rows)}"),
        walls=tuple(cells("#01234")),
        numbers=tuple((cell, int(signs[cell])) for cell in cells("01234")),
    )
    return puzzle, Position(mask_of(cells("*")), mask_of(cells("x"))), (cells("+"), cells("-"))


@pytest.mark.parametrize(
    ("name", "picture"),
    [
        ("light", "*-#. x... -..."),
        ("light", "*x#. x... #..."),
        ("number", ".-. -0x .-."),
        ("number", ".*. -1- .-."),
        ("number", ".*. .2. ..."),
        ("number", ".*. +3+ .x."),
        ("number", ".*. .3. ..."),
        ("number", ".*. x1x .x."),
        ("only lighter", "xx+ x.. #.."),
        ("only lighter", "xx. ... #.."),
        ("only lighter", "+#. #.. ..."),
        ("only lighter", "*x. x#. ..."),
        ("starved number", "-.- .3. -.-"),
        ("starved number", "... .2. ..."),
        ("starved number", "-.- .2. .x."),
        ("starved number", "-.- .3. .*."),
        ("starved number", "1.. .-. ..."),
        ("starved number", "1*. ... ..."),
        ("starved cell", "x.# .-. #.."),
        ("starved cell", "..# ... #.."),
        ("starved cell", "x.* ... #.."),
        ("starved cell", "x..#. #...."),
        ("shared cells", "1.. .1- .-."),
        ("shared cells", ".-.. -1.. ..3+ ..+."),
        ("shared cells", ".... .1.. ..2. ...."),
        ("shared cells", ".... .2.. ..3. ...."),
        ("shared cells", "#.# -1- .-."),
        ("shared cells", "..# .1. ... ..."),
        ("shared cells", "#.# .2. ..."),
    ],
)
def test_a_technique_concludes_what_it_should_and_no_more(name, picture):
    puzzle, position, expected = drawn(picture)
    assert concluded(puzzle.ladder(), name, position) == expected


@pytest.mark.parametrize(
    ("broken", "sound"),
    [
        (".*. *1. ...", ".*. *2. ..."),
        (".x. .3x ...", ".x. .3. ..."),
        ("xxx x.. #..", "xx. x.. #.."),
        ("*.* ... ...", "*#* ... ..."),
        ("*.. ... *..", "*.. ... ..*"),
    ],
)
def test_a_contradiction_is_seen_only_once_a_rule_is_broken(broken, sound):
    for picture, expected in (broken, True), (sound, False):
        puzzle, position, _ = drawn(picture)
        step = puzzle.ladder().contradiction(position)
        assert (step and (step.place, step.cross)) == ((0, 0) if expected else None)


def test_a_number_that_the_generator_changes_is_looked_at_again():
    puzzle, position, _ = drawn("... .2. ...")
    techniques = AkariTechniques(puzzle.corridors, dict(puzzle.numbers))
    assert concluded(techniques.ladder, "number", position) == (set(), set())
    techniques.set_number(4, 0)
    assert concluded(techniques.ladder, "number", position) == (set(), {1, 3, 5, 7})
