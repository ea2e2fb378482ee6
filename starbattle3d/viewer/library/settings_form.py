"""The choices of the New Puzzle dialog. A game's settings decide which are shown."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox, QWidget

from starbattle3d.board import Recipe
from starbattle3d.board.symmetry import symmetries
from starbattle3d.builders import build, geometry_name, grid_recipe, presets
from starbattle3d.games import Game, Order, Puzzle, games
from starbattle3d.solving import LEVELS
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.widgets.basics import choose, fill

GRID = "grid"
"""In the list of boards: a plain grid of the size that is typed in."""


class OrderForm(QWidget):
    edited = Signal()

    def __init__(self, several: bool) -> None:
        super().__init__()
        self.surveyor = Background(self)
        self._symmetry: str | None = None
        """As last picked, so that it survives a change of board."""
        self.game, self.board, self.stars, self.symmetry, self.level = (
            QComboBox() for _ in range(5)
        )
        self.board.setMaxVisibleItems(32)
        self.side, self.rows, self.columns = (QSpinBox() for _ in range(3))
        self.count = QSpinBox(minimum=1, maximum=200, value=6 if several else 1)
        self.wall_share = QSpinBox(minimum=1, maximum=80, value=20, suffix="% of the cells")
        self.numbered_share = QSpinBox(maximum=100, singleStep=10, suffix="% of the walls")
        self.numbered_share.setSpecialValueText("As few as the level allows")
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        fields: dict[str, QComboBox | QSpinBox] = {
            "&Game": self.game,
            "&Board": self.board,
            "Si&ze": self.side,
            "&Rows": self.rows,
            "&Columns": self.columns,
            "&Stars": self.stars,
            "&Walls": self.wall_share,
            "&Numbers": self.numbered_share,
            "S&ymmetry": self.symmetry,
            "&Level": self.level,
            "&How many": self.count,
        }
        for label, field in fields.items():
            self._form.addRow(label, field)
            changed = field.activated if isinstance(field, QComboBox) else field.valueChanged
            changed.connect(lambda _: self.edited.emit())
        self._form.setRowVisible(self.count, several)
        fill(self.game, {name: game.title for name, game in games().items()})
        fill(self.level, {level: level.capitalize() for level in LEVELS})
        self.game.currentIndexChanged.connect(self._offer_boards)
        self.board.currentIndexChanged.connect(self._offer_settings)
        self.symmetry.activated.connect(self._remember_symmetry)
        for box in self.side, self.rows, self.columns:
            box.valueChanged.connect(self._offer_symmetries)
        self._offer_boards()

    @property
    def chosen_game(self) -> Game:
        return games()[self.game.currentData()]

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
        choose(self.stars, puzzle.star_number)
        choose(self.level, puzzle.difficulty)

    def order(self, seed: int) -> Order:
        values = {
            "stars": self.stars.currentData(),
            "wall_share": self.wall_share.value() / 100,
            "numbered_share": self.numbered_share.value() / 100 or None,
            "symmetry": self.symmetry.currentData(),
        }
        taken = {name: value for name, value in values.items() if self._takes(name)}
        return Order(self._recipe(), seed, difficulty=self.level.currentData(), **taken)

    def _takes(self, setting: str) -> bool:
        return setting in self.chosen_game.settings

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
        game = self.chosen_game.name
        usual = {name: p.title for name, p in presets().items() if game in p.games}
        self.board.blockSignals(True)
        if (grids := self.chosen_game.grids) is None:
            fill(self.board, usual)
        else:
            for box in self.side, self.rows, self.columns:
                with QSignalBlocker(box):
                    box.setRange(grids.least, grids.most)
                    box.setValue(grids.usual)
            grid = "Grid of any size" if self._oblong else "Square of any size"
            others = {name: p.title for name, p in presets().items() if name not in usual}
            fill(self.board, {GRID: grid, **usual, **others})
            self.board.insertSeparator(1 + len(usual))
        self.board.blockSignals(False)
        self._offer_settings()

    def _offer_settings(self) -> None:
        preset = presets().get(self.board.currentData())
        fill(self.stars, {n: f"{n}★" for n in preset.stars} if preset else {})
        choose(self.stars, preset and preset.default_stars)
        self._form.setRowVisible(self.side, not preset and not self._oblong)
        for box in self.rows, self.columns:
            self._form.setRowVisible(box, not preset and self._oblong)
        for setting in "stars", "wall_share", "numbered_share", "symmetry":
            self._form.setRowVisible(getattr(self, setting), self._takes(setting))
        self._offer_symmetries()

    def _offer_symmetries(self) -> None:
        def offer(names: list[str]) -> None:
            own = {name: name.capitalize() for name in ("none", *names)}
            fill(self.symmetry, {None: "Automatic", **own})
            choose(self.symmetry, self._symmetry)

        self.surveyor.cancel()
        offer([])
        if self._takes("symmetry"):
            recipe = self._recipe()
            self.surveyor.run(lambda _: list(symmetries(build(recipe))), offer)

    def _remember_symmetry(self) -> None:
        self._symmetry = self.symmetry.currentData()
