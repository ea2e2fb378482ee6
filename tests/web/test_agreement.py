"""Whatever both the page's script and Python work out must come out the same."""

import json
from itertools import product
from random import Random

import pytest

from starbattle3d.session.hints.tutor import Tutor
from starbattle3d.session.play.game import Play
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from tests.games.positions import PUZZLES, random_positions, tiny_moonlight
from tests.support import answer

CLICKS = "primary", "secondary", "middle"
PLAY_EACH = """([games, clear]) => JSON.stringify(JSON.parse(games).map(moves => {
    const {play} = player;
    play.save = () => {};
    play.ruleOut = () => play.discardTrial(true);
    play.load({history: [], made: 0, seconds: 0});
    for (const move of moves) typeof move === "string" ? play[move]() : play.click(...move);
    if (clear) {
        player.lesson = null;
        player.hint();
        player.lesson.accept();
    }
    return [[...play.placed], [...play.crossed], play.made];
}))"""


def in_python(puzzle, moves):
    play = Play(puzzle)
    for move in moves:
        if move == "ruleOut":
            play.discard_trial(rule_out=True)
        elif move == "beginTrial":
            play.begin_trial()
        elif isinstance(move, str):
            getattr(play, move)()
        else:
            cell, kind, button = move
            play.click(cell, CLICKS[kind], None if button < 0 else button)
    return play


def on_page(page, games, clear=False):
    found = json.loads(page.evaluate(PLAY_EACH, [json.dumps(games), clear]))
    return [(Position(mask_of(placed), mask_of(crossed)), made) for placed, crossed, made in found]


def clicks_on(puzzle, cells):
    return list(product(cells, range(3), range(-1, len(puzzle.button_places))))


def assert_same_play(page, puzzle, games):
    for moves, seen in zip(games, on_page(page, games), strict=True):
        play = in_python(puzzle, moves)
        assert seen == (play.position, play.history_index), moves


@pytest.mark.parametrize("name", PUZZLES)
def test_errors_and_success(visit, name):
    puzzle = PUZZLES[name]()
    positions = list(random_positions(puzzle, 120))
    found = visit(puzzle, hints=False).evaluate(
        """samples => JSON.stringify(JSON.parse(samples).map(([placed, crossed]) => {
            player.play.load({history: [[placed, crossed]], made: 1, seconds: 0});
            const {verdict: v} = player.play, order = a => [...a].sort((x, y) => x - y);
            player.showErrors(true);
            return [v.solved, v.solved || document.getElementById("status").textContent,
                order(v.broken), order(v.unmet), v.regions.map(r => r.count),
                v.lines.filter(l => l.over).map(l => l.count),
                v.faults.apart.map(i => player.puzzle.rules.apart[i])];
        }))""",
        json.dumps([list(map(members, position)) for position in positions]),
    )
    for position, seen in zip(positions, json.loads(found), strict=True):
        errors, solved = puzzle.errors(position), puzzle.is_solved(position)
        assert seen == [
            solved,
            solved or errors.text,
            list(errors.broken),
            list(errors.unmet),
            [tally.count for tally in errors.regions],
            [tally.count for _, tally in errors.overfull_lines],
            list(map(list, errors.clashes)),
        ]


@pytest.mark.parametrize("name", ["star-battle", "akari", "moonlight", "moonlight-given"])
def test_random_play(visit, name):
    puzzle, random = PUZZLES[name](), Random(1)
    clicks = clicks_on(puzzle, puzzle.board.lines[0].cells + puzzle.board.lines[1].cells[:3])
    moves = clicks + ["undo", "undo", "redo", "restart"] * (len(clicks) // 30)
    games = [random.choices(moves, k=length) for length in range(50)]
    assert_same_play(visit(puzzle, hints=False), puzzle, games)


def test_every_short_sequence_of_clicks_in_moonlight(visit):
    """Any two clicks on a row and a clue, and any three on two cells of that row."""
    puzzle = tiny_moonlight()
    pairs = product(clicks_on(puzzle, [0, 1, 2, 3, 5]), repeat=2)
    triples = product([c for c in clicks_on(puzzle, [0, 1]) if c[1] < 2 or c[2] < 0], repeat=3)
    assert_same_play(visit(puzzle, hints=False), puzzle, [*pairs, *triples])


@pytest.mark.parametrize("name", ["star-battle", "akari", "moonlight", "moonlight-given"])
def test_clear(visit, name):
    puzzle, random = PUZZLES[name](), Random(2)
    solution, clicks = mask_of(answer(puzzle)), clicks_on(puzzle, range(len(puzzle.board)))
    games, cleared, tutor = [], [], Tutor(puzzle)
    while len(games) < (600 if name == "moonlight-given" else 60):
        moves = random.choices(clicks, k=random.choice([2, 2, 6]))
        if random.random() < 0.3:
            moves[1:] = ["beginTrial", *moves[1:], "ruleOut", random.choice(clicks)]
        play = in_python(puzzle, moves)
        if play.position.placed & ~solution | play.position.crossed & solution:
            games.append(moves)
            cleared.append(
                tutor.check(play.positions(), Budget(), play.followed()).clearing.position
            )
    assert [seen for seen, _ in on_page(visit(puzzle), games, clear=True)] == cleared
    assert not any(placed & ~solution or crossed & solution for placed, crossed in cleared)
