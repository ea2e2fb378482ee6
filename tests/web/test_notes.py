"""Notes, trials, counts and their drawing come out on the page as they do in the window."""

import re
from random import Random

import numpy as np
import pytest

from starbattle3d.drawing import Showing, draw, palette
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers import notes
from starbattle3d.games.unit_counts import open_cells, pinned, pinned_totals, units_of
from starbattle3d.session.play.game import Play
from starbattle3d.session.play.note_tools import NoteTools
from starbattle3d.session.play.success import success_message
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members
from starbattle3d.viewer.widgets.theme.colours import DARK, LIGHT
from tests.games.positions import PUZZLES
from tests.support import answer
from tests.web.node import WEB, in_node, page_data
from tests.web.playing import SIGNS, as_on_page

CLICKS = "primary", "secondary", "middle"
PLAY_EACH = """async (data, games) => {
  const {Play} = await load("play/game.js"), {Tools} = await load("play/tools.js");
  const {automaticMarks, pinnedTotals, describedUnits} = await load("play/counting.js");
  const {Picture} = await load("picture/picture.js"), {successPage} = await load("play/words.js");
  const puzzle = await opened(data);
  return games.map(([moves, cursor]) => {
    const play = new Play(puzzle), hand = new Tools(play), tools = hand.notes;
    const ways = {
        mark([first, ...rest], button) {
            play.beginStroke(first, button);
            for (const cell of rest) play.extendStroke([cell]);
        },
        colour([first, ...rest], colour) {
            tools.colour = colour;
            tools.beginStroke("colour", first);
            tools.extendStroke("colour", rest);
        },
        note: (tool, cell, primary, place) => tools.click(tool, cell, primary, place),
        group(cells, number, bound) {
            for (const cell of cells) tools.click("group", cell, true);
            tools.bound = bound;
            tools.finishGroup(number);
        },
        pin(cell, index) {
            hand.pinning = cell;
            hand.pin(index);
        },
        accept(spot) {
            const [placed, crossed] = play.beforeTrials().position();
            crossed.delete(spot);
            play.accept([placed.add(spot), crossed], true);
        },
        solve: spots => play.make(new Set(spots), new Set()),
    };
    for (const [name, ...rest] of moves) (ways[name] ?? play[name].bind(play))(...rest);
    const order = things => [...things].sort((a, b) => a - b);
    const drawn = errors => {
        const showing = {errors, cursor: null, aids: {automatic: true, conflicts: true}};
        const {fills, glyphs, bands} = new Picture(play, puzzle.placements[0], showing);
        const inked = ({strokes, only}) => [...strokes.cells].filter((c, i) => !only || only(c, i));
        return {
            fills,
            glyphs: glyphs.flatMap(g => [...g.cells].map(cell => [g.shape, cell, g.colour])),
            bands: bands.map(band => [band.colour, inked(band)]),
            dots: [...bands.find(b => b.colour === puzzle.writing.dot)?.strokes.paths ?? []],
        };
    };
    return {
        state: {
            position: [order(play.placed), order(play.crossed)],
            notes: [...play.notes].sort(),
            made: [play.historyIndex, play.history.length],
            tried: [...order(play.placed), ...order(play.crossed)].map(spot => play.triedIn(spot)),
            supposed: play.supposed,
            hints: [play.hints, play.solves.map(solve => solve.hints)],
            automatic: order(automaticMarks(play)),
            totals: pinnedTotals(play),
            legend: describedUnits(play, cursor).map(unit => unit.text),
            success: play.verdict.solved && successPage(play).text,
        },
        pictures: [drawn(false), drawn(true)],
    };
  });
}"""


def random_move(puzzle, random, cells):
    cell, button = random.choice(cells), random.randrange(-1, len(puzzle.button_places))
    several, place = random.sample(cells, 3), random.choice([None, *range(6)])
    kinds = [
        (8, ["click", cell, random.choice([0, 0, 1, 1, 2]), button]),
        (2, ["mark", several, button]),
        (1, ["colour", several, random.randrange(2)]),
        (3, ["note", random.choice(["colour", "dot", "dot"]), cell, random.random() < 0.8, place]),
        (0.5, ["note", "group", cell, False, None]),
        (1, ["group", several, random.randrange(3), random.choice([*SIGNS])]),
        (2, ["pin", cell, random.randrange(3)]),
        (3, ["beginTrial"]),
        (1, ["keepTrial"]),
        (1, ["discardTrial", random.random() < 0.5]),
        (2, ["undo"]),
        (1, ["redo"]),
        (1, ["countHint"]),
        (0.3, ["accept", cell]),
        (0.2, ["restart"]),
    ]
    weights, moves = zip(*kinds, strict=True)
    return random.choices(moves, weights)[0]


def make(play, tools, move):
    puzzle = play.puzzle
    match move:
        case ["click", cell, kind, button]:
            play.click(cell, CLICKS[kind], None if button < 0 else button)
        case ["mark", [first, *rest], button]:
            play.begin_stroke(first, None if button < 0 else button, follow_on=True)
            for cell in rest:
                play.extend_stroke([cell])
        case ["colour", [first, *rest], colour]:
            tools.take("colour")
            tools.colour = colour
            tools.begin_stroke(first)
            tools.extend_stroke(rest)
        case ["note", tool, cell, primary, place]:
            tools.take(tool)
            tools.click(cell, CLICKS[not primary], None if place is None else divmod(place, 2))
        case ["group", cells, number, bound]:
            tools.take("group")
            for cell in cells:
                tools.click(cell, "primary")
            tools.bound = bound
            tools.finish_group(number)
        case ["pin", cell, index]:
            units = units_of(puzzle.focus(cell, play.position))
            tools.flip(*(unit.pin for unit in units[index : index + 1]))
        case ["accept", spot]:
            placed, crossed = (play._trials[0] if play._trials else play).position
            play.accept(Position(placed | 1 << spot, crossed & ~(1 << spot)), True)
        case ["solve", spots]:
            play.make(Position(mask_of(spots)))
        case [name, *rest]:
            getattr(play, re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name))(*rest)


def state_of(play, cursor):
    puzzle, position = play.puzzle, play.position
    open_, tried = open_cells(puzzle, position), list(enumerate(play.tried, 1))
    units = units_of(puzzle.focus(cursor, position))
    return {
        "position": [members(mask) for mask in position],
        "notes": sorted(map(as_on_page, play.notes)),
        "made": [play.history_index, len(play.history)],
        "tried": [
            sum(depth for depth, layer in tried if layer[field] >> spot & 1)
            for field in (0, 1)
            for spot in members(position[field])
        ],
        "supposed": members(play.supposed),
        "hints": [play.attempt.hints, [solve.hints for solve in play.solves]],
        "automatic": members(puzzle.automatic_marks(position)),
        "totals": pinned_totals(puzzle, pinned(puzzle, play.notes, position)),
        "legend": [unit.described(puzzle.board, open_) for unit in units],
        "success": play.solved and re.sub(r"\d+:\d\d", "0:00", success_message(play)),
    }


def cells_by_colour(bands):
    found = {}
    for colour, cells in bands:
        found.setdefault(tuple(colour), set()).update(map(int, cells))
    return {colour: cells for colour, cells in found.items() if cells}


def assert_same_pictures(play, board, error_view):
    puzzle, position = play.puzzle, play.position
    written = notes.Written(play.notes, play.tried, pinned(puzzle, play.notes, position))
    errors = puzzle.errors(position)
    showing = Showing(position, puzzle.automatic_marks(position), conflicts=errors, written=written)
    picture = draw(puzzle, showing)
    assert abs(np.array(board["fills"]) - picture.fills).max() <= 1

    def symbols(glyphs):
        # The page sets a group's number one character at a time, and chooses its cell by itself.
        return {
            (shape, int(cell), tuple(colour))
            for shape, cell, colour in glyphs
            if not shape.startswith("text:") and (shape != "disc" or tuple(colour) == palette.ERROR)
        }

    glyphs = ((g.shape, cell, g.colour) for g in picture.glyphs for cell in g.cells)
    assert symbols(board["glyphs"]) == symbols(glyphs)
    for seen, bands in (
        (board, picture.bands),
        (error_view, draw(puzzle, Showing(position, errors=errors)).bands),
    ):
        assert cells_by_colour(seen["bands"]) == cells_by_colour((b.colour, b.cells) for b in bands)
    inside = interiors(puzzle.board)
    for band in (band for band in picture.bands if band.colour == notes.DOT):
        own = (band.paths - inside.centres[band.cells, None]) / inside.radii[band.cells, None, None]
        gaps = abs(own[:, None] - np.reshape(board["dots"], own.shape)).max(axis=(2, 3))
        assert gaps.min(axis=1).max() < 0.03


@pytest.mark.parametrize("name", ["star-battle", "star-battle-mobius", "akari", "moonlight-given"])
def test_random_play_with_every_tool(name):
    puzzle, random = PUZZLES[name](), Random(3)
    lines = puzzle.board.lines
    cells = sorted({*lines[0].cells[:6], *lines[1].cells[:5]} & {*members(puzzle.playable)})
    games = [[random_move(puzzle, random, cells) for _ in range(n)] for n in range(4, 64, 2)]
    solve, hint = ["solve", list(answer(puzzle))], ["countHint"]
    games += [
        [solve],
        [hint, hint, solve, ["undo"], solve],
        [hint, solve, ["restart"], solve],
        [hint, ["beginTrial"], solve, ["restart"], ["undo"]],
    ]
    games = [(moves, random.choice(cells)) for moves in games]
    found, kinds = in_node(PLAY_EACH, page_data(puzzle), games), set()
    for (moves, cursor), seen in zip(games, found, strict=True):
        play = Play(puzzle)
        tools = NoteTools(puzzle.board, play)
        for move in moves:
            make(play, tools, move)
        assert seen["state"] == state_of(play, cursor), moves
        if not play.solved:
            assert_same_pictures(play, *seen["pictures"])
        kinds.update(note.split(":")[0] for note in seen["state"]["notes"])
    assert kinds == {"tint", "dot", "group", "pin", "trial"}


def test_the_page_has_the_colours_of_the_window():
    style = (WEB / "ui" / "style.css").read_text(encoding="utf-8")
    light, dark = (
        {name.replace("-", "_"): value for name, value in re.findall(r"--(.+): (.+);", block)}
        for block in re.findall(r"^:root[^{]*\{([^}]*)\}", style, re.MULTILINE)
    )
    assert light.keys() >= {"panel", "raised", "button", "hover"}
    assert light.items() <= LIGHT._asdict().items()
    assert (light | dark).items() <= DARK._asdict().items()
