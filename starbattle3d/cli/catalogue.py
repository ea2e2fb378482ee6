"""The `list` and `geometries` commands."""

import msgspec

from starbattle3d.builders import build, builders, presets
from starbattle3d.cli.arguments import Json, Switch
from starbattle3d.cli.output import say, say_json, say_table
from starbattle3d.formats import numbered
from starbattle3d.formats.library import entries_of
from starbattle3d.formats.tour import tour as the_tour
from starbattle3d.games import game_named, games


def list_(
    *, game: str | None = None, all: Switch = False, tour: Switch = False, json: Json = False
) -> None:
    """List the bundled puzzles.

    Parameters
    ----------
    game
        List only this game's puzzles.
    all
        Also list the Tour and the retired puzzles, whose ids still work.
    tour
        List the Tour, in its order and with its titles.
    """
    fields: tuple[str, ...] = "id", "game", "number", "geometry", "stars", "difficulty", "score"
    names = games() if game is None else [game_named(game).name]
    entries = [entry for name in names for entry in (entries_of if all else numbered)(name)]
    if tour:
        entries = [entry for entry in the_tour() if entry.game in names]
    results = [{name: getattr(entry, name) for name in fields} for entry in entries]
    for result, entry in zip(results, entries, strict=True):
        result |= {"rule": entry.rule, "shelf": entry.shelf if entry.shelved else None}
    if not tour:
        fields += ("rule",)
    else:
        fields += ("title",)
        for result, entry in zip(results, entries, strict=True):
            result |= {name: entry.record[name] for name in ("title", "note")}
    if json:
        for result in results:
            say_json(result)
    else:
        say_table(fields, [[result[name] or "" for name in fields] for result in results])


def geometries(*, json: Json = False) -> None:
    """List the preset boards, and the builders that make others."""
    rows = []
    for preset in presets().values():
        board = build(preset.recipe)
        result = {
            "name": preset.name,
            "cells": len(board),
            "lines": len(board.lines),
            "stars": preset.stars,
            "games": preset.games,
            "recipe": str(board.recipe),
        }
        if json:
            say_json(result | {"numbered_lines": preset.numbered_lines})
        if preset.numbered_lines:
            result["lines"] = f"{len(board.lines)} numbered"
        rows.append([",".join(map(str, v)) if isinstance(v, tuple) else v for v in result.values()])
    if json:
        return
    say_table(list(result), rows)
    say("\nFor another size, give a builder and parameters, such as square:size=12.\n")
    fields = {name: msgspec.structs.fields(builder) for name, builder in builders().items()}
    rows = [[name, ", ".join(map(_parameter, own))] for name, own in fields.items()]
    say_table(["builder", "parameters"], rows)


def _parameter(field: msgspec.structs.FieldInfo) -> str:
    choices = getattr(msgspec.inspect.type_info(field.type), "values", ())
    others = "".join(f"|{choice}" for choice in choices if choice != field.default)
    return field.name if field.default is None else f"{field.name}={field.default}{others}"
