import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor

from starbattle3d.drawing import Showing, draw
from starbattle3d.drawing.schemes import SCHEMES
from starbattle3d.formats import library
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from starbattle3d.viewer.widgets.theme.colours import DARK, LIGHT
from tests.support import SMALL_TEXT, answer
from tests.viewer.driver import LEFT

H, L, V = Qt.Key.Key_H, Qt.Key.Key_L, Qt.Key.Key_V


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
        (4.5, "ink", "panel field button hover tile caution"),
        (4.5, "quiet", "panel field hover"),
        (4.5, "heading", "panel"),
        (4.5, "on_chosen", "chosen success warning begun several unknown"),
        (4.5, "on_gold", "gold bright_gold key"),
        (4.5, "on_bar", "bar bar_hover bar_checked"),
        (4.5, "on_bar_quiet", "bar card"),
        (4.5, "bright_gold", "bar_checked card"),
        (3, "edge", "panel field"),
        (3, "focus", "panel field button tile"),
    ):
        for ground in grounds.split():
            assert contrast(getattr(theme, front), getattr(theme, ground)) >= least, (front, ground)


def test_the_theme_follows_the_colours_at_once_even_in_a_dialog(open_window):
    window = open_window(SMALL_TEXT).window
    window.ask_for_new()
    for colours, theme in ("Night", DARK), ("Paper", LIGHT):
        window.options.choices["colours"].setCurrentText(colours)
        for part in window.guide, window.library, window.new_puzzle:
            assert part.grab().toImage().pixelColor(1, 1).name() == theme.panel
        assert window.guide.rules.palette().windowText().color().name() == theme.ink


def test_the_board_has_two_thirds_of_a_small_window_whatever_is_open(open_window, qtbot):
    ui = open_window("cube-4-001")
    window = ui.window
    window.resize(1024, 600)
    panels = window.guide, window.library, window.options, window.hint

    def shown():
        qtbot.waitUntil(lambda: 2 / 3 * 1024 <= ui.view.width() < 1024)
        assert window.size().toTuple() == (1024, 600)
        return [panel for panel in panels if panel.isVisible()]

    qtbot.waitUntil(lambda: window.page.width() == 1024)
    assert shown() == [window.guide]
    for key, panel in (L, window.library), (V, window.options), (V, window.library):
        ui.key(key)
        assert shown() == [panel]
    ui.ask(H)
    assert shown() == [window.guide, window.hint]
    ui.key(L)
    assert shown() == [window.library]
    ui.key(L)
    assert shown() == [window.guide, window.hint]


def test_closing_the_options_leaves_the_library_as_it_was(open_window):
    ui = open_window(SMALL_TEXT)
    for open_ in True, False:
        ui.key(V)
        assert ui.window.options.isVisible()
        ui.key(V)
        assert ui.window.library.isVisible() == ui.window.menus["library"].isChecked() == open_
        ui.key(L)


def test_the_keys_fold_away_and_stay_folded(open_window, qtbot, home):
    window = open_window(SMALL_TEXT).window
    assert window.guide.keys.isVisible()
    qtbot.mouseClick(window.guide.fold, LEFT, pos=QPoint(8, 8))
    assert not window.guide.keys.isVisible()
    window.store.flush()
    assert not Store(home, pytest.fail).options.show_keys


def test_a_hint_is_as_tall_as_its_page_and_its_buttons_stay_put(open_window, qtbot):
    ui = open_window("cube-4-004")
    ui.ask(H)
    panel, places, heights = ui.window.hint, set(), set()
    for _ in range(4):
        qtbot.wait(20)
        area, page = panel.scroll_area, panel.scroll_area.widget()
        assert area.height() == page.heightForWidth(area.width()) == page.height()
        places.add(panel.onward.mapToGlobal(QPoint()).toTuple())
        heights.add(panel.height())
        qtbot.mouseClick(panel.onward, LEFT)
    assert len(places) == 1 < len(heights)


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
        assert QColor(*new).saturation() > QColor(*old).saturation()
