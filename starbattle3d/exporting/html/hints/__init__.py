"""Finds hints at export, so that the page can give them without a solver.

`collection` chooses the steps, `premises` says in which positions their sentences are true,
`wording` leaves gaps in them for the counts that may differ, and `records` writes it all down.
"""

from starbattle3d.exporting.html.artwork import Artwork
from starbattle3d.exporting.html.hints.collection import Collection
from starbattle3d.exporting.html.hints.records import Recorder
from starbattle3d.exporting.html.packing import Record
from starbattle3d.support.budget import Budget

__all__ = ["stored_solve"]


def stored_solve(
    artwork: Artwork, solution: int, budget: Budget, *, lean: bool = False
) -> tuple[Record, bool]:
    """Return the solution with the steps that hints show, and whether they finish the puzzle.

    Pass `lean` where many puzzles are written at once, as for a site. It stores only the single
    rules and one solve, which is several times quicker and smaller. The hints are as true, but
    more of them hide a move or two from a player who solves in another order.
    """
    collection = Collection(artwork.puzzle, solution)
    solved = collection.add_solve(budget)
    if solved and not lean:
        collection.add_other_orders(budget)
    return Recorder(artwork, collection).record(), solved
