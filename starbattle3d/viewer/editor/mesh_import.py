"""Offers a mesh from a file as the board."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFileDialog, QGridLayout, QPushButton, QSpinBox, QWidget

from starbattle3d.formats.meshes import mesh_recipe

_KINDS = "Meshes (*.obj *.ply *.off *.stl *.glb)"


class MeshImport(QWidget):
    chosen = Signal(object)
    """Carries a slow function that reads the file and returns its `Recipe`."""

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
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 4, 0, 4)
        grid.setVerticalSpacing(2)
        grid.addWidget(self.button, 0, 0)
        grid.addWidget(self.subdivide, 0, 1)
        grid.addWidget(self.join, 1, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)

    def _ask(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self.window(), "Import a mesh", "", _KINDS)
        if name:
            self.chosen.emit(
                partial(mesh_recipe, Path(name), self.join.isChecked(), self.subdivide.value())
            )
