from PySide6.QtCore import Qt


def test_next_follows_the_tour_across_games_and_the_menu_finds_the_first_unsolved(open_window):
    ui = open_window("tour-06")

    def title_after(command):
        ui.window.menus[command].trigger()
        ui.wait_until_open()
        return ui.play.puzzle.title

    assert [title_after("next"), title_after("next")] == ["Smile", "Clover"]
    assert title_after("tour") == "Heart"
    while not ui.play.solved:
        ui.ask(Qt.Key.Key_H)
    assert title_after("tour") == "Sailing boat"
