"""What each deduction concludes along one strip, and the nearest position in which it is silent.

A strip is the top row of a 6×6. Its moons are > (lit on the right), < (lit on the left) and
o (dark). S and C are a star and a cloud. Other cells keep both candidates (.), only the star's (s)
or only the cloud's (c). A conclusion lists the columns that lose a candidate.
"""

import pytest

from starbattle3d.games.moonlight import Moonlight
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members
from tests.games.positions import concluded
from tests.support import board_for

MOONS = {">": 2, "<": 8, "o": 0}
CLOUDS = 36


def drawn(strip):
    def spots(stars, clouds):
        return mask_of(
            first + cell
            for first, signs in ((0, stars), (CLOUDS, clouds))
            for cell, sign in enumerate(strip)
            if sign in signs
        )

    moons = tuple((cell, MOONS[sign]) for cell, sign in enumerate(strip) if sign in MOONS)
    puzzle = Moonlight(board=board_for("square-6"), moons=moons)
    return puzzle.ladder(), Position(spots("S", "C"), spots("c", "s"))


def columns(spots, first):
    return "".join(str(cell) for cell in range(6) if first + cell in spots)


@pytest.mark.parametrize(
    ("name", "strip", "no_star", "no_cloud"),
    [
        ("Alg_0", "..>...", "1", "3"),
        ("Alg_0", ".c>s..", "", ""),
        ("Alg_2", ">c....", "", "12"),
        ("Alg_2", "oc....", "", ""),
        ("Alg_3", ".>..o.", "05", ""),
        ("Alg_3", ".o..o.", "", ""),
        ("Alg_4", "co...c", "", "45"),
        ("Alg_4", ".o...c", "", ""),
        ("Alg_4", "c>...c", "", ""),
        ("Alg_5", "co....", "", "0"),
        ("Alg_5", ".o....", "", ""),
        ("Alg_5", "c>....", "", ""),
        ("Alg_6", "s>....", "5", ""),
        ("Alg_6", "....<s", "0", ""),
        ("Alg_6", ".>....", "", ""),
        ("Alg_6", "so....", "", ""),
        ("Alg_6", "s>...o", "", ""),
        ("Alg_7", "os....", "12", ""),
        ("Alg_7", ">s....", "", ""),
        ("Alg_9", "o..S<.", "", "5"),
        ("Alg_9", "o..So.", "", ""),
        ("Alg_9", ">..S<.", "", ""),
        ("Alg_9", "oc..<c", "", ""),
        ("Alg_9", "o...<S", "", ""),
        ("blocked star", ">..C..", "345", ""),
        ("blocked star", "o..C..", "", ""),
        ("blocked star", "C>....", "", ""),
        ("blocked star", ">s..ss", "", ""),
        ("star before cloud", ">s..ss", "345", ""),
        ("star before cloud", "os..ss", "", ""),
        ("star before cloud", ".>..ss", "", ""),
        ("whole strip", ">.....", "5", "1"),
        ("whole strip", "......", "", ""),
    ],
)
def test_a_deduction_removes_what_it_should_and_no_more(name, strip, no_star, no_cloud):
    ladder, position = drawn(strip)
    _, cross = concluded(ladder, name, position)
    assert (columns(cross, 0), columns(cross, CLOUDS)) == (no_star, no_cloud)


@pytest.mark.parametrize(
    ("name", "strip", "star", "cloud"),
    [
        ("Alg_1", "ccc.cc", "3", ""),
        ("Alg_1", ".sssss", "", "0"),
        ("Alg_1", "cc..cc", "", ""),
        ("Alg_8", "os.S..", "", "2"),
        ("Alg_8", "o..S..", "", ""),
        ("Alg_8", ">s.S..", "", ""),
        ("Alg_8", "ocsscc", "", ""),
        ("Alg_8", "So.sss", "", ""),
        ("whole strip", ">cc..c", "", ""),
        ("whole strip", ">ccc..", "4", "5"),
    ],
)
def test_a_deduction_places_what_it_should_and_no_more(name, strip, star, cloud):
    ladder, position = drawn(strip)
    place, _ = concluded(ladder, name, position)
    assert (columns(place, 0), columns(place, CLOUDS)) == (star, cloud)


@pytest.mark.parametrize(
    ("broken", "sound"), [(">.CS..", ">.SC.."), ("oS....", "o.S..."), ("cccccc", "ccccc.")]
)
def test_a_contradiction_is_seen_only_once_a_strip_cannot_be_filled(broken, sound):
    for strip, expected in (broken, True), (sound, False):
        ladder, position = drawn(strip)
        assert bool(ladder.contradiction(position)) == expected


@pytest.mark.parametrize(("given", "gone"), [("stars", {37, 38, 39}), ("clouds", {5})])
def test_a_whole_strip_counts_a_given_piece(given, gone):
    ladder = Moonlight(board=board_for("square-6"), moons=((0, 2),), **{given: (4,)}).ladder()
    assert not ladder.contradiction(Position())
    assert gone <= concluded(ladder, "whole strip", Position())[1]


def test_a_whole_strip_shows_each_star_with_the_clouds_that_suit_it():
    ladder, position = drawn(">cc...")
    steps = next(t for t in ladder.techniques if t.name == "whole strip").find(position)
    (step,) = (step for step in steps if step.cross >> 5 & 1)
    spots = [members(way.tried.placed) for way in step.explain().pages[1].ways]
    assert [(columns(way[:1], 0), columns(way[1:], CLOUDS)) for way in spots] == [
        ("3", "4"),
        ("3", "5"),
        ("4", "5"),
    ]
