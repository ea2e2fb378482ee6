"""The locked cells of a draft whose clues fill cells, and why no puzzle may keep them."""

from typing import Generic

from starbattle3d.board.symmetry import Symmetry
from starbattle3d.editor.cell_clues.clues import CellClues, most_of
from starbattle3d.editor.spec import Design, FaultyDesignError, Kind
from starbattle3d.solving import Area, Search
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget


class ClueLocks(Generic[Kind]):
    """Making one raises `FaultyDesignError` if the locked cells are at odds with the symmetry."""

    def __init__(
        self, game: CellClues[Kind], design: Design[Kind], symmetry: Symmetry | None
    ) -> None:
        self._game, self._design = game, design
        board, drawn = design.puzzle.board, game.clue_cells(design.puzzle)
        self.locked = set(members(design.locked))
        self.clues = {c: clue for c, clue in game.read(design.puzzle).items() if c in self.locked}
        self.clue_cells = drawn & board.blocked
        """The clue cells that every finished puzzle has."""
        self.orbits: dict[int, tuple[int, ...]] = {}
        """For each cell that may gain or lose a clue, all the cells that must do so with it."""
        # A clue cell that the setter drew keeps its place, though not always its value.
        placed = self.locked | {cell for cell in drawn if not design.filled >> cell & 1}
        for cell in board.free_cells:
            orbit = tuple(sorted(symmetry.orbit(cell))) if symmetry else (cell,)
            fixed = placed.intersection(orbit)
            if not fixed:
                self.orbits[cell] = orbit
            elif fixed <= drawn:
                self.clue_cells.add(cell)
            elif fixed & drawn:
                raise FaultyDesignError(
                    f"with this symmetry, a {game.cell_noun} that is kept needs another on a cell "
                    "that is locked without one",
                    tuple(Area((at_fault,)) for at_fault in sorted(fixed)),
                )

    def require_a_solution(self, budget: Budget) -> None:
        """Raise `FaultyDesignError`, with as few clues as will do, if the locked ones conflict."""
        game, draft = self._game, self._design.puzzle
        game.check_board(draft)
        locks = game.write(draft, dict.fromkeys(self.clue_cells, game.plain) | self.clues)
        fixed = (1 << len(draft.board)) - 1 - sum(1 << cell for cell in self.orbits)

        def conflict_without(spared: list[int]) -> bool:
            heeded = self.clues.keys() - spared
            with Search(game.open_model(locks, fixed, heeded)) as search:
                return search.find(budget) is None

        if not conflict_without([]):
            return
        at_fault = sorted(self.clues.keys() - most_of(sorted(self.clues), conflict_without))
        reason = "the outlined clues are locked, and cannot all be satisfied"
        if len(at_fault) == 1:
            reason = "the outlined clue is locked, and cannot be satisfied"
        elif not at_fault:
            reason, at_fault = "this board has no solution", sorted(self.clues)
            reason += " with what is locked on it" * bool(at_fault)
        raise FaultyDesignError(
            f"{reason}, whatever the other cells hold", tuple(Area((cell,)) for cell in at_fault)
        )
