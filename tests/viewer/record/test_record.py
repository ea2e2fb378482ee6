import datetime

from PySide6.QtCore import Qt

from starbattle3d.builders import presets
from starbattle3d.session.daily import puzzle_of_the_day, today
from starbattle3d.support.bits import lowest
from tests.viewer.driver import LEFT, PLAIN


def open_record(ui):
    ui.window.menus["record"].trigger()
    record = ui.window.record
    ui.qtbot.waitUntil(lambda: not record.reader.busy, timeout=60_000)
    return record


def test_the_record_shows_hints_and_resumes_what_is_begun(open_window):
    ui = open_window("akari-square-6-001")
    while not ui.play.solved:
        ui.ask(Qt.Key.Key_H)
    hints = ui.play.attempt.hints
    assert ui.banner.label.text().endswith(f"with {hints} hints.")
    assert ui.window.chooser.overview.completions[ui.play.puzzle.identity] == "helped"
    ui.press("Next puzzle")
    ui.wait_until_open()
    begun = ui.play
    ui.click(lowest(begun.puzzle.playable))
    record = open_record(ui)
    assert record.daily_state.text() == "Not begun yet."
    row = record.solved.topLevelItem(0)
    assert (row.text(3), row.text(5)) == ("–", str(hints))
    ui.qtbot.mouseClick(record.play_daily, LEFT)
    ui.wait_until_open()
    assert ui.play.puzzle.identity == puzzle_of_the_day(today()).identity
    table = open_record(ui).begun
    assert table.topLevelItemCount() == 1
    ui.qtbot.mouseClick(
        table.viewport(), LEFT, PLAIN, table.visualItemRect(table.topLevelItem(0)).center()
    )
    ui.wait_until_open()
    assert (ui.play.puzzle, ui.play.position) == (begun.puzzle, begun.position)


def test_an_open_record_shows_the_new_puzzle_of_the_day_after_midnight(open_window, monkeypatch):
    ui = open_window("akari-square-6-001")
    record, tomorrow = open_record(ui), today() + datetime.timedelta(1)
    before = record.daily.text()
    monkeypatch.setattr("starbattle3d.viewer.record.dialog.today", lambda: tomorrow)
    ui.qtbot.waitUntil(lambda: record.daily.text() != before, timeout=60_000)
    assert record.daily.text().startswith(presets()[puzzle_of_the_day(tomorrow).geometry].title)
