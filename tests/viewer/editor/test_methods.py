"""The Forward and Backward tabs' methods, in the real window."""

from starbattle3d.session.edit.editing import blank
from tests.support import SMALL_LINK
from tests.viewer.driver import LEFT, PLAIN, RIGHT, Designer


def pick(designer, name, label):
    box = designer.editor.panel.page.fields[name].box
    box.activated.emit(box.findText(label))
    designer.wait()


def test_filters_groups_and_leaps(open_window, qtbot):
    player = open_window(SMALL_LINK)
    player.window.library.model.painter.cancel()
    player.window.edit(blank(None, "square-10"))
    designer = Designer(player)
    designer.open_page("Forward")
    fields, advice = designer.editor.panel.page.fields, designer.editor.display.advice
    shapes, groups = fields["shape"].list, fields["group"].list
    pick(designer, "shape_size", "4 cells")
    assert shapes.model().rowCount() == 4
    designer.click(44)
    assert list(map(len, designer.design.puzzle.regions)) == [4]
    pick(designer, "shape_size", "1 cell")
    assert not shapes.isVisible()
    designer.editor.mode.undo()

    designer.open_page("Regions")
    designer.stroke([0, 3])
    designer.open_page("Forward")
    designer.use("Grouping")
    assert groups.isVisible()
    assert not fields["shape"].isVisible()
    row = groups.model().index(0)
    assert row.data() == "None left in 6 cells\nrow 1"
    qtbot.mouseClick(groups.viewport(), LEFT, PLAIN, groups.visualRect(row).center())
    designer.wait()
    assert advice.latest.deduced.crossed == 0b1111110000
    designer.editor.mode.undo()
    designer.wait()
    assert not groups.isVisible()

    designer.open_page("Backward")
    designer.use("Leap")
    designer.click(44)
    designer.wait()
    leap = advice.latest.tints["good"][0]
    designer.click(leap)
    assert designer.design.walk == (44, leap)
    designer.click(leap, RIGHT)
    designer.use("Knight's method")
    assert (designer.design.walk[0], len(designer.design.walk)) == (44, 20)
