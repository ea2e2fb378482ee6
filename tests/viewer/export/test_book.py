import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from starbattle3d import book


def typing(name):
    """Answers the next dialog that asks where to save."""

    def answer():
        dialog = QApplication.activeModalWidget()
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(name))
        dialog.accept()

    QTimer.singleShot(0, answer)


@pytest.fixture
def dialog(open_window):
    window = open_window("tour-01").window
    window.menus["book"].trigger()
    return window.book_dialog


def test_a_new_file_makes_the_same_book_as_the_api(dialog, tmp_path, monkeypatch, qtbot):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: True)
    typing(tmp_path / "mine")
    dialog.buttons["start"].click()
    typing(tmp_path / "mine")
    dialog.buttons["make"].click()
    assert dialog.progress.isVisible()
    qtbot.waitUntil(lambda: dialog.status.text() == "Made mine.pdf.", timeout=60_000)
    again = book(tmp_path / "mine.toml", tmp_path / "again.pdf")
    assert (tmp_path / "mine.pdf").read_bytes() == again.read_bytes()


def test_a_fault_is_shown_and_cancel_writes_nothing(dialog, tmp_path, monkeypatch, qtbot):
    (source := tmp_path / "b.toml").write_text("titel = 'T'")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(source), ""))
    typing(tmp_path / "b.pdf")
    dialog.buttons["choose"].click()
    qtbot.waitUntil(lambda: "Did you mean title?" in dialog.remarks.toPlainText())
    source.write_text("title = 'T'\n[[chapter]]\ngenerate = {size = 14, count = 900, jobs = 1}")
    typing(tmp_path / "b.pdf")
    dialog.buttons["make"].click()
    qtbot.waitUntil(lambda: dialog.status.text() == "Generating…", timeout=30_000)
    dialog.buttons["cancel"].click()
    dialog.worker.wait()
    assert dialog.status.text() == "Cancelled."
    assert not (tmp_path / "b.pdf").exists()
