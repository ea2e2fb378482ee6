"""The worked example of docs/designing.md, in the real window."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QPdfWriter
from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from starbattle3d.editor.board_tools.cells_and_lines import symmetry_of
from starbattle3d.session.edit.editing import blank
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import grade
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.canvas import stage_view
from starbattle3d.viewer.export import destinations
from starbattle3d.viewer.window import Window
from tests.support import ROOT, SMALL_LINK
from tests.viewer.driver import LEFT, Designer, Driver
from tests.viewer.export.test_exporting import settled
from tests.viewer.test_process import eventually

THEME = 0, 1, 5, 9, 13, 14, 15


def set_the_cube(home):
    """This runs in a process of its own, which goes on until it is killed."""
    qt_api.set_qt_api("pyside6")
    app, stage_view.MULTISAMPLES = QApplication([]), 0
    player = Driver(QtBot(None), Window(home))
    player.window.edit(blank(geometry="cube-4"))
    ui = Designer(player)
    ui.pick("Symmetry", "Half-turn 2 of 9")
    ui.turn_to(5)
    ui.stroke([0, 1, 13, 15])
    ui.use("Select")
    ui.click(0)
    ui.use("Colour")
    ui.pick("Level to aim at", "Hard")
    # With some seeds the search would run out of time on a busy machine.
    ui.editor.controller.draft.random.seed(1)
    ui.use("Finish for me")
    ui.press("Accept")
    ui.write("title", "Two Zs")
    app.exec()


def test_a_hard_symmetric_cube_is_set_recovered_and_printed(
    open_window, home, tmp_path, monkeypatch
):
    def titled():
        assert setter.poll() is None
        draft = Store(home, pytest.fail).last_draft()
        return draft and draft.design.puzzle.title == "Two Zs"

    with subprocess.Popen([sys.executable, "-m", __name__, home], cwd=ROOT) as setter:
        try:
            eventually(titled)
        finally:
            setter.kill()
    assert setter.returncode == -signal.SIGKILL

    player = open_window(SMALL_LINK)
    player.window.edit()
    ui = Designer(player)
    made = ui.design.puzzle
    images = symmetry_of(made.board, ui.editor.controller.draft.values).images
    assert THEME in made.regions
    assert {tuple(sorted(images[c] for c in cells)) for cells in made.regions} == {*made.regions}
    assert grade(made.ladder(), Budget()).level == "hard"
    ui.editor.menus["undo"].trigger()
    assert {*ui.design.puzzle.regions} == {THEME, tuple(sorted(images[c] for c in THEME))}
    ui.editor.menus["redo"].trigger()
    assert ui.design.puzzle.regions == made.regions
    assert len(ui.design.puzzle.colours) == 2

    ui.share("Sheet to &print…")
    printer = QPdfWriter(str(tmp_path / "printed.pdf"))
    monkeypatch.setattr(destinations, "ask_for_printer", lambda _, shown: (printer, shown.pages))
    ui.qtbot.mouseClick(settled(ui).print_button, LEFT)
    assert settled(ui).status.text() == "Sent 1 page to the printer."


if __name__ == "__main__":
    set_the_cube(Path(sys.argv[1]))
