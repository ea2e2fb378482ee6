"""Makes Moonlight puzzles: an answer first, then as few moons as will pin it down."""

import math
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import count, islice
from random import Random

from starbattle3d.board import Board
from starbattle3d.builders import build
from starbattle3d.games.game import DEFAULT_LEVEL, first_of_level, with_grade
from starbattle3d.games.generating.advice import advising_on_size, tries_allowed
from starbattle3d.games.generating.request import GenerateRequest
from starbattle3d.games.moonlight.feasibility import miscount
from starbattle3d.games.moonlight.puzzle import Moonlight
from starbattle3d.games.moonlight.sky import Ray, forward_sides, rays_along
from starbattle3d.games.moonlight.strips import Pairs, allowed_pairs, ruled_out, solutions
from starbattle3d.games.rules.light_paths import refuse
from starbattle3d.solving import Level, Position, Search, exhaust
from starbattle3d.support.bits import lowest, mask_of, members
from starbattle3d.support.budget import Budget, paced

_TEMPERATURE = 1.5
_MOVES_A_CELL = 4
_HARDENING_MOVES_A_CELL = 20
# A puzzle may have the level if the strips alone leave the first number of wrong spots open.
# More than the second is not sought, since it would bring rivals or too long a chain.
_UNDECIDED = {"hard": (1, 10), "expert": (20, 40)}
_SPARE_MOONS = 2
_SPOTS_WORTH_A_RIVAL = 5
_TEMPERATURE_IN_RIVALS = 0.3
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
                other = answer if answer >> spot & 1 else search.find(budget, [*pinned, spot])
                if other:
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

    def _strips_with(self, moons: int) -> list[tuple[Pairs, int]]:
        self._budget.check()
        return [
            (self._pairs(line, moons & strip, self._answer & strip), strip)
            for line, strip in enumerate(paced(self._strips))
        ]

    def _wrong_and_open(self, crossed: int) -> int:
        return 2 * len(self._board) - (crossed | self._answer).bit_count()

    def _undecided(self, moons: int) -> int:
        """Count the wrong spots left open by reasoning line by line. 0 proves uniqueness."""
        return self._wrong_and_open(ruled_out(self._strips_with(moons)))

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
        undecided, original = self._undecided(moons), self._answer
        for _ in range(_MOVES_A_CELL * len(self._board)):
            if not undecided:
                return moons
            answer, moved = self._answer, self._moved(moons)
            tried = self._undecided(moved)
            if self._accepts(undecided - tried):
                moons, undecided = moved, tried
            else:
                self._answer = answer
        self._answer = original
        return None

    def _moved(self, moons: int) -> int:
        """Move one moon, or else exchange two pieces of the answer."""
        if self._random.random() < _SHARE_OF_EXCHANGES:
            self._answer = self._exchanged(moons)
            return moons
        moons ^= 1 << self._random.choice(members(moons))
        return moons | 1 << self._random.choice(self._empty(moons))

    def _accepts(self, gain: int) -> bool:
        return gain >= 0 or self._random.random() < math.exp(gain / _TEMPERATURE)

    def _puzzle(self, moons: int) -> Moonlight:
        sides = lit_moons(self._board, members(moons), self._answer)
        return Moonlight(board=self._board, moons=tuple(sides.items()))

    def at_level(self, moons: int, level: Level) -> Moonlight | None:
        """Adapt moons that suffice strip by strip: add some to ease it, or move them about."""
        if level in ("hard", "expert"):
            return self._hardened(moons, level)
        for _ in range(_MOST_MOONS_FOR_EASE):
            if not self._left_open(moons, level):
                break
            if not (choices := [m for m in self._with_one_more(moons) if not self._undecided(m)]):
                break
            trials = self._random.sample(choices, min(_TRIALS, len(choices)))
            moons = min(trials, key=lambda m: self._left_open(m, level))
        return with_grade(self._puzzle(moons), self._budget)

    def _hardened(self, moons: int, level: Level) -> Moonlight | None:
        """Anneal towards no *rival* solution, and much that the strips alone cannot decide."""
        found = with_grade(self._puzzle(moons), self._budget)
        if found and found.difficulty == level:
            return found
        # With the fewest moons, hardly any move would keep the solution unique.
        for _ in range(_SPARE_MOONS):
            moons = self._best(self._with_one_more(moons) or [moons])
        (least, enough), merit, seen = _UNDECIDED[level], 0.0, set()
        for _ in range(_HARDENING_MOVES_A_CELL * len(self._board) if moons else 0):
            answer, moved = self._answer, self._moved(moons)
            strips = self._strips_with(moved)
            crossed = ruled_out(strips)
            undecided = self._wrong_and_open(crossed)
            worth = min(undecided, enough) / _SPOTS_WORTH_A_RIVAL
            # The chance is drawn first, so that the count can stop as soon as the move has failed.
            most = math.floor(worth - merit + self._random.expovariate(1 / _TEMPERATURE_IN_RIVALS))
            rivals = 0
            if undecided and most >= 0:
                rivals = len(list(islice(solutions(strips, 0, crossed), most + 2))) - 1
            if rivals > most:
                self._answer = answer
                continue
            moons, merit = moved, worth - rivals
            if not rivals and undecided >= least and crossed not in seen:
                seen.add(crossed)
                found = with_grade(self._puzzle(moons), self._budget, level) or found
                if found and found.difficulty == level:
                    break
        return found

    def _left_open(self, moons: int, level: Level) -> int:
        ladder = self._puzzle(moons).ladder()
        end = exhaust(ladder.up_to(level), Position())[1]
        return ladder.undecided(end).bit_count()
