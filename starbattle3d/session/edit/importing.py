"""Moves a design to a board that is made from a mesh file."""

from functools import partial
from pathlib import Path
from typing import Any

from starbattle3d.editor.board_tools.cells_and_lines import rebuilt, whole_board
from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import Design, Outcome
from starbattle3d.games import game_named
from starbattle3d.meshes.search import Shaping, search_mesh
from starbattle3d.support.budget import Budget


def imported(path: Path, shaping: Shaping, design: Design[Any], budget: Budget) -> Outcome:
    """The new design is empty, and has the rule with which the search made a puzzle.

    If the cells are the same as before, what was drawn on them stays.
    """
    game = game_named(design.puzzle.game)
    request_on = partial(game.request, seed=0, difficulty=None)
    (request, sample, _), report = search_mesh(path, game, request_on, shaping, budget)
    moved = rebuilt(design, request.recipe)
    if sample and moved.puzzle.board.cells != whole_board(design).cells:
        moved = Design(editor_for(game.name).carry(sample, sample.board, {}))
    return Outcome(moved, report and f"{report}.")
