"""The base class of all builders."""

from typing import Annotated, ClassVar, Literal

import msgspec

from starbattle3d.board import Board
from starbattle3d.limits import MAX_CELLS

Size = Annotated[int, msgspec.Meta(ge=1, le=MAX_CELLS)]
# On a loop of two cells, two different edges would have the same pair of vertices.
LoopSize = Annotated[int, msgspec.Meta(ge=3, le=MAX_CELLS)]
Family = Literal["Grids", "Solids", "Loops and twists", "Tilings", "Discs"]
"""The groups under which boards are offered, in order."""


class Builder(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Builds one family of boards.

    A subclass's fields are its parameters, and its docstring describes it to users. Stored puzzles
    depend on its defaults and on the order of its cells, vertices and lines.
    """

    name: ClassVar[str]
    family: ClassVar[Family] = "Tilings"
    sizes: ClassVar[tuple[str, ...]] = ("size",)
    """The parameters to vary in search of a size that works."""

    def cell_count(self) -> int:
        """Counts the cells without building them, so that a huge board can be refused.

        Past the limit, a lower bound is enough.
        """
        raise NotImplementedError

    def build(self) -> Board:
        raise NotImplementedError
