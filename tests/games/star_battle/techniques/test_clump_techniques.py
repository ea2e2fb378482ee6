"""What clumps and placements show, and the nearest position in which they are silent.

In a picture, * is a star and x is a mark. The cells that the technique must fill are shown as +,
and those that it must cross out as -. Rows that are left out are empty.
"""

import pytest

from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from tests.games.positions import concluded
from tests.support import board_for


def cells(picture, wanted):
    return {cell for cell, sign in enumerate(picture.replace(" ", "")) if sign == wanted}


def drawn(picture, stars, regions=""):
    puzzle = StarBattle(
        board=board_for(f"square:size={len(picture.split()[0])}"),
        regions=tuple(tuple(cells(regions, name)) for name in set(regions) - {" ", "."}),
        line_stars=stars,
        region_stars=stars,
    )
    return puzzle.ladder(), Position(mask_of(cells(picture, "*")), mask_of(cells(picture, "x")))


@pytest.mark.parametrize(
    ("name", "stars", "regions", "picture"),
    [
        ("clump cover", 2, "", "..xx..xxx --..--..."),
        ("clump cover", 2, "", "..xx..xx. ........."),
        ("clump cover", 2, "", "..xx+xxxx ........."),
        ("clump cover", 1, "", "..xxxx ......"),
        # The top row has room for only one of the region's two stars.
        ("placements", 2, "A..A..... A........", "...+....* +........"),
        ("placements", 2, "A..A..... A........", "...+..... ........."),
        # Two rows are two clumps.
        ("squeeze", 1, "", "..xx.x ..xx.x ....-. ....-. ....-. ....-."),
        ("squeeze", 1, "", "..xx.. ..xx.. ......"),
        ("squeeze", 1, "", "..xx.x ...x.x ......"),
        ("squeeze", 1, "", "..xxxx ..x..x ...--."),
        ("squeeze", 1, "", "..xx+x ..xxxx ......"),
        # Two regions are two clumps.
        ("squeeze", 1, "AB.... AB.B..", "...... ...+.."),
        ("squeeze", 1, "AB.... AB.B.B", "...... ......"),
        # A region supplies one of the two stars of two rows, and a clump must hold the other.
        ("composite unit", 1, "AAAAAA AAAA..", "....-- ...... ....--"),
        ("composite unit", 1, "AAAAAA AAA...", "...... ...... ......"),
        ("composite unit", 1, "AAAAAA AAAAA.", "...... .....+ ......"),
        ("composite unit", 1, "AAAAAA AAAA.. A.....", "...... ...... ......"),
        # A row supplies one of the two stars of two regions, and a clump must hold the other.
        ("composite unit", 1, "AAABBB ..AB..", "..--.. ...... ..--.."),
        ("composite unit", 1, "AAABBB .AAB..", "...... ...... ......"),
    ],
)
def test_a_technique_concludes_what_it_should_and_no_more(name, stars, regions, picture):
    ladder, position = drawn(picture, stars, regions)
    assert concluded(ladder, name, position) == (cells(picture, "+"), cells(picture, "-"))


@pytest.mark.parametrize(
    ("stars", "broken", "sound"),
    [
        (1, "*..... .*....", "*..... ..*..."),
        (1, "*.*...", "*....."),
        (1, "xxxxxx", "xxxxx."),
        (2, "xxx..xxxx", "xxx...xxx"),
    ],
)
def test_a_contradiction_is_seen_only_once_a_rule_cannot_be_met(stars, broken, sound):
    for picture, expected in (broken, True), (sound, False):
        ladder, position = drawn(picture, stars)
        assert bool(ladder.contradiction(position)) == expected


def test_the_ways_of_a_unit_with_four_stars_are_still_listed():
    picture = "...+......*.*.*. +....+.+........"
    ladder, position = drawn(picture, 4, "A..A............ A....A.A........")
    assert concluded(ladder, "placements", position)[0] == cells(picture, "+")


def test_nothing_is_concluded_from_a_unit_whose_every_way_fails():
    ladder, position = drawn("..xxxx ..xxxx", 1)
    (paired,) = (t for t in ladder.techniques if t.name == "paired placements")
    assert not any((step.place | step.cross) & ~ladder.spots for step in paired.find(position))
