"""A constellation is a set of stars that obeys the lines and does not touch."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from starbattle3d.board import Board
from starbattle3d.board.symmetry import Symmetry
from starbattle3d.games.star_battle.constraints import star_model
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import Model, Search
from starbattle3d.support.budget import Budget

_PINNED_STARS = 4


class Start(NamedTuple):
    """A constellation for the generator to build a puzzle round."""

    stars: int
    symmetry: Symmetry | None = None
    remark: str = ""


def random_constellations(
    board: Board,
    lines: Sequence[Unit],
    random: Random,
    budget: Budget,
    model: Model | None = None,
) -> Iterator[int]:
    """They come without end, if there is one at all. A `model` may ask more than the lines do."""
    with Search(model or star_model(board, lines), loose=True, budget=budget) as search:
        while True:
            pinned = random.sample(board.free_cells, min(_PINNED_STARS, len(board.free_cells)))
            scatter(search, board, random)
            if (stars := find_pinned(search, pinned, budget)) is None:
                return
            yield stars


def with_symmetry(model: Model, symmetry: Symmetry | None) -> Model:
    """The model, changed so that every star brings its image."""
    for cell, image in enumerate(symmetry.images if symmetry else ()):
        model.any_of([~cell, image])
    return model


def scatter(search: Search, board: Board, random: Random) -> None:
    """Left alone, the solver would pack its stars the same way each time."""
    search.prefer(cell if random.random() < 0.2 else ~cell for cell in board.free_cells)


def find_pinned(search: Search, pinned: list[int], budget: Budget) -> int | None:
    """Drops cells from the end of `pinned` until a solution has stars on the rest."""
    while (stars := search.find(budget, pinned)) is None and pinned:
        pinned.pop()
    return stars
