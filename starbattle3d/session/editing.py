"""One draft being edited: its designs, with undo."""

import uuid
from dataclasses import replace
from typing import Any, NamedTuple

from starbattle3d.builders import build
from starbattle3d.formats.meshes import geometry_recipe
from starbattle3d.games import Puzzle, game_named, games
from starbattle3d.games.editing.spec import Design, EditorSpec

FIRST_GEOMETRY = "cube-4"


def blank(game: str | None = None, geometry: str | None = None) -> Puzzle:
    editor_spec = game_named(game or next(iter(games()))).editor_spec
    puzzle: Puzzle = editor_spec.blank(build(geometry_recipe(geometry or FIRST_GEOMETRY)))
    return puzzle


def _substance(design: Design[Any]) -> object:
    """Return the parts of a design that undo tracks. A change of selection is not a step."""
    return design.puzzle, design.target, design.locked


def holds_work(design: Design[Any]) -> bool:
    """Whether the design has anything that choosing its board afresh would not bring back."""
    puzzle, recipe = design.puzzle, design.puzzle.board.recipe
    emptied = game_named(puzzle.game).editor_spec.carry(puzzle, puzzle.board, {})
    edited = recipe != recipe.unedited or recipe.mesh is not None
    return bool(design.target or design.locked or edited or emptied.clues() != puzzle.clues())


def _chosen_board(design: Design[Any]) -> object:
    recipe = design.puzzle.board.recipe
    return recipe.builder, dict(recipe.parameters), recipe.mesh


def _new_name() -> str:
    return uuid.uuid4().hex[:12]


class _State(NamedTuple):
    design: Design[Any]
    name: str


class Editing:
    """A draft and its undo history. Undo leaves the title and the author as they were last typed.

    A change of board goes on under a new name, so that the file of the old draft stays as it was.
    Undo returns to the old name.
    """

    def __init__(self, design: Design[Any], name: str = "") -> None:
        self.name = name or _new_name()
        """The name of the draft's file."""
        self.design = design
        self.base = design
        """The design from before the present step."""
        self._base_name = self.name
        self._past: list[_State] = []
        self._future: list[_State] = []
        self._step_is_recorded = False

    @property
    def editor_spec(self) -> EditorSpec[Any]:
        return game_named(self.design.puzzle.game).editor_spec

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def begin(self) -> None:
        """Start a step, which may be amended many times."""
        self.base, self._step_is_recorded = self.design, False
        self._base_name = self.name

    def amend(self, design: Design[Any]) -> None:
        design, base = self._named(design), self._named(self.base)
        if design.puzzle != base.puzzle and design.puzzle.difficulty is not None:
            design = replace(design, puzzle=replace(design.puzzle, difficulty=None, score=None))
        changed = _substance(design) != _substance(base)
        if changed and not self._step_is_recorded:
            self._past.append(_State(base, self._base_name))
            self._future.clear()
        elif self._step_is_recorded and not changed:
            self._past.pop()
        self.design, self._step_is_recorded = design, changed
        if _chosen_board(design) == _chosen_board(base) or not holds_work(base):
            self.name = self._base_name
        elif self.name == self._base_name:
            self.name = _new_name()

    def release(self, name: str) -> None:
        """Stop undo and redo from writing to the named draft, which is now edited elsewhere."""
        other = _new_name()
        for states in self._past, self._future:
            states[:] = [s._replace(name=other) if s.name == name else s for s in states]
        if self._base_name == name:
            self._base_name = other

    def apply(self, design: Design[Any]) -> None:
        self.begin()
        self.amend(design)
        self.begin()

    def rename(self, title: str, author: str) -> None:
        puzzle = replace(self.design.puzzle, title=title, author=author)
        self.design = replace(self.design, puzzle=puzzle)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[_State], other: list[_State]) -> None:
        if source:
            other.append(_State(self.design, self.name))
            design, self.name = source.pop()
            self.design = self._named(design)
        self.begin()

    def _named(self, design: Design[Any]) -> Design[Any]:
        title, author = self.design.puzzle.title, self.design.puzzle.author
        if (design.puzzle.title, design.puzzle.author) == (title, author):
            return design
        return replace(design, puzzle=replace(design.puzzle, title=title, author=author))
