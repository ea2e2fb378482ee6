"""The form in the New Puzzle dialog. It has a field for each setting that a game declares."""

from functools import partial
from typing import Any, get_args

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox, QWidget

from starbattle3d.board import Recipe
from starbattle3d.builders import geometry_name, grid_recipe, presets
from starbattle3d.games import Game, GenerateRequest, Puzzle, games
from starbattle3d.games.generating.request import Combination, Setting
from starbattle3d.solving import LEVELS
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.library.board_box import BoardBox
from starbattle3d.viewer.widgets.basics import choose, fill

GRID = "grid"
"""This entry in the list of boards stands for a plain grid of the size that is typed in."""


class _NumberField(QSpinBox):
    """The field for a count, or for a share in percent."""

    def __init__(self, setting: Setting) -> None:
        super().__init__(suffix=setting.unit, singleStep=setting.percents.step)
        self._scale = 100 if setting.kind is float else 1
        if setting.kind is float:
            self.setRange(setting.percents[0], setting.percents[-1])
        else:
            self.setRange(setting.limits[0] - (setting.default is None), setting.limits[1])
        self.setSpecialValueText(setting.unset if setting.default is None else "")
        self.put(setting.default)

    def get(self) -> float | None:
        if self.specialValueText() and self.value() == self.minimum():
            return None
        return self.value() if self._scale == 1 else self.value() / self._scale

    def put(self, value: float | None) -> None:
        self.setValue(self.minimum() if value is None else round(value * self._scale))


class _ListField(QComboBox):
    """The field for a list of choices. The user's pick survives a change of board if it can."""

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self._picked = setting.default
        self.activated.connect(lambda _: setattr(self, "_picked", self.get()))
        names = {name: name.capitalize() for name in get_args(setting.kind)}
        self.offer({False: "No", True: "Yes"} if setting.kind is bool else names)

    def offer(self, labels: dict[Any, str]) -> None:
        fill(self, labels)
        self.put(self._picked)

    def get(self) -> Any:
        return self.currentData()

    @property
    def values(self) -> list[Any]:
        return [self.itemData(row) for row in range(self.count())]

    def put(self, value: Any) -> None:
        values = self.values
        self.setCurrentIndex(next((values.index(v) for v in (value, None) if v in values), 0))


class RequestForm(QWidget):
    edited = Signal()

    def __init__(self, several: bool) -> None:
        super().__init__()
        self.surveyor = Background(self)
        self.game, self.board, self.level = QComboBox(), BoardBox(), QComboBox()
        self.side, self.rows, self.columns = (QSpinBox() for _ in range(3))
        self.count = QSpinBox(minimum=1, maximum=200, value=6 if several else 1)
        self._fields: dict[Setting, Any] = {
            s: _NumberField(s) if s.kind in (int, float) and not s.choices else _ListField(s)
            for game in games().values()
            for s in game.request_type.settings().values()
        }
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setHorizontalSpacing(14)
        rows: list[tuple[str, Any]] = [("&Game", self.game), ("&Board", self.board)]
        rows += [("Si&ze", self.side), ("&Rows", self.rows), ("&Columns", self.columns)]
        rows += [("&Level", self.level), ("&How many", self.count)]
        rows += [(setting.label, field) for setting, field in self._fields.items()]
        for label, field in rows:
            self._form.addRow(label, field)
            changed = field.activated if isinstance(field, QComboBox) else field.valueChanged
            changed.connect(lambda _: self.edited.emit())
        self._form.setRowVisible(self.count, several)
        fill(self.game, {name: game.title for name, game in games().items()})
        fill(self.level, {level: level.capitalize() for level in LEVELS})
        self.game.currentIndexChanged.connect(self._offer_boards)
        self.board.currentIndexChanged.connect(self._offer_settings)
        for box in self.side, self.rows, self.columns:
            box.valueChanged.connect(self._offer_settings)
        self._offer_boards()

    @property
    def chosen_game(self) -> Game:
        return games()[self.game.currentData()]

    @property
    def fields(self) -> dict[Setting, Any]:
        """The fields for the chosen game's settings."""
        return {s: self._fields[s] for s in self.chosen_game.request_type.settings().values()}

    def imitate(self, puzzle: Puzzle) -> None:
        """Make the choices that give another puzzle like this one."""
        choose(self.game, puzzle.game)
        recipe = puzzle.board.recipe
        if self.board.findData(geometry_name(recipe)) >= 0:
            choose(self.board, geometry_name(recipe))
        elif recipe.builder == grid_recipe(1, 1).builder:
            choose(self.board, GRID)
            rows = len(puzzle.board) // (columns := len(puzzle.board.lines[0].cells))
            for box, value in (self.side, rows), (self.rows, rows), (self.columns, columns):
                box.setValue(value)
        self._put(self.chosen_game.request_type.settings_of(puzzle))
        choose(self.level, puzzle.difficulty)

    def _put(self, given: dict[str, Any]) -> None:
        """Show these settings. A list's entry is preferred to several fields that say as much."""
        game, preset = self.chosen_game, presets().get(self.board.currentData())
        if preset and game.request(preset.recipe, 0, None, **given).is_usual_on(preset):
            given = dict.fromkeys(given)
        for setting, field in self.fields.items():
            for value in field.values if isinstance(field, _ListField) else ():
                if isinstance(value, Combination) and set(value.values) <= given.items():
                    given |= dict.fromkeys(dict(value.values)) | {setting.name: value}
        for setting, field in self.fields.items():
            if setting.name in given:
                field.put(given[setting.name])

    def request(self, seed: int) -> GenerateRequest:
        values = {setting.name: field.get() for setting, field in self.fields.items()}
        for combination in [value for value in values.values() if isinstance(value, Combination)]:
            values |= combination.values
        return self.chosen_game.request(self._recipe(), seed, self.level.currentData(), **values)

    @property
    def _oblong(self) -> bool:
        grids = self.chosen_game.grids
        return grids is not None and not grids.square

    def _recipe(self) -> Recipe:
        if self.board.currentData() != GRID:
            return presets()[self.board.currentData()].recipe
        if self._oblong:
            return grid_recipe(self.columns.value(), self.rows.value())
        return grid_recipe(self.side.value(), self.side.value())

    def _offer_boards(self) -> None:
        game = self.board.game = self.chosen_game.name
        usual = {name: p.title for name, p in presets().items() if game in p.games}
        with QSignalBlocker(self.board):
            fill(self.board, usual)
            if grids := self.chosen_game.grids:
                for box in self.side, self.rows, self.columns:
                    with QSignalBlocker(box):
                        box.setRange(grids.least, grids.most)
                        box.setValue(grids.usual)
                grid = "Square of any size" if grids.square else "Grid of any size"
                others = {name: p.title for name, p in presets().items() if name not in usual}
                fill(self.board, {GRID: grid, **usual, **others})
                self.board.insertSeparator(1 + len(usual))
        self._offer_settings()

    def _offer_settings(self) -> None:
        preset = presets().get(self.board.currentData())
        self._form.setRowVisible(self.side, not preset and not self._oblong)
        for box in self.rows, self.columns:
            self._form.setRowVisible(box, not preset and self._oblong)
        self.surveyor.cancel()
        own, recipe = self.fields, self._recipe()
        for setting, field in self._fields.items():
            self._form.setRowVisible(field, setting in own)
            field.setToolTip(setting.help)
            if setting in own and setting.choices and setting.kind is str:
                field.offer({None: setting.unset})
                self.surveyor.run(partial(setting.choices, recipe), field.offer)
            elif setting in own and setting.choices:
                field.offer(setting.choices(recipe, Budget()))
