"""The editor's drafts, as texts in the desktop's format that the page keeps.

The page owns the storage, since a worker can be ended at any moment. It gives one draft to open,
and is handed each draft that changes.
"""

import uuid
from typing import Any

import msgspec

from starbattle3d.builders.presets import geometry_title
from starbattle3d.errors import InputError
from starbattle3d.formats.native import check_version
from starbattle3d.games import Puzzle, game_named
from starbattle3d.session.edit.controller import EditController
from starbattle3d.session.edit.editing import Editing
from starbattle3d.session.options import Options
from starbattle3d.session.storage.drafts import VERSION, editing_of, record_of

Record = dict[str, Any]


def read_draft(text: str, name: str = "") -> Editing:
    """Without a name, the draft gets a new one."""
    try:
        record = msgspec.json.decode(text, type=dict)
        version = record.get("version")
        if not (isinstance(version, int) and version > VERSION):
            check_version(version, VERSION)
            return editing_of(name or uuid.uuid4().hex[:12], record)
    except (InputError, msgspec.MsgspecError, RecursionError) as error:
        raise InputError(f"this draft is damaged ({error})") from None
    raise InputError("this draft was saved by a later release than this site's")


def for_page(editing: Editing) -> Record:
    """The draft's text, with the words that list it, so that the page never reads the text."""
    puzzle = editing.design.puzzle
    return {
        "name": editing.name,
        "text": msgspec.json.encode(record_of(editing)).decode(),
        "title": puzzle.title,
        "author": puzzle.author,
        "note": puzzle.note,
        "game": game_named(puzzle.game).title,
        "board": geometry_title(puzzle.board.recipe),
    }


class PageStore:
    """The `DraftStore` of one opening of a draft.

    Each draft that it hands over names this opening as its `writer`, and the stored revision that
    was opened as its `base`. By those the page tells whether another tab has written since.
    """

    options = Options()

    def __init__(self, draft: Record | None = None) -> None:
        """Without a draft, the editor opens a blank one."""
        given = draft or {}
        self._opened = read_draft(given["text"], given["name"]) if given else None
        self._origin = {"writer": given.get("writer") or uuid.uuid4().hex[:8]}
        self._origin["base"] = given.get("base")
        self._saved: dict[str, Editing] = {}
        self._discarded: set[str] = set()
        self._name_in_page = ""

    def draft(self, name: str) -> Editing | None:
        return self._opened if self._opened and self._opened.name == name else None

    def last_draft(self) -> Editing | None:
        return self._opened

    def save_draft(self, editing: Editing, is_open: bool = True) -> None:
        self._saved[editing.name] = editing.copy()
        self._discarded.discard(editing.name)

    def discard_draft(self, name: str) -> None:
        self._saved.pop(name, None)
        self._discarded.add(name)

    def shelve(self, puzzle: Puzzle) -> None:
        """A site has no My puzzles."""

    def changes(self, controller: EditController) -> Record | None:
        """Hand over what has changed since the last time, unless a stroke is under way.

        Until then the page keeps the stroke's events, which it can send again to the draft as it
        was before the stroke. `opened` is a draft that has been opened and not yet changed.
        """
        draft = controller.draft
        if controller.screen().pen_is_down or draft.stroke.busy:
            return None
        saved, discarded, name = self._saved, self._discarded, draft.editing.name
        is_news = name != self._name_in_page and name not in saved
        self._saved, self._discarded, self._name_in_page = {}, set(), name
        return {
            "name": name,
            "opened": for_page(draft.editing) | self._origin if is_news else None,
            "saved": [for_page(editing) | self._origin for editing in saved.values()],
            "discarded": [{"name": other} | self._origin for other in sorted(discarded)],
            "working": draft.work.busy or draft.proposal is not None,
        }
