"""Star Battle, Moonlight and Akari on any geometry. What is not in `__all__` is internal."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from starbattle3d.api import (
        Grade,
        Solution,
        Step,
        board_from_polygons,
        book,
        export,
        generate,
        grade,
        load,
        load_all,
        make_board,
        save,
        show,
        solve,
        to_link,
    )
    from starbattle3d.board import Board
    from starbattle3d.errors import OutOfTimeError, PuzzleError
    from starbattle3d.games import Puzzle

__all__ = [
    "Board",
    "Grade",
    "OutOfTimeError",
    "Puzzle",
    "PuzzleError",
    "Solution",
    "Step",
    "board_from_polygons",
    "book",
    "export",
    "generate",
    "grade",
    "load",
    "load_all",
    "make_board",
    "save",
    "show",
    "solve",
    "to_link",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import a name on its first use, so that a command loads only what it needs."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = "errors" if name.endswith("Error") else "api"
        return getattr(importlib.import_module(f"{__name__}.{home}"), name)

    def __dir__() -> list[str]:
        return __all__
