import json
import random
import shutil

import pytest

from starbattle3d.formats import library
from starbattle3d.games.notes import Dot, Group, Pin, Tint, Trial, dot_at, fits, of_kind
from starbattle3d.games.unit_counts import open_cells, pinned, pinned_totals, units_of
from starbattle3d.session.play.game import Play
from starbattle3d.session.play.note_tools import NoteTools
from starbattle3d.session.play.solves import best_seconds
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position, decide
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget
from tests.session.player import Player
from tests.support import SAMPLES, board_for, read_one

PUZZLE = read_one("AAABBC\nAADBBC\nDDDCCC\nDDDECC\nDDDEFF\nDDFFFF")
STARS = 4, 7, 17, 21, 24, 32


@pytest.mark.parametrize("seed", range(8))
def test_moves_notes_and_trials_agree_with_a_stack_of_snapshots(seed, home):
    chance, play = random.Random(seed), Play(PUZZLE)
    # Each state is the stars, the coloured cells, and the two of them at the start of each trial.
    states, now = [(0, frozenset(), ())], 0
    for _ in range(150):
        stars, tints, trials = state = states[now]
        cell, action = chance.randrange(36), chance.choice("sssttbbkduur")
        if action in "ur":
            play.undo() if action == "u" else play.redo()
            now = max(now - 1, 0) if action == "u" else min(now + 1, len(states) - 1)
        else:
            if action == "s":
                play.click(cell)
                state = stars ^ 1 << cell, tints, trials
            elif action == "t":
                play.write(play.notes ^ {Tint(cell, 0)})
                state = stars, tints ^ {cell}, trials
            elif action == "b":
                play.begin_trial()
                state = stars, tints, (*trials, (stars, tints))
            elif trials:
                play.keep_trial() if action == "k" else play.discard_trial()
                state = *((stars, tints) if action == "k" else trials[-1]), trials[:-1]
            if state != states[now]:
                now += 1
                states[now:] = [state]
        stars, tints, trials = states[now]
        assert (play.position.placed, len(play.tried)) == (stars, len(trials))
        assert {tint.cell for tint in of_kind(play.notes, Tint)} == tints
        assert play.positions()[-1].placed == (trials[0][0] if trials else stars)
    store = Store(home, pytest.fail)
    store.save(play)
    store.flush()
    again = Store(home, pytest.fail).resume(PUZZLE)
    assert (again.position, again.notes, again.tried) == (play.position, play.notes, play.tried)


def test_a_hint_leaves_a_trial_out_and_applying_it_ends_the_trial_in_one_move(home):
    ui = Player(home, PUZZLE)
    ui.give("begin_trial")
    ui.click(0)
    ui.give("hint")
    play, page = ui.play, ui.controller.page
    assert (page.position, "Apply also discards it" in page.text) == (Position(), True)
    ui.give("hint")
    assert (play.position.placed & 1, play.tried, play.notes) == (0, (), frozenset())
    play.undo()
    assert play.tried == (Position(1),)


def test_the_groups_that_hints_leave_behind_are_true(home):
    ui = Player(home, library()["square-10-005"].load())
    play = ui.play
    solution = decide(play.puzzle.model(), Budget()).solutions[0]
    while not play.solved:
        ui.give("hint hint_groups hint")
    assert len(play.notes) > 2
    for group in play.notes:
        assert len({*group.cells} & {*members(solution)}) == group.number


@pytest.mark.parametrize("geometry", ["cube-4", "klein-6", "basket-weave-6", "polar-6"])
def test_a_dot_is_the_same_from_every_cell_round_it(geometry):
    board = board_for(geometry)
    places = [(c, k) for c, loop in enumerate(board.cells) for k in range(len(loop))]
    for on_side, count in (False, len(board.vertex_cells)), (True, len(board.edge_cells)):
        dots = {dot_at(board, cell, corner, on_side) for cell, corner in places}
        assert len(dots) == count
        assert all(fits(dot, board) for dot in dots)


def test_the_keyboard_walks_a_dot_round_its_cell_and_off_again():
    play = Play(PUZZLE)
    tools, seen = NoteTools(PUZZLE.board, play), []
    tools.take("dot")
    for _ in range(9):
        tools.click(14, "primary")
        seen.append([len(dot.cells) for dot in play.notes])
    assert seen == [[4], [2]] * 4 + [[]]


def test_pins_total_the_stars_still_needed():
    position = Position(1 << 4, 1 << 6)
    row, column, region = units_of(PUZZLE.focus(7, position))
    assert row.described(PUZZLE.board, open_cells(PUZZLE, position)) == "Row 2: 0 of 1, 2 open"
    units = pinned(PUZZLE, frozenset(unit.pin for unit in (row, column, region)), position)
    assert pinned_totals(PUZZLE, units) == (
        "2 lines need 2 more stars (crossings count twice) · 1 region needs 1 more star"
    )
    full = units_of(PUZZLE.focus(4, position))[0]
    assert pinned_totals(PUZZLE, (full,)) == "1 line needs no more stars"


def test_the_error_view_knows_the_lines_with_too_few():
    errors = PUZZLE.errors(Position(sum(1 << cell for cell in STARS[1:])))
    assert [line.cells[:2] for line, _ in errors.short_lines] == [(0, 1), (4, 10)]


def test_each_attempt_is_recorded_once_and_hints_withhold_the_tick(home):
    ui = Player(home, PUZZLE)
    ui.give("hint escape hint escape")
    play = ui.play
    for cell in *STARS, STARS[-1], STARS[-1]:
        play.click(cell)
    assert ([solve.hints for solve in play.solves], play.completion) == ([1], "helped")
    assert best_seconds(play.solves) is None
    play.restart()
    play.undo()
    assert play.attempt.hints == 1
    play.redo()
    for cell in STARS:
        play.click(cell)
    assert ([solve.hints for solve in play.solves], play.completion) == ([1, 0], "solved")


def test_version_2_still_opens(home):
    shutil.copytree(SAMPLES / "home-v2", home)
    play = Store(home, pytest.fail).resume(PUZZLE)
    assert play.notes == {
        Tint(3, 2),
        Dot((2,), (0, 1, 6, 7)),
        Group((30, 31), 1, "at least"),
        Pin((0, 1, 2, 3, 4, 5)),
        Trial(1),
    }
    assert (play.position, play.tried) == (Position(1 << 4 | 1 << 9), (Position(1 << 9),))
    assert [(solve.seconds, solve.hints) for solve in play.solves] == [(61.0, 2)]


def test_a_puzzle_solved_in_version_1_keeps_its_tick_and_its_time(home):
    shutil.copytree(SAMPLES / "home-v1", home)
    (path,) = (home / "progress").iterdir()
    record = json.loads(path.read_text())
    puzzle = Store(home, pytest.fail).last_played().puzzle
    stars = members(decide(puzzle.model(), Budget()).solutions[0])
    solved = {"history": [{"placed": stars}], "made": 1, "ever_solved": True}
    path.write_text(json.dumps(record | solved))
    store = Store(home, pytest.fail)
    play = store.last_played()
    play.restart()
    play.count_hint()
    for cell in stars:
        play.click(cell)
    store.save(play)
    store.flush()
    assert json.loads(path.read_text())["version"] == 2
    assert store.completions({puzzle.identity}) == {puzzle.identity: "solved"}
    assert best_seconds(play.solves) == 75


def test_a_note_that_is_not_of_the_board_counts_as_damage(home):
    shutil.copytree(SAMPLES / "home-v2", home)
    path = home / "progress" / f"{PUZZLE.identity}.json"
    path.write_text(path.read_text().replace('"vertices":[2]', '"vertices":[40]'))
    reports = []
    assert not Store(home, reports.append).resume(PUZZLE).notes
    assert "do not fit" in reports[0]
