"""The `list` and `geometries` commands."""

from typing import Annotated

import msgspec
from cyclopts import Parameter

from starbattle3d.builders import build, builders, presets
from starbattle3d.cli.arguments import Json
from starbattle3d.cli.output import say, say_json, say_table
from starbattle3d.formats import numbered
from starbattle3d.formats.library import entries_of
from starbattle3d.games import game_named, games

_Flag = Annotated[bool, Parameter(show_default=False)]


def list_(*, game: str | None = None, all: _Flag = False, json: Json = False) -> None:
    """List the bundled puzzles.

    Parameters
    ----------
    game
        List only this game's puzzles.
    all
        Also list the puzzles that have left the shelves. Their ids still work.
    """
    fields = "id", "game", "number", "geometry", "stars", "difficulty", "score"
    names = games() if game is None else [game_named(game).name]
    entries = [entry for name in names for entry in (entries_of if all else numbered)(name)]
    records = [{name: getattr(entry, name) for name in fields} for entry in entries]
    if json:
        for record in records:
            say_json(record)
    else:
        say_table(fields, [[value or "" for value in r.values()] for r in records])


def geometries(*, json: Json = False) -> None:
    """List the preset boards, and the builders that make others."""
    rows = []
    for preset in presets().values():
        board = build(preset.recipe)
        record = {
            "name": preset.name,
            "cells": len(board),
            "lines": len(board.lines),
            "stars": preset.stars,
            "games": preset.games,
            "recipe": str(board.recipe),
        }
        if json:
            say_json(record | {"numbered_lines": preset.numbered_lines})
        if preset.numbered_lines:
            record["lines"] = f"{len(board.lines)} numbered"
        rows.append([",".join(map(str, v)) if isinstance(v, tuple) else v for v in record.values()])
    if json:
        return
    say_table(list(record), rows)
    say("\nFor another size, give a builder and parameters, such as square:size=12.\n")
    fields = {name: msgspec.structs.fields(builder) for name, builder in builders().items()}
    rows = [[name, ", ".join(map(_parameter, own))] for name, own in fields.items()]
    say_table(["builder", "parameters"], rows)


def _parameter(field: msgspec.structs.FieldInfo) -> str:
    choices = getattr(msgspec.inspect.type_info(field.type), "values", ())
    others = "".join(f"|{choice}" for choice in choices if choice != field.default)
    return field.name if field.default is None else f"{field.name}={field.default}{others}"
