"""One draft being edited: its designs, with undo."""

import copy
import time
import uuid
from dataclasses import replace
from typing import Any

import msgspec

from starbattle3d.board import Recipe
from starbattle3d.builders import build, geometry_name, presets
from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import Design, EditorSpec
from starbattle3d.errors import InputError
from starbattle3d.games import Puzzle, games
from starbattle3d.games.notes import Notes, carried, renumbered
from starbattle3d.limits import MAX_TITLE
from starbattle3d.meshes.recipes import geometry_recipe
from starbattle3d.session.edit.versions import (
    NO_AIMS,
    Aims,
    Snapshot,
    Version,
    Work,
    record_of_work,
    work_of,
)

FIRST_GEOMETRY = "cube-4"
MOST_SNAPSHOTS = 50
_MOST_SNAPSHOT_BYTES = 8_000_000


def blank(game: str | None = None, geometry: Recipe | str | None = None) -> Puzzle:
    editor_spec = editor_for(game or next(iter(games())))
    if not isinstance(geometry, Recipe):
        geometry = geometry_recipe(geometry or FIRST_GEOMETRY)
    puzzle: Puzzle = editor_spec.blank(build(geometry))
    return puzzle


def _substance(design: Design[Any]) -> object:
    """Return the parts of a design that undo tracks. A change of selection is not a step."""
    return design.puzzle, design.target, design.locked, design.filled, design.loose_borders


def holds_work(design: Design[Any]) -> bool:
    """Whether the design has anything that choosing its board afresh would not bring back."""
    puzzle, recipe = design.puzzle, design.puzzle.board.recipe
    editor = editor_for(puzzle.game)
    emptied = editor.carry(puzzle, puzzle.board, {})
    edited = recipe != recipe.unedited or recipe.mesh is not None
    if edited and recipe.mesh is None and geometry_name(recipe) in presets():
        edited = recipe != editor.blank(build(recipe.unedited)).board.recipe
    edited |= "cubes" in dict(recipe.parameters) and geometry_name(recipe) not in presets()
    drawn = design.target or design.locked or design.loose_borders
    return bool(drawn or edited or emptied.clues() != puzzle.clues())


def _chosen_board(design: Design[Any]) -> object:
    recipe = design.puzzle.board.recipe
    return recipe.builder, dict(recipe.parameters), recipe.mesh


def _titled(design: Design[Any], like: Design[Any]) -> Design[Any]:
    typed = {name: getattr(like.puzzle, name) for name in ("title", "author", "note")}
    if all(getattr(design.puzzle, name) == text for name, text in typed.items()):
        return design
    return replace(design, puzzle=replace(design.puzzle, **typed))


def _new_name() -> str:
    return uuid.uuid4().hex[:12]


class Editing:
    """A draft and its undo history. Undo leaves the title, author and note as last typed.

    A change of board goes on under a new name, so that the file of the old draft stays as it was.
    The title and the note stay with the old draft, which undo returns to.
    Building on the board is no such change.
    """

    def __init__(
        self, design: Design[Any], name: str = "", notes: Notes = frozenset(), aims: Aims = NO_AIMS
    ) -> None:
        self.name = name or _new_name()
        """The name of the draft's file."""
        self.design, self.notes, self.aims = design, notes, aims
        self.snapshots: tuple[Snapshot, ...] = ()
        self.base = design
        """The design from before the present step."""
        self._base_name, self._base_notes, self._base_aims = self.name, notes, aims
        self.past: list[Version] = []
        self.future: list[Version] = []
        self._step_is_recorded = False

    @property
    def editor_spec(self) -> EditorSpec[Any]:
        return editor_for(self.design.puzzle.game)

    @property
    def work(self) -> Work:
        return Work(self.design, self.notes, self.aims)

    @property
    def can_undo(self) -> bool:
        return bool(self.past)

    @property
    def can_redo(self) -> bool:
        return bool(self.future)

    def begin(self) -> None:
        """Start a step, which may be amended many times."""
        self.base, self._step_is_recorded = self.design, False
        self._base_name, self._base_notes, self._base_aims = self.name, self.notes, self.aims

    def amend(
        self, design: Design[Any], notes: Notes | None = None, aims: Aims | None = None
    ) -> None:
        cell_mapping = design.cell_mapping
        if cell_mapping:
            design = replace(design, cell_mapping=None)
        if notes is None and cell_mapping:
            notes = renumbered(self._base_notes, design.puzzle.board, cell_mapping.goes_to)
        elif notes is None:
            notes = carried(self._base_notes, self.base.puzzle.board, design.puzzle.board)
        if self.name == self._base_name:
            self.base = _titled(self.base, self.design)
        base, self.aims = self.base, aims or self._base_aims
        if cell_mapping or _chosen_board(design) == _chosen_board(base) or not holds_work(base):
            self.name, design = self._base_name, _titled(design, base)
        elif self.name == self._base_name:
            untitled = replace(design.puzzle, title="", author=base.puzzle.author, note="")
            self.name, design = _new_name(), replace(design, puzzle=untitled)
        else:
            design = _titled(design, self.design)
        if design.puzzle != base.puzzle and design.puzzle.difficulty is not None:
            design = replace(design, puzzle=replace(design.puzzle, difficulty=None, score=None))
        changed = _substance(design) != _substance(base) or notes != self._base_notes
        changed |= self.aims != self._base_aims
        if changed and not self._step_is_recorded:
            self.past.append(
                Version(Work(base, self._base_notes, self._base_aims), self._base_name)
            )
            self.future.clear()
        elif self._step_is_recorded and not changed:
            self.past.pop()
        self.design, self.notes, self._step_is_recorded = design, notes, changed

    def release(self, name: str) -> None:
        """Stop undo and redo from writing to the named draft, which is now edited elsewhere."""
        other = _new_name()
        for version in (*self.past, *self.future):
            if version.name == name:
                version.name = other
        if self._base_name == name:
            self._base_name = other

    def apply(
        self, design: Design[Any], notes: Notes | None = None, aims: Aims | None = None
    ) -> None:
        self.begin()
        self.amend(design, notes, aims)
        self.begin()

    def copy(self) -> "Editing":
        """Return the draft as it is now, which later steps leave alone."""
        other = copy.copy(self)
        other.past, other.future = self.past.copy(), self.future.copy()
        return other

    def duplicate(self) -> "Editing":
        """Return a new draft with the same work and snapshots."""
        other, puzzle = Editing(self.design, notes=self.notes, aims=self.aims), self.design.puzzle
        other.snapshots, ending = self.snapshots, " (copy)"
        title = (puzzle.title or "Untitled")[: MAX_TITLE - len(ending)]
        other.rename(title + ending, puzzle.author, puzzle.note)
        return other

    def take_snapshot(self, name: str) -> None:
        name = " ".join(name.split()) or f"Snapshot {len(self.snapshots) + 1}"
        kept = (*self.snapshots, Snapshot(name, round(time.time()), record_of_work(self.work)))
        if len(kept) > MOST_SNAPSHOTS or len(msgspec.json.encode(kept)) > _MOST_SNAPSHOT_BYTES:
            raise InputError(
                f"a draft holds at most {MOST_SNAPSHOTS} snapshots, of "
                f"{_MOST_SNAPSHOT_BYTES // 10**6} MB in all. Delete one, or duplicate the draft"
            )
        self.snapshots = kept

    def go_back_to(self, snapshot: Snapshot) -> None:
        """Going back is a step like any other, so undo returns from it."""
        self.apply(*work_of(snapshot.work))

    def rename(self, title: str, author: str, note: str = "") -> None:
        puzzle = replace(self.design.puzzle, title=title, author=author, note=note)
        self.design = replace(self.design, puzzle=puzzle)

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def _travel(self, source: list[Version], other: list[Version]) -> None:
        if source:
            design, notes, aims = source[-1].work()
            other.append(Version(self.work, self.name))
            if source[-1].name == self.name:
                design = _titled(design, self.design)
            self.design, self.notes, self.aims, self.name = design, notes, aims, source.pop().name
        self.begin()
