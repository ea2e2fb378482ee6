"""The links of a chain in Moonlight: what one strip forces."""

from collections.abc import Callable, Iterable, Sequence

from starbattle3d.board import Board
from starbattle3d.games.moonlight.sky import NOUNS
from starbattle3d.solving import Area, Link, Position, ProofPage
from starbattle3d.support.bits import members
from starbattle3d.support.wording import counted


class MoonlightLinks:
    """A subject is a strip. `agree` gives the spots that all its ways use, and that any does."""

    def __init__(
        self,
        board: Board,
        strips: Sequence[int],
        playable: int,
        given: int,
        agree: Callable[[int, Position], tuple[int, int]],
    ) -> None:
        self._board, self._size, self._strips = board, len(board), strips
        self._playable, self._given, self._agree = playable, given, agree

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
        forces = f"forces {area.name}'s {noun} onto"
        if link.technique == "Alg_1":
            return ProofPage(f"{forces} its last candidate", (area,))
        if link.place:
            return ProofPage(f"{forces} the only candidate that suits its moons", (area,))
        cells = counted(link.cross.bit_count(), "more cell")
        text = f"rules out {cells} for the {noun} of {area.name}, because of its moons"
        return ProofPage(text, (area,), link.cross)

    def tell_fault(self, subject: int, position: Position) -> ProofPage:
        area = self._area(subject)
        for piece, noun in enumerate(NOUNS):
            own = self._of_piece(self._strips[subject], piece)
            if (own & position.placed).bit_count() > 1:
                return ProofPage(f"gives {area.name} more than one {noun}", (area,))
            if not own & (self._given | self._playable & ~position.crossed):
                return ProofPage(f"leaves {area.name} no cell for its {noun}", (area,))
        return ProofPage(f"leaves {area.name} no star and cloud that suit its moons", (area,))

    def describe(self, spot: int, filled: bool) -> str:
        return f"the ringed cell {'is a' if filled else 'is no'} {NOUNS[spot // self._size]}"

    def _of_piece(self, spots: int, piece: int) -> int:
        return spots & (1 << self._size) - 1 << piece * self._size

    def _area(self, line: int) -> Area:
        return Area(self._board.lines[line].cells, "subject", self._board.line_names[line], line)
