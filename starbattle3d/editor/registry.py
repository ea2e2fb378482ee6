"""Finds a game's editor, which is the package here that has the name of the game's own."""

import importlib
from typing import Any

from starbattle3d.editor.spec import EditorSpec
from starbattle3d.games import game_named


def editor_for(game: str) -> EditorSpec[Any]:
    package = game_named(game).name.replace("-", "_")
    spec: EditorSpec[Any] = importlib.import_module(f"{__package__}.{package}").EDITOR
    return spec
