"""What a game supplies so that chains can be found and told in it."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from starbattle3d.solving.position import Position

if TYPE_CHECKING:
    from starbattle3d.solving.steps import ProofPage


class Link(NamedTuple):
    """One simple deduction from one *subject*, such as a line, a region or a clue."""

    subject: int
    technique: str
    place: int
    cross: int
    other: int | None = None
    """A second subject that the deduction bears on."""


class LinkRules(Protocol):
    def plain_marks(self, new: int, placed: int) -> int:
        """The spots that the `new` pieces plainly rule out, with all that are `placed`."""

    def subjects(self, changed: int) -> Iterable[int]:
        """The subjects that have a say in these spots."""

    def basis(self, subject: int) -> int:
        """The spots on which the subject's links depend."""

    def links(self, subject: int, position: Position) -> Sequence[Link] | None:
        """What follows from the subject, for open spots. It is None if its rule cannot be met."""

    def tell(self, link: Link, position: Position) -> "ProofPage":
        """What the chain so far does, such as "forces row 2's star into column 1".

        The page has `spots` only if its words leave it to the picture to say which are meant.
        """

    def tell_fault(self, subject: int, position: Position) -> "ProofPage":
        """How the chain breaks the subject's rule, such as "gives row 4 too many stars"."""

    def describe(self, spot: int, filled: bool) -> str:
        """A clause that says that a spot is filled or not, such as "the ringed cell is a star"."""
