"""Makes Moonlight puzzles: an answer first, then as few moons as will pin it down."""

import math
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import count
from random import Random

from starbattle3d.board import Board
from starbattle3d.builders import build
from starbattle3d.games.game import DEFAULT_LEVEL, first_of_level, with_grade
from starbattle3d.games.generating.advice import advising_on_size, tries_allowed
from starbattle3d.games.generating.request import GenerateRequest
from starbattle3d.games.moonlight.feasibility import miscount
from starbattle3d.games.moonlight.puzzle import Moonlight
from starbattle3d.games.moonlight.sky import Ray, forward_sides, rays_along
from starbattle3d.games.moonlight.strips import Pairs, allowed_pairs, ruled_out
from starbattle3d.games.rules.light_paths import refuse
from starbattle3d.solving import Level, Position, Search, decide, exhaust
from starbattle3d.support.bits import lowest, mask_of, members
from starbattle3d.support.budget import Budget, paced

_TEMPERATURE = 1.5
_MOVES_A_CELL = 4
_SHARE_OF_EXCHANGES = 0.4
_TRIALS = 8
_TRIES_ON_A_TINY_BOARD = 300
_MOST_MOONS_FOR_EASE = 2
_NO_ANSWER = "its lines cannot each hold one star and one cloud"


def generate(request: GenerateRequest, budget: Budget) -> Moonlight:
    # Cells or lines of the wrong kind are refused first, since another size would not help.
    forward_sides(build(request.recipe))
    with advising_on_size(request, lambda other, share: next(_attempts(other, share)), budget):
        return first_of_level(_attempts(request, budget), request.difficulty, budget)


def require_an_answer(board: Board) -> None:
    if reason := miscount(board):
        raise refuse(board, "Moonlight", f"{_NO_ANSWER}: {reason}")


def lit_moons(board: Board, moons: Collection[int], answer: int) -> dict[int, int]:
    """Return, for each moon, the mask of the sides that the answer lights."""
    sides = dict.fromkeys(sorted(moons), 0)
    for index in {line for moon in moons for line in board.lines_through[moon]}:
        cells = mask_of(board.lines[index].cells)
        star, cloud = lowest(answer & cells), lowest(answer >> len(board) & cells)
        for ray in rays_along(board, index, sides):
            sides[ray.moon] |= ray.is_lit_by(star, cloud) << ray.side
    return sides


def _attempts(request: GenerateRequest, budget: Budget) -> Iterator[Moonlight]:
    board, random = build(request.recipe), Random(request.seed)
    level = request.difficulty or DEFAULT_LEVEL
    forward_sides(board)
    blank = Moonlight(board=board, moons=())
    require_an_answer(board)
    spots = members(blank.playable)
    with Search(blank.model(), loose=True, budget=budget) as search:
        any_made = False
        for tries in count():
            if tries == tries_allowed(board, _TRIES_ON_A_TINY_BOARD) and not any_made:
                raise refuse(board, "Moonlight", f"no moons pinned down any of {tries} answers")
            # Pin random pieces for as long as they fit, so that answers are evenly spread.
            pinned: list[int] = []
            answer = search.find(budget)
            if answer is None:
                raise refuse(board, "Moonlight", _NO_ANSWER)
            for spot in random.sample(spots, len(spots)):
                if other := search.find(budget, [*pinned, spot]):
                    answer, pinned = other, [*pinned, spot]
            sky = _Sky(board, answer, random, budget)
            if (moons := sky.fewest_moons()) is not None and (puzzle := sky.at_level(moons, level)):
                any_made = True
                yield puzzle


class _Sky:
    """Holds one answer, and tries sets of moons on it. A set of moons is a mask of cells."""

    def __init__(self, board: Board, answer: int, random: Random, budget: Budget) -> None:
        self._board, self._answer, self._random, self._budget = board, answer, random, budget
        self._cells = [mask_of(line.cells) for line in board.lines]
        self._strips = [cells | cells << len(board) for cells in self._cells]
        self._pairs = lru_cache(maxsize=None)(self._allowed_pairs)

    def _rays(self, line: int, moons: int, pair: int) -> dict[Ray, bool]:
        star, cloud = members(pair)
        rays = rays_along(self._board, line, set(members(moons)))
        return {ray: ray.is_lit_by(star, cloud - len(self._board)) for ray in rays}

    def _allowed_pairs(self, line: int, moons: int, pair: int) -> Pairs:
        cells = self._board.lines[line].cells
        free = [c for c in cells if not moons >> c & 1 and c not in self._board.blocked]
        return allowed_pairs(free, self._rays(line, moons, pair), len(self._board))

    def _empty(self, moons: int) -> list[int]:
        taken = moons | self._answer | self._answer >> len(self._board)
        return [cell for cell in self._board.free_cells if not taken >> cell & 1]

    def _exchanged(self, moons: int) -> int:
        """Return the answer with two stars or two clouds swapping lines, if the cells are empty."""
        size = len(self._board)
        shift = self._random.choice((0, size))
        pieces = members(self._answer >> shift & (1 << size) - 1)
        one, other = self._random.choice(pieces), self._random.choice(pieces)
        (a, b), (c, d) = self._board.lines_through[one], self._board.lines_through[other]
        empty = mask_of(self._empty(moons))
        first, second = (self._cells[x] & self._cells[y] & empty for x, y in ((a, d), (c, b)))
        if not (first and second):
            return self._answer
        return self._answer ^ (1 << one | 1 << other | first & -first | second & -second) << shift

    def _undecided(self, moons: int) -> int:
        """Count the wrong spots left open by reasoning line by line. 0 proves uniqueness."""
        self._budget.check()
        strips = [
            (self._pairs(line, moons & strip, self._answer & strip), strip)
            for line, strip in enumerate(paced(self._strips))
        ]
        crossed = ruled_out(strips)
        return 2 * len(self._board) - (crossed | self._answer).bit_count()

    def _best(self, choices: list[int]) -> int:
        return min(self._random.sample(choices, min(_TRIALS, len(choices))), key=self._undecided)

    def _with_one_more(self, moons: int) -> list[int]:
        return [moons | 1 << cell for cell in self._empty(moons)]

    def fewest_moons(self) -> int | None:
        moons = 0
        while self._undecided(moons):
            if not (choices := self._with_one_more(moons)):
                return None
            moons = self._best(choices)
        while moons.bit_count() > 1:
            fewer = self._anneal(self._best([moons ^ 1 << cell for cell in members(moons)]))
            if fewer is None:
                break
            moons = fewer
        return moons

    def _anneal(self, moons: int) -> int | None:
        """Move moons and pieces until the answer is unique. On failure, restore the old answer."""
        random, undecided, original = self._random, self._undecided(moons), self._answer
        for _ in range(_MOVES_A_CELL * len(self._board)):
            if not undecided:
                return moons
            answer, moved = self._answer, moons
            if random.random() < _SHARE_OF_EXCHANGES:
                self._answer = self._exchanged(moons)
            else:
                moved ^= 1 << random.choice(members(moons))
                moved |= 1 << random.choice(self._empty(moved))
            tried = self._undecided(moved)
            if tried <= undecided or random.random() < math.exp((undecided - tried) / _TEMPERATURE):
                moons, undecided = moved, tried
            else:
                self._answer = answer
        self._answer = original
        return None

    def _puzzle(self, moons: int) -> Moonlight:
        sides = lit_moons(self._board, members(moons), self._answer)
        return Moonlight(board=self._board, moons=tuple(sides.items()))

    def at_level(self, moons: int, level: Level) -> Moonlight | None:
        """Adapt moons that give a hard puzzle: add some to ease it, or change one for expert."""
        if level == "expert":
            bases = [moons, *self._with_one_more(moons)]
            changed = [base ^ 1 << cell for base in bases for cell in members(moons)]
            self._random.shuffle(changed)
            past = (m for m in changed[: 4 * len(self._board)] if self._undecided(m))
            for other in past:
                if decide(self._puzzle(other).model(), self._budget).status == "unique":
                    return with_grade(self._puzzle(other), self._budget)
        elif level != "hard":
            for _ in range(_MOST_MOONS_FOR_EASE):
                choices = [m for m in self._with_one_more(moons) if not self._undecided(m)]
                if not choices or not self._left_open(moons, level):
                    break
                trials = self._random.sample(choices, min(_TRIALS, len(choices)))
                moons = min(trials, key=lambda m: self._left_open(m, level))
        return with_grade(self._puzzle(moons), self._budget)

    def _left_open(self, moons: int, level: Level) -> int:
        ladder = self._puzzle(moons).ladder()
        end = exhaust(ladder.up_to(level), Position())[1]
        return ladder.undecided(end).bit_count()
