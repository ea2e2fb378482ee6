"""The links of a chain in Moonlight: what one strip forces."""

from collections.abc import Callable, Iterable, Sequence

from starbattle3d.board import Board
from starbattle3d.games.moonlight.sky import NOUNS
from starbattle3d.solving import Area, Link, Position, ProofPage
from starbattle3d.support.bits import members


class MoonlightLinks:
    """A subject is a strip. `agree` gives the spots that all its ways use, and that any does."""

    def __init__(
        self,
        board: Board,
        strips: Sequence[int],
        playable: int,
        agree: Callable[[int, Position], tuple[int, int]],
    ) -> None:
        self._board, self._size, self._strips = board, len(board), strips
        self._playable, self._agree = playable, agree

    def plain_marks(self, new: int, placed: int) -> int:
        marks, size = 0, self._size
        for spot in members(new):
            piece, cell = divmod(spot, size)
            marks |= 1 << (1 - piece) * size + cell
            for line in self._board.lines_through[cell]:
                marks |= self._of_piece(self._strips[line], piece)
        return marks & self._playable

    def subjects(self, changed: int) -> Iterable[int]:
        return [line for line, strip in enumerate(self._strips) if strip & changed]

    def basis(self, subject: int) -> int:
        return self._strips[subject]

    def links(self, subject: int, position: Position) -> Sequence[Link] | None:
        always, ever = self._agree(subject, position)
        if not ever:
            return None
        open_ = self._strips[subject] & self._playable & ~(position.placed | position.crossed)
        found = []
        for piece in range(len(NOUNS)):
            own = self._of_piece(open_, piece)
            if always & own:
                technique = "Alg_1" if own.bit_count() == 1 else "whole strip"
                found.append(Link(subject, technique, always & own, 0, piece))
            elif own & ~ever:
                found.append(Link(subject, "whole strip", 0, own & ~ever, piece))
        return found

    def tell(self, link: Link, position: Position) -> ProofPage:
        area, noun = self._area(link.subject), NOUNS[link.other or 0]
        if link.technique == "Alg_1":
            text = f"{area.name} has only the ringed cell left for its {noun}"
        elif link.place:
            text = (
                f"{area.name} can light its moons rightly only with the {noun} on the ringed cell"
            )
        else:
            where = "the" if link.cross.bit_count() == 1 else "any"
            text = (
                f"{area.name} cannot light its moons rightly with a {noun} on {where} ringed cell"
            )
        return ProofPage(text, (area,), link.place | link.cross)

    def tell_fault(self, subject: int, position: Position) -> ProofPage:
        area = self._area(subject)
        text = f"{area.name} has no way to take a star and a cloud that light its moons rightly"
        return ProofPage(text, (area,))

    def describe(self, spot: int, filled: bool) -> str:
        return f"the ringed cell {'is a' if filled else 'is no'} {NOUNS[spot // self._size]}"

    def _of_piece(self, spots: int, piece: int) -> int:
        return spots & (1 << self._size) - 1 << piece * self._size

    def _area(self, line: int) -> Area:
        return Area(self._board.lines[line].cells, "subject", self._board.line_names[line], line)
