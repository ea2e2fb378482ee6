"""Decides which draft is open."""

from typing import Protocol

from starbattle3d.board import Recipe
from starbattle3d.editor.spec import Design
from starbattle3d.games import Puzzle
from starbattle3d.session.edit.editing import Editing, blank, holds_work
from starbattle3d.session.options import Options


class DraftStore(Protocol):
    @property
    def options(self) -> Options: ...
    def draft(self, name: str) -> Editing | None: ...
    def last_draft(self) -> Editing | None: ...
    def save_draft(self, editing: Editing, is_open: bool = True) -> None: ...
    def discard_draft(self, name: str) -> None: ...
    def shelve(self, puzzle: Puzzle) -> None: ...


class Drafts:
    """The drafts that have been opened so far. Each keeps its own undo history."""

    def __init__(self, store: DraftStore) -> None:
        self._store = store
        self._opened: list[Editing] = []
        self._discarded: Editing | None = None

    def last(self) -> Editing:
        stored = self._store.last_draft()
        return self._keep(stored) if stored else self.new()

    def new(self, game: str | None = None, recipe: Recipe | None = None) -> Editing:
        return self._keep(Editing(Design(blank(game, recipe))))

    def of_puzzle(self, puzzle: Puzzle, present: Editing | None = None) -> Editing:
        """Return the draft that the puzzle came from if that has been opened, or else a new one."""
        if holds_work(Design(puzzle)):
            self._store.shelve(puzzle)
        for draft in filter(None, (present, *self._opened)):
            same_data = draft.design.to_save().editor_data == puzzle.editor_data
            if draft.design.puzzle == puzzle and (same_data or not any(puzzle.editor_data)):
                return draft
        return self._keep(Editing(Design.opened(puzzle)))

    def named(self, name: str) -> Editing | None:
        opened = next((draft for draft in self._opened if draft.name == name), None)
        if editing := opened or self._store.draft(name):
            for other in self._opened:
                if other is not editing:
                    other.release(name)
        return editing and self._keep(editing)

    def copy_of(self, original: Editing) -> Editing:
        copy = original.duplicate()
        self._store.save_draft(copy)
        return self._keep(copy)

    def discard(self, editing: Editing) -> None:
        self._opened.remove(editing)
        self._store.discard_draft(editing.name)
        self._discarded = editing

    def bring_back(self) -> Editing | None:
        editing, self._discarded = self._discarded, None
        if editing:
            self._store.save_draft(editing)
        return editing and self._keep(editing)

    def _keep(self, editing: Editing) -> Editing:
        if editing not in self._opened:
            self._opened.append(editing)
        return editing
