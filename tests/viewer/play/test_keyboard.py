from starbattle3d.formats import library
from starbattle3d.solving import Position
from tests.support import SMALL_STARS, SMALL_TEXT


def type_keys(ui, keys):
    for key in keys:
        ui.key(key)
    ui.qtbot.waitUntil(lambda: not ui.view.moving)
    return ui.window.player.cursor


def test_a_puzzle_is_solved_by_keys_alone(open_window):
    ui = open_window(SMALL_TEXT)
    assert type_keys(ui, "wwwwwwaaaaax") == 0
    assert ui.play.position == Position(0, 1)
    for star in SMALL_STARS:
        type_keys(ui, "wwwwaaaa" + "s" * (star // 5) + "d" * (star % 5) + " ")
    assert ui.play.solved


def test_one_key_carries_the_cursor_round_a_cube_in_sight_until_the_mouse_moves(open_window):
    ui = open_window()
    start = type_keys(ui, "dd")
    lines = [set(line.cells) for line, _ in ui.play.puzzle.focus(start, Position()).lines]
    passed = []
    for _ in lines[0]:
        passed.append(type_keys(ui, "d"))
        assert ui.point_of(passed[-1]) is not None
    assert set(passed) in lines
    assert passed[-1] == start
    ui.look_away()
    assert ui.window.player.cursor is None


def test_a_digit_removes_and_restores_a_candidate(open_window):
    ui = open_window(next(e for e in library().values() if e.game == "moonlight").load())
    before = ui.play.position
    for key in "wwwaaasdsdsd":
        type_keys(ui, key + "1")
        if ui.play.position != before:
            break
    removed = ui.play.position
    assert removed != before
    type_keys(ui, "1")
    assert ui.play.position != removed
