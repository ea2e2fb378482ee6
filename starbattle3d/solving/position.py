"""What is known so far."""

from typing import NamedTuple


class Position(NamedTuple):
    """Two sets of *spots*, as bitmasks. Spot `piece * cells + cell` is that piece on that cell."""

    placed: int = 0
    crossed: int = 0


Assumption = tuple[int, bool]
"""A spot, and whether it is supposed to be filled."""
