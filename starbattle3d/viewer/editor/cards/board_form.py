"""Chooses the board: a preset, or a builder and its parameters."""

from functools import partial

import msgspec
from msgspec import inspect
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QLineEdit, QSpinBox, QWidget

from starbattle3d.board import Recipe
from starbattle3d.builders import builders, geometry_name, presets
from starbattle3d.limits import MAX_CELLS
from starbattle3d.viewer.library.board_box import BoardBox
from starbattle3d.viewer.widgets.basics import fill
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, vbox
from starbattle3d.viewer.widgets.wheel_guard import guard_fields


class BoardForm(QWidget):
    chosen = Signal(object)
    """Carries the `Recipe` of the chosen board."""

    def __init__(self) -> None:
        super().__init__()
        self._recipe = Recipe("")
        self.preset, self.builder = BoardBox(), QComboBox(placeholderText="Imported")
        self.preset.setPlaceholderText("Choose a ready-made board")
        self.preset.setAccessibleName("Preset")
        fill(self.preset, {name: preset.title for name, preset in presets().items()})
        self.builder.addItems(list(builders()))
        self.preset.activated.connect(
            lambda row: self._choose(presets()[self.preset.itemData(row)].recipe)
        )
        self.builder.textActivated.connect(lambda name: self._choose(Recipe(name)))
        self.controls: dict[str, QComboBox | QLineEdit | QSpinBox] = {}
        self._parameters = QWidget()
        choosers = _rows({"builder": self.builder})
        self._column = vbox(self.preset, choosers, self._parameters, on=self, margins=NO_MARGINS)

    def show_recipe(self, recipe: Recipe) -> None:
        if recipe == self._recipe:
            return
        # An imported board has no builder to choose, and no parameters.
        kind, given = builders().get(recipe.builder), dict(recipe.parameters)
        fields = msgspec.structs.fields(kind) if kind else ()
        if recipe.builder != self._recipe.builder:
            self.controls = {field.name: self._control(field) for field in fields}
            old, self._parameters = self._parameters, _rows(dict(self.controls))
            self._column.replaceWidget(old, self._parameters)
            old.hide()
            old.deleteLater()
        self._recipe = recipe
        self.builder.setCurrentIndex(self.builder.findText(recipe.builder))
        self.builder.setToolTip((kind.__doc__ or "").strip() if kind else "")
        self.preset.setCurrentIndex(self.preset.findData(geometry_name(recipe)))
        for field in fields:
            control, value = self.controls[field.name], given.get(field.name, field.default)
            with QSignalBlocker(control):
                if isinstance(control, QComboBox):
                    control.setCurrentText(str(value))
                elif isinstance(control, QLineEdit):
                    control.setText(str(value))
                else:
                    control.setValue(control.minimum() if value is None else int(value))

    def _control(self, field: msgspec.structs.FieldInfo) -> QComboBox | QLineEdit | QSpinBox:
        info = inspect.type_info(field.type)
        optional = isinstance(info, inspect.UnionType)
        if isinstance(info, inspect.UnionType):
            info = info.types[0]
        if isinstance(info, inspect.LiteralType):
            choice = QComboBox()
            choice.addItems([str(value) for value in info.values])
            choice.textActivated.connect(partial(self._set, field.name))
            return choice
        if isinstance(info, inspect.StrType):
            text = QLineEdit()
            text.returnPressed.connect(lambda: self._set(field.name, text.text()))
            return text
        assert isinstance(info, inspect.IntType)
        least, number = info.ge or 0, QSpinBox()
        number.setKeyboardTracking(False)
        number.setRange(least - optional, info.le or MAX_CELLS)
        number.setSpecialValueText("automatic" * optional)
        number.valueChanged.connect(lambda n: self._set(field.name, n if n >= least else None))
        return number

    def _set(self, name: str, value: int | str | None) -> None:
        values = (dict(self._recipe.parameters) | {name: value}).items()
        self._choose(
            Recipe(self._recipe.builder, tuple((k, v) for k, v in values if v is not None))
        )

    def _choose(self, recipe: Recipe) -> None:
        self.show_recipe(recipe)
        self.chosen.emit(recipe)


def _rows(controls: dict[str, QWidget]) -> QWidget:
    widget = QWidget()
    grid = QGridLayout(widget)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(4)
    for row, (name, control) in enumerate(controls.items()):
        label = name.replace("_", " ").capitalize()
        control.setAccessibleName(label)
        grid.addWidget(QLabel(label), row, 0)
        grid.addWidget(control, row, 1)
    for column in 0, 1:
        grid.setColumnStretch(column, 1)
    guard_fields(widget)
    return widget
