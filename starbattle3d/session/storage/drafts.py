"""A draft as it is stored."""

from collections.abc import Iterator
from typing import Any

import msgspec

from starbattle3d.session.edit.editing import Editing
from starbattle3d.session.edit.json_edits import Patch, patched
from starbattle3d.session.edit.versions import Snapshot, Version, work_of

VERSION = 3
MOST_STEPS = 200
MOST_BYTES = 500_000
"""Each of these limits holds for the stored steps of undo, and again for those of redo."""
_ADDED_IN_VERSION_3: dict[str, Any] = {
    "filled": None,
    "loose_borders": [],
    "symmetry": "none",
    "level": None,
}
"""An older draft's steps get these fields too, so that each patch stays small."""


class _History(msgspec.Struct, frozen=True):
    """What version 2 added, besides notes. A draft of version 1 reads as one with no history."""

    undo: tuple[Patch, ...] = ()
    redo: tuple[Patch, ...] = ()
    """The nearest step comes first, and each patch applies to the result of the one before."""
    snapshots: tuple[Snapshot, ...] = ()


def record_of(editing: Editing) -> dict[str, Any]:
    present = Version(editing.work, editing.name)
    undo, redo = (tuple(_patches(present, steps)) for steps in (editing.past, editing.future))
    history = msgspec.structs.asdict(_History(undo, redo, editing.snapshots))
    return {"version": VERSION, **present.record(), **history}


def _patches(neighbour: Version, versions: list[Version]) -> Iterator[Patch]:
    room = MOST_BYTES
    for version in reversed(versions[-MOST_STEPS:]):
        # What came before a change of board is in the file of the other draft.
        if version.name != neighbour.name:
            return
        patch, size = version.patch_from(neighbour)
        if (room := room - size) < 0:
            return
        yield patch
        neighbour = version


def editing_of(name: str, record: object) -> Editing:
    history, stored = msgspec.convert(record, _History), msgspec.convert(record, dict[str, Any])
    work = work_of(stored)
    editing = Editing(work.design, name, work.notes, work.aims)
    editing.snapshots = history.snapshots
    present = {k: v for k, v in stored.items() if k not in ("version", *_History.__struct_fields__)}
    present = _ADDED_IN_VERSION_3 | present
    for edits, versions in (history.undo, editing.past), (history.redo, editing.future):
        neighbour = Version(present, name)
        for patch in edits[:MOST_STEPS]:
            content = msgspec.convert(patched(neighbour.record(), patch), dict[str, Any])
            version = Version(content, name)
            version.keep_patch(neighbour, patch)
            versions.insert(0, version)
            neighbour = version
    return editing
