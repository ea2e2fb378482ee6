"""Moonlight's ladder."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from starbattle3d.board import Board
from starbattle3d.games.moonlight import sides
from starbattle3d.games.moonlight.links import MoonlightLinks
from starbattle3d.games.moonlight.sky import CLOUD, NOUNS, STAR, Ray
from starbattle3d.games.moonlight.strips import Pairs, agree, allowed_pairs
from starbattle3d.solving import (
    Area,
    Ladder,
    Level,
    Position,
    Proof,
    ProofPage,
    SolveStep,
    Technique,
    Watch,
)
from starbattle3d.solving.steps import MOST_WAYS, Way
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import checkpoint, paced
from starbattle3d.support.wording import listed, sentence, these

_SMALL_BOARD = 400
# Players know the deductions by these codes. Alg_8 and Alg_9 are plainer cases of Alg_4 and Alg_5,
# so they come first.
_SIDE_DEDUCTIONS: tuple[tuple[str, sides.Deduction, Level, int], ...] = (
    ("Alg_0", sides.beside_the_moon, "easy", 1),
    ("Alg_2", sides.clear_sky, "easy", 2),
    ("Alg_3", sides.star_in_sight, "easy", 1),
    ("Alg_8", sides.only_shade, "easy", 3),
    ("Alg_7", sides.unshaded_star, "easy", 3),
    ("blocked star", sides.blocked_star, "easy", 3),
    ("Alg_9", sides.between_two_moons, "medium", 5),
    ("Alg_4", sides.cloud_before_star, "medium", 6),
    ("Alg_5", sides.cloud_in_sight, "medium", 6),
    ("Alg_6", sides.cloud_behind_star, "medium", 7),
    ("star before cloud", sides.star_before_cloud, "medium", 7),
)
_NAMES = {"Alg_1": "last candidate"} | {
    code: deduce.__name__.replace("_", " ")
    for code, deduce, _, _ in _SIDE_DEDUCTIONS
    if code.startswith("Alg")
}
_TERMS = {
    "candidate": "A candidate is a small button, which shows that its piece may still go there.",
    "strip": "A strip is a row, a column or another line, and has one star and one cloud.",
}


class MoonlightTechniques:
    def __init__(self, board: Board, rays: Mapping[Ray, bool], playable: int, given: int) -> None:
        self._board, self._size = board, len(board)
        self._playable, self._given = playable, given
        self._rays = list(rays.items())
        self._facing_lit = {ray.cells[::-1] for ray, lit in rays.items() if lit}
        self._cells = [mask_of(line.cells) for line in board.lines]
        self._strips = [cells | cells << self._size for cells in self._cells]
        self._pairs: dict[int, Pairs] = {}
        self._rays_of: list[dict[Ray, bool]] = [{} for _ in board.lines]
        rays_on = [0] * len(board.lines)
        for index, (ray, lit) in enumerate(paced(self._rays)):
            self._rays_of[ray.line][ray] = lit
            rays_on[ray.line] |= 1 << index
        strips_at = [mask_of(lines) for lines in board.lines_through] * 2
        rays_at = [sum(rays_on[line] for line in lines) for lines in paced(board.lines_through)] * 2

        def on_strips(check: Callable[[int, Position], SolveStep | None]) -> Watch:
            return Watch((1 << len(board.lines)) - 1, strips_at, check)

        techniques = []
        for code, deduce, level, cost in _SIDE_DEDUCTIONS:
            watch = Watch((1 << len(rays)) - 1, rays_at, partial(self._from_side, code, deduce))
            techniques.append(Technique(code, level, cost, watch))
        techniques.insert(1, Technique("Alg_1", "easy", 1, on_strips(self._last_candidate)))
        techniques.append(Technique("whole strip", "hard", 15, on_strips(self._whole_strip)))
        self.ladder = Ladder(
            playable,
            tuple(techniques),
            on_strips(self._fault).first,
            links=MoonlightLinks(board, self._strips, playable, given, self._agree),
            terms=_TERMS,
        )

    def _candidates(self, line: int, piece: int, position: Position) -> int:
        """As spots."""
        if self._size > _SMALL_BOARD:
            checkpoint()
        spots = self._cells[line] << piece * self._size
        return spots & (position.placed | self._given) or spots & self._playable & ~position.crossed

    def _step(
        self,
        code: str,
        line: int,
        place: int,
        cross: int,
        position: Position,
        reason: str,
        *areas: Area,
        ways: Callable[[Area], Iterable[ProofPage]] = lambda _: (),
    ) -> SolveStep | None:
        open_ = self._playable & ~position.placed & ~position.crossed
        place, cross = place & open_, cross & open_

        def explain() -> Proof:
            name = self._board.line_names[line]
            strip = Area(self._board.lines[line].cells, "other" if areas else "subject", name, line)
            texts = reason.format(strip=name).removesuffix(".").split(". ")
            pages = (ProofPage(sentence(f"{text}."), (*areas, strip)) for text in texts)
            conclusion = ProofPage(self._outcome(place, cross), (*areas, strip))
            return Proof((*pages, *ways(strip)), conclusion, lasting=True)

        if not (place or cross):
            return None
        return SolveStep(
            code, place, cross, self._strips[line], explain, alias=_NAMES.get(code, "")
        )

    def _outcome(self, place: int, cross: int) -> str:
        parts = [f"the {NOUNS[spot // self._size]} goes here" for spot in members(place)]
        for noun, cells in zip(NOUNS, reversed(divmod(cross, 1 << self._size)), strict=True):
            if cells and not place:
                parts.append(f"{these(cells)} cannot be a {noun}")
        if place and cross:
            parts.append("the crossed candidates are ruled out")
        return f"So {listed(parts)}."

    def _from_side(
        self, code: str, deduce: sides.Deduction, index: int, position: Position
    ) -> SolveStep | None:
        (ray, lit), size = self._rays[index], self._size
        line = self._board.lines[ray.line]
        stars = set(members(self._candidates(ray.line, STAR, position)))
        clouds = set(members(self._candidates(ray.line, CLOUD, position) >> size))
        reaches_end = (
            line.course == "open" and ray.cells and ray.cells[-1] in (line.cells[0], line.cells[-1])
        )
        end = ray.cells[-1] if reaches_end else None
        found = deduce(
            sides.Side(lit, ray.cells, stars, clouds, end, ray.cells in self._facing_lit)
        )
        if found is None:
            return None
        place = 0 if found.cloud is None else 1 << size + found.cloud
        cross = mask_of(found.no_star) | mask_of(found.no_cloud) << size
        front = Area(ray.cells, "group", "the cells in front of this side")
        areas = Area((ray.moon,), name="the moon"), *[front] * bool(ray.cells)
        return self._step(code, ray.line, place, cross, position, found.reason, *areas)

    def _last_candidate(self, line: int, position: Position) -> SolveStep | None:
        for piece in STAR, CLOUD:
            only = self._candidates(line, piece, position)
            if only.bit_count() != 1:
                continue
            cell = only.bit_length() - 1 - piece * self._size
            cross = 1 << (1 - piece) * self._size + cell
            for other in self._board.lines_through[cell]:
                cross |= self._cells[other] << piece * self._size
            has = (
                "has its {0}, and no line has two."
                if only & (position.placed | self._given)
                else "has only one {0} candidate left."
            )
            if step := self._step(
                "Alg_1", line, only, cross & ~only, position, "{strip} " + has.format(NOUNS[piece])
            ):
                return step
        return None

    def _agree(self, line: int, position: Position) -> tuple[int, int]:
        if self._size > _SMALL_BOARD:
            checkpoint()
        if line not in self._pairs:
            usable = self._playable | self._given | self._given >> self._size
            free = [cell for cell in self._board.lines[line].cells if usable >> cell & 1]
            self._pairs[line] = allowed_pairs(free, self._rays_of[line], self._size)
        return agree(
            self._pairs[line], self._strips[line], position.placed | self._given, position.crossed
        )

    def _whole_strip(self, line: int, position: Position) -> SolveStep | None:
        always, ever = self._agree(line, position)
        if not ever:
            return None

        cross = self._strips[line] & ~ever

        def ways(strip: Area) -> Iterator[ProofPage]:
            open_ = self.ladder.undecided(position)
            yield self._ways_page(line, position, strip, always & open_, cross & open_)

        reason = "The star and the cloud of {strip} must suit all its moons at once."
        return self._step("whole strip", line, always, cross, position, reason, ways=ways)

    def _ways_page(
        self, line: int, position: Position, strip: Area, place: int, cross: int
    ) -> ProofPage:
        """A picture for each pair of a star and a cloud, or for each star if those are too many."""
        held, spots = position.placed | self._given, self._strips[line]
        by_star = {
            1 << pair[0]: used ^ 1 << pair[0]
            for pair in self._pairs[line]
            if (used := agree([pair], spots, held, position.crossed)[1])
        }
        tries = [
            Position((star | 1 << cloud) & ~held)
            for star, clouds in by_star.items()
            for cloud in members(clouds)
        ]
        there, each = (
            ("is only one way", "it")
            if len(tries) == 1
            else (f"are only {len(tries)} ways", "each")
        )
        which = "every" if place else "no"
        text = f"There {there} to do that, and {each} uses {which} ringed candidate."
        if len(tries) > MOST_WAYS:
            open_clouds = self._candidates(line, CLOUD, position)
            tries = [Position(star & ~held, open_clouds & ~own) for star, own in by_star.items()]
            text = (
                "Each picture tries a place for the star, and crosses out where no cloud would do."
            )
        return ProofPage(text, (strip,), place or cross, ways=tuple(map(Way, tries)))

    def _fault(self, line: int, position: Position) -> SolveStep | None:
        if self._agree(line, position)[1]:
            return None
        name = self._board.line_names[line]
        text = f"Then {name} has no way to take a star and a cloud that light its moons rightly."
        page = ProofPage(text, (Area(self._board.lines[line].cells, "subject", name, line),))
        return SolveStep("contradiction", 0, 0, self._strips[line], lambda: Proof((page,)))
