"""Offers a mesh from a file as the board."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFileDialog,
    QGridLayout,
    QPushButton,
    QSpinBox,
    QWidget,
)

from starbattle3d.meshes.recipes import Remesh
from starbattle3d.meshes.search import Shaping
from starbattle3d.session.edit.events import MeshChosen

_KINDS = "Meshes (*.obj *.ply *.off *.stl *.glb)"
_REMESHINGS: dict[str, Remesh | None] = {
    "Remesh if need be": None,
    "Keep the faces": "none",
    "Split into quads": "quads",
    "Rebuild from cubes": "cubes",
    "Simplify": "simplified",
}


class MeshImport(QWidget):
    chosen = Signal(object)
    """Carries a `MeshChosen`."""

    def __init__(self) -> None:
        super().__init__()
        self.button = QPushButton("Import…")
        self.button.setToolTip("Take the board from an OBJ, PLY, OFF, STL or GLB file.")
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.button.clicked.connect(self._ask)
        self.join = QCheckBox("Join coplanar triangles")
        self.subdivide = QSpinBox(prefix="Subdivide: ")
        self.subdivide.setSpecialValueText("Do not subdivide")
        self.subdivide.setRange(0, 6)
        self.subdivide.setAccessibleName("Subdivide")
        self.remesh = QComboBox()
        self.remesh.addItems(list(_REMESHINGS))
        self.remesh.setAccessibleName("Remesh")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 4, 0, 4)
        grid.setVerticalSpacing(2)
        grid.addWidget(self.button, 0, 0)
        grid.addWidget(self.subdivide, 0, 1)
        grid.addWidget(self.remesh, 1, 0, 1, 2)
        grid.addWidget(self.join, 2, 0, 1, 2)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)

    def _ask(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self.window(), "Import a mesh", "", _KINDS)
        if name:
            remesh = _REMESHINGS[self.remesh.currentText()]
            shaping = Shaping(self.join.isChecked(), self.subdivide.value(), remesh)
            self.chosen.emit(MeshChosen(name, shaping))
