"""The page draws what Python's `Picture` holds."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from starbattle3d.drawing import Showing, draw
from starbattle3d.drawing.layers.swelling import swelling_between
from starbattle3d.drawing.schemes import SCHEMES
from starbattle3d.formats.library import library
from starbattle3d.solving import Position
from starbattle3d.support.bits import members
from tests.games.positions import PUZZLES, random_positions


def with_a_chosen_colour():
    puzzle = library()["square-6-001"].load()
    return replace(puzzle, colours=((puzzle.regions[1], "purple"),))


DRAWN = {name: PUZZLES[name] for name in ("star-battle", "akari", "moonlight")} | {
    "coloured": with_a_chosen_colour,
    "layers": lambda: library()["cube-5-layers-001"].load(),
}
DRAW_EACH = """samples => JSON.stringify(JSON.parse(samples).map(sample => {
    const [placed, crossed, errors, cursor, colours] = sample;
    player.play.load({history: [[placed, crossed]], made: 1, seconds: 0});
    player.view.colours.chosen = colours;
    Object.assign(player.options, {conflicts: true, automatic: false});
    Object.assign(player, {errors, cursor, page: null}).refresh();
    const {fills, setting, glyphs, bands} = player.view.dressed;
    return [
        fills,
        setting,
        glyphs.flatMap(({cells, shape, colour, size, offset = [0, 0], upright = false}) =>
            [...cells].map(cell => [cell, shape, colour, size, offset, upright])),
        bands.flatMap(({strokes, only = () => true, dashes = [0], colour, width}) =>
            [...strokes.cells].filter(only).flatMap(c => dashes.map(() => [c, colour, width]))),
    ];
}))"""


def glyph(cell, shape, colour, size, offset, upright):
    return int(cell), shape, tuple(colour), round(size + 1e-6, 2), tuple(offset), upright


def stroke(cell, colour, width):
    return int(cell), tuple(colour), round(width, 3)


def in_python(puzzle, position, errors, cursor, colours):
    solved = puzzle.is_solved(position)
    cursor = None if solved else cursor
    showing = Showing(
        position,
        errors=puzzle.errors(position) if errors else None,
        conflicts=puzzle.errors(position),
        cursor=cursor,
        focus=None if cursor is None else puzzle.focus(cursor, position),
        solved=solved,
        colours=colours,
    )
    return draw(puzzle, showing)


@pytest.mark.parametrize("name", DRAWN)
def test_random_positions_look_as_they_do_in_the_window(visit, name):
    puzzle, random = DRAWN[name](), Random(2)
    samples = [
        (
            position,
            random.random() < 0.4,
            random.choice([None, random.randrange(len(puzzle.board))]),
            random.choice(list(SCHEMES)),
        )
        for position in random_positions(puzzle, 30)
    ]
    sent = json.dumps([[*map(members, position), *rest] for position, *rest in samples])
    found = json.loads(visit(puzzle, hints=False).evaluate(DRAW_EACH, sent))
    for sample, (fills, setting, glyphs, strokes) in zip(samples, found, strict=True):
        picture = in_python(puzzle, *sample)
        # Python rounds after each step.
        assert abs(np.array(fills) - picture.fills).max() < 2.5, sample
        assert {key: tuple(value) for key, value in setting.items()} == picture.setting._asdict()
        assert {glyph(*item) for item in glyphs} == {
            glyph(cell, layer.shape, layer.colour, layer.size, layer.offset, layer.upright)
            for layer in picture.glyphs
            for cell in layer.cells
        }, sample
        assert Counter(stroke(*item) for item in strokes) == Counter(
            stroke(cell, band.colour, band.width) for band in picture.bands for cell in band.cells
        ), sample


PLACE_A_STAR = """() => {
    const {view} = player;
    player.play.make(new Set([7]), new Set());
    player.refresh();
    const moving = view.flourish.running;
    view.flourish.step?.(0.4);
    const stars = view.flourish.frame(view.dressed).glyphs.filter(g => g.shape === "star");
    return [moving, stars.filter(g => g.cells.length).map(g => g.size)];
}"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_star_lands_as_in_the_window_unless_the_system_wants_less_motion(visit, motion):
    puzzle = library()["square-6-001"].load()
    page = visit(puzzle, hints=False, reduced_motion=motion)
    moving, (size,) = page.evaluate(PLACE_A_STAR)
    after = draw(puzzle, Showing(Position(1 << 7)))
    frame = swelling_between(draw(puzzle), after).frame(after, 0.4 * moving)
    assert moving == (motion != "reduce")
    assert size == pytest.approx(frame.glyphs[0].size)
    page.wait_for_function("() => !player.view.flourish.running && !player.view.frame")
