"""Lists a set's puzzles for the gallery, on one shelf for each game, board and rule."""

from collections.abc import Sequence
from typing import get_args

from starbattle3d.builders import Family, builders, presets
from starbattle3d.exporting.html.addresses import Numbers
from starbattle3d.exporting.html.packing import Record
from starbattle3d.formats import Entry
from starbattle3d.games import games
from starbattle3d.solving import LEVELS

_OTHER_BOARDS = "Other boards"


def catalogue(
    title: str, entries: Sequence[Entry], pictures: Sequence[str], numbers: Numbers
) -> Record:
    """An entry's id is its address in the page. `pictures` has the address of each thumbnail."""
    shelves = {entry.shelf: _shelf(entry) for entry in _in_shelf_order(entries)}
    places = {key: place for place, key in enumerate(shelves)}
    present = {entry.game for entry in entries}
    return {
        "title": title,
        "games": {name: game.title for name, game in games().items() if name in present},
        "families": [*get_args(Family), _OTHER_BOARDS],
        "levels": [*LEVELS, None],
        "numbers": numbers,
        "shelves": list(shelves.values()),
        "puzzles": [
            {
                "address": entry.id,
                "identity": entry.identity,
                "number": entry.number,
                "title": entry.record.get("title", ""),
                "level": entry.difficulty,
                "shelf": places[entry.shelf],
                "picture": picture,
                "retired": entry.retired,
            }
            for entry, picture in zip(entries, pictures, strict=True)
        ],
    }


def _in_shelf_order(entries: Sequence[Entry]) -> list[Entry]:
    """Boards keep their order, and a board's shelves stand together, its usual rule first."""
    boards = dict.fromkeys((entry.game, entry.geometry) for entry in entries)
    places = {board: place for place, board in enumerate(boards)}
    return sorted(entries, key=lambda entry: (places[entry.game, entry.geometry], entry.shelf))


def _shelf(entry: Entry) -> Record:
    preset, builder = presets().get(entry.geometry), entry.record["board"]["builder"]
    sizes = entry.geometry.partition(":")[2].replace("=", " ").replace(",", ", ")
    return {
        "game": entry.game,
        "address": entry.shelf,
        "rule": entry.rule,
        "title": preset.title if preset else builder.capitalize() + f" ({sizes})" * bool(sizes),
        "family": builders()[builder].family if builder in builders() else _OTHER_BOARDS,
    }
