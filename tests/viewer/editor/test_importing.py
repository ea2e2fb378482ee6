from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from starbattle3d.session.edit.editing import blank
from tests.support import SMALL_LINK
from tests.viewer.driver import LEFT, Designer

TETRAHEDRON = "v 1 1 1\nv 1 -1 -1\nv -1 1 -1\nv -1 -1 1\nf 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n"
SQUARE = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3\nf 1 3 4\n"


def test_meshes_are_imported_and_a_bad_one_is_refused(open_window, monkeypatch, tmp_path):
    player = open_window(SMALL_LINK)
    player.window.edit(blank(None, "square-6"))
    designer, path = Designer(player), tmp_path / "shape.obj"
    designer.use("Board")
    page = designer.editor.card.board.page
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))

    def cells_after(text):
        path.write_text(text)
        designer.qtbot.mouseClick(page.importer.button, LEFT)
        designer.wait()
        return len(designer.view.scene.stage.body.centres)

    page.importer.remesh.setCurrentText("Keep the faces")
    assert cells_after(TETRAHEDRON) == 4
    page.importer.remesh.setCurrentIndex(0)
    assert cells_after(TETRAHEDRON) == 48
    puzzle = designer.design.puzzle
    assert (puzzle.line_stars, puzzle.region_stars, puzzle.regions) == (2, 1, ())
    assert "split its faces into quadrilaterals" in designer.banner.label.text()
    assert page.form.builder.currentIndex() == -1
    assert not page.form.controls
    page.importer.join.setChecked(True)
    page.importer.subdivide.setValue(2)
    cells = cells_after(SQUARE)
    assert cells > 4
    assert {len(loop) for loop in designer.design.puzzle.board.cells} == {4}
    assert cells_after("not a mesh") == cells
    assert designer.banner.tone == "warning"
    for _ in range(3):
        designer.key(Qt.Key.Key_U)
    designer.wait()
    assert page.form.builder.currentText() == "square"
