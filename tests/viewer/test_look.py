import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QMenuBar, QTabBar, QWidget

from starbattle3d.drawing import Showing, draw
from starbattle3d.drawing.schemes import SCHEMES
from starbattle3d.formats import library
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from starbattle3d.viewer.widgets.theme.colours import DARK, ICON, LIGHT
from tests.support import SMALL_TEXT, answer
from tests.viewer.driver import LEFT

H, V = Qt.Key.Key_H, Qt.Key.Key_V


def contrast(one, other):
    """The contrast ratio of WCAG 2."""

    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_text_outlines_and_focus_stand_out(theme):
    for least, front, grounds in (
        (4.5, "ink", "panel field button hover tile caution raised"),
        (4.5, "quiet", "panel field hover raised tile"),
        (4.5, "heading", "panel raised"),
        (4.5, "on_chosen", "chosen success warning begun several unknown banner"),
        (4.5, "on_gold", "gold bright_gold key"),
        (3, "edge", "panel field"),
        (3, "focus", "panel field button tile"),
    ):
        for ground in grounds.split():
            assert contrast(getattr(theme, front), getattr(theme, ground)) >= least, (front, ground)
    assert min(contrast(ICON, theme.raised), contrast(ICON, theme.panel)) >= 3


def test_the_theme_follows_the_colours_at_once_even_in_a_dialog(open_window):
    window = open_window(SMALL_TEXT).window
    window.ask_for_new()
    for colours, theme in ("Night", DARK), ("Paper", LIGHT):
        window.options.choices["colours"].setCurrentText(colours)
        assert window.new_puzzle.grab().toImage().pixelColor(1, 1).name() == theme.panel
        assert window.bar.grab().toImage().pixelColor(1, 1).name() == theme.raised
        assert window.count.palette().windowText().color().name() == theme.ink


def controls_in_sight(window):
    kinds = QAbstractButton, QComboBox, QLineEdit, QMenuBar, QTabBar
    return [w for w in window.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible()]


@pytest.mark.parametrize("puzzle", ["cube-4-001", "tour-01"])
def test_the_board_has_four_fifths_of_the_window_and_few_controls(open_window, qtbot, puzzle):
    ui = open_window(puzzle)
    ui.window.resize(1280, 800)
    qtbot.waitUntil(lambda: ui.view.width() == 1280)
    assert ui.view.width() * ui.view.height() >= 4 / 5 * 1280 * 800
    names = [control.accessibleName() for control in controls_in_sight(ui.window)]
    assert 7 <= len(names) <= 10
    assert {"Home", "Undo", "Redo", "Hint", "Notes", "Menu"} < set(names)
    assert ("View" in names) != ui.play.puzzle.board.surface.flat
    assert ui.window.message.text() == ui.play.puzzle.note
    ui.click(5)
    assert not ui.window.message.isVisible()


def test_one_card_at_a_time_stands_beside_the_board_of_a_small_window(open_window, qtbot):
    ui = open_window("cube-4-001")
    window = ui.window
    window.resize(1024, 600)

    def shown():
        cards = [card for card in (window.options, window.hint) if card.isVisible()]
        qtbot.waitUntil(lambda: 2 / 3 * 1024 <= ui.view.width() <= 1024 - 300 * len(cards))
        assert window.size().toTuple() == (1024, 600)
        assert all(c.accessibleName() or c.text() for c in controls_in_sight(window))
        return cards

    assert shown() == []
    ui.key(V)
    assert shown() == [window.options]
    ui.ask(H)
    assert shown() == [window.hint]
    assert window.hint.text.text() in ui.view.accessibleDescription()
    ui.key(V)
    assert shown() == [window.options]
    for left in [window.hint], []:
        ui.key(Qt.Key.Key_Escape)
        assert shown() == left


def test_the_tools_for_notes_show_only_while_they_are_wanted(open_window, qtbot):
    ui = open_window(SMALL_TEXT)
    tools, button, size = ui.window.notes.bar, ui.window.bar.buttons["notes"], ui.view.size()
    for key, shown in (
        ("K", True),
        ("Q", False),
        ("T", True),
        (Qt.Key.Key_Return, False),
        ("J", True),
    ):
        ui.key(key)
        assert tools.isVisible() == ui.window.message.isVisible() == shown
        assert ui.view.size() == size
    for shown in False, True:
        qtbot.mouseClick(button, LEFT)
        assert (tools.isVisible(), ui.window.display.screen.tools.tool) == (shown, "pieces")


def test_a_hints_words_and_buttons_stay_put_from_page_to_page(open_window, qtbot):
    ui = open_window("cube-4-004")
    ui.ask(H)
    panel, places, texts = ui.window.hint, set(), set()
    for _ in range(4):
        qtbot.wait(20)
        assert panel.scroll_area.verticalScrollBar().maximum() == 0
        places.add(tuple(p.mapToGlobal(QPoint()).toTuple() for p in (panel.title, panel.onward)))
        texts.add(panel.text.text())
        qtbot.mouseClick(panel.onward, LEFT)
    assert len(places) == 1 < len(texts)


@pytest.mark.parametrize("colours", SCHEMES)
def test_a_solved_board_keeps_its_regions_apart_in_richer_colours(colours):
    puzzle = library()["square-10-001"].load()
    position = Position(mask_of(answer(puzzle)))
    empty = [cell for cell in range(100) if not position.placed >> cell & 1]
    before, after = (
        draw(puzzle, Showing(position, solved=solved, colours=colours)).fills[empty].tolist()
        for solved in (False, True)
    )
    assert len(set(map(tuple, after))) == len(set(map(tuple, before)))
    for old, new in zip(before, after, strict=True):
        assert max(new) - min(new) > max(old) - min(old)
