"""A constellation is a set of stars that obeys the lines and does not touch."""

from collections.abc import Iterator, Sequence
from random import Random

from starbattle3d.board import Board
from starbattle3d.games.star_battle.constraints import star_model
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import Search
from starbattle3d.support.budget import Budget

_PINNED_STARS = 4


def random_constellations(
    board: Board, lines: Sequence[Unit], random: Random, budget: Budget
) -> Iterator[int]:
    """Endless, if there is one at all."""
    with Search(star_model(board, lines), loose=True, budget=budget) as search:
        while True:
            pinned = random.sample(board.free_cells, min(_PINNED_STARS, len(board.free_cells)))
            scatter(search, board, random)
            if (stars := find_pinned(search, pinned, budget)) is None:
                return
            yield stars


def scatter(search: Search, board: Board, random: Random) -> None:
    """Left alone, the solver would pack its stars the same way each time."""
    search.prefer(cell if random.random() < 0.2 else ~cell for cell in board.free_cells)


def find_pinned(search: Search, pinned: list[int], budget: Budget) -> int | None:
    """Drops cells from the end of `pinned` until a solution has stars on the rest."""
    while (stars := search.find(budget, pinned)) is None and pinned:
        pinned.pop()
    return stars
