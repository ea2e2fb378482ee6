"""The editor's calls. `edit` takes the setter's events at once, and `edit_work` does the slow rest.

A page cancels `edit_work` whenever it has another event, and makes the call again afterwards.
"""

from collections.abc import Iterator
from typing import get_args

from starbattle3d.builders import Family, presets
from starbattle3d.engine.editing import sharing
from starbattle3d.engine.editing.sitting import Sitting
from starbattle3d.engine.editing.store import Record
from starbattle3d.games import games
from starbattle3d.support.budget import Budget

_sitting: Sitting | None = None
_LOST = {"lost": True}
"""The reply of a worker that was started after the draft was opened."""


def edit_open(budget: Budget, draft: Record | None, fingers: bool = False) -> Iterator[Record]:
    """If the draft is refused, the one that was open stays open."""
    global _sitting
    sitting = Sitting(draft, fingers)
    reply = sitting.reply()
    _sitting = sitting
    yield reply


def edit(budget: Budget, events: list[Record], mark: int, seen: int) -> Iterator[Record]:
    """The replies repeat the `mark`. `seen` is the number of the last reply that the page has."""
    if _sitting is None:
        yield _LOST
        return
    yield from _sitting.replies_after(seen)
    _sitting.take(events, mark)
    yield _sitting.reply()


def edit_work(budget: Budget, seen: int) -> Iterator[Record]:
    if _sitting is None:
        yield _LOST
        return
    yield from _sitting.replies_after(seen)
    yield from _sitting.work(budget)


def edit_boards(budget: Budget) -> Iterator[Record]:
    """The games, each with the boards on which a draft can begin."""
    yield {
        "games": [
            {"name": name, "title": game.title, "boards": _boards_for(name)}
            for name, game in games().items()
        ]
    }


def _boards_for(game: str) -> list[Record]:
    return [
        {"name": preset.name, "title": preset.title}
        for preset in sorted(presets().values(), key=lambda p: get_args(Family).index(p.family))
        if game in preset.games
    ]


CALLS = {call.__name__: call for call in (edit_open, edit, edit_work, edit_boards)} | sharing.CALLS
