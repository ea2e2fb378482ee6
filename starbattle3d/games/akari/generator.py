"""Makes Akari puzzles: walls, then bulbs, then as few numbers as the techniques need."""

from collections.abc import Iterable, Iterator
from itertools import chain, count
from random import Random

from starbattle3d.board import Board
from starbattle3d.builders import build, geometry_name
from starbattle3d.errors import ImpossibleBoardError
from starbattle3d.games.akari.corridors import Corridors
from starbattle3d.games.akari.puzzle import Akari
from starbattle3d.games.akari.settings import AkariRequest
from starbattle3d.games.akari.techniques import AkariTechniques
from starbattle3d.games.akari.uniqueness import least_numbers
from starbattle3d.games.game import DEFAULT_LEVEL, first_of_level, with_grade
from starbattle3d.games.generating.advice import advising_on_size, tries_allowed
from starbattle3d.games.generating.fitting import Fit, Fitting, attempt
from starbattle3d.games.generating.request import symmetry_named
from starbattle3d.games.rules.light_paths import require_paths
from starbattle3d.solving import Level, Position, SolveStep, exhaust
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget

_REPAIRS = 30
_TRIES_ON_A_TINY_BOARD = 300
_TRIES_FOR_A_LAYOUT = 100
_REPAIRS_BEFORE_A_WALL_MOVES = 2
# A larger mesh, or one whose lines are longer in all, would outlast the usual timeout.
_MOST_CELLS_OF_A_MESH, _MOST_CELLS_IN_LINES = 12_000, 24_000
_MOST_CELLS_IN_DOUBT = 400
_STEPS_OF_A_TRIAL = 20_000


def generate(request: AkariRequest, budget: Budget) -> Akari:
    # Lines that are not paths are refused first, since advice on another size would not help.
    require_paths(build(request.recipe), "Akari")
    if request.numbered_share == 0:
        _require_walls_enough_for_no_numbers(build(request.recipe), request.wall_share)
    with advising_on_size(request, _make, budget):
        return _make(request, budget)


def _require_walls_enough_for_no_numbers(board: Board, wall_share: float) -> None:
    """Without numbers any white cell may hold a bulb, so no two white cells may see each other."""
    in_lines = sum(len(line.cells) // 2 for line in board.lines)
    fewest = in_lines / max(1, *map(len, board.lines_through))
    if round(wall_share * len(board)) < fewest:
        raise ImpossibleBoardError(
            "an Akari with no numbers has several solutions unless every other cell is a wall. "
            "Give some of the walls a number"
        )


def _make(request: AkariRequest, budget: Budget) -> Akari:
    board = build(request.recipe)
    require_paths(board, "Akari")
    return first_of_level(_Maker(board, request, budget).attempts(), request.difficulty, budget)


def numbers_for(board: Board, walls: Iterable[int], bulbs: int) -> dict[int, int]:
    return {w: sum(bulbs >> c & 1 for c in board.neighbours[w]) for w in sorted(walls)}


def _trial(request: AkariRequest, budget: Budget) -> Fit | None:
    board = build(request.recipe)
    if len(board) > _MOST_CELLS_IN_DOUBT:
        in_lines = sum(len(line.cells) for line in board.lines)
        return Fit(request) if in_lines <= _MOST_CELLS_IN_LINES else None
    sample = attempt(_make, request, _STEPS_OF_A_TRIAL, budget)
    return Fit(request, sample) if sample else None


FITTING = Fitting(_MOST_CELLS_OF_A_MESH, _trial, (_trial,))


class _Maker:
    def __init__(self, board: Board, request: AkariRequest, budget: Budget) -> None:
        self._board, self._request, self._budget = board, request, budget
        # The symmetry maps the cells of an orbit onto each other, so they become walls together.
        symmetry = symmetry_named(board, request.symmetry, usual="half-turn")
        orbits = (symmetry.orbit(cell) if symmetry else [cell] for cell in board.free_cells)
        self._orbits = [orbit for orbit in orbits if orbit[0] == min(orbit)]
        self._orbit_of = {cell: orbit for orbit in self._orbits for cell in orbit}
        self._level: Level = request.difficulty or DEFAULT_LEVEL
        self._random = Random(request.seed)

    def attempts(self) -> Iterator[Akari]:
        any_made = any_solvable = False
        most_tries = tries_allowed(self._board, _TRIES_ON_A_TINY_BOARD)
        for tries in count():
            self._budget.check()
            if not any_made and tries == (most_tries if any_solvable else _TRIES_FOR_A_LAYOUT):
                raise ImpossibleBoardError(
                    f"{geometry_name(self._board.recipe)} gave no Akari with these settings: "
                    f"none of {tries} layouts of walls led to one"
                    + ", so try more walls"
                    * (not any_solvable)
                )
            start = self._solvable_layout()
            any_solvable |= bool(start)
            for puzzle in self._thinned(*start) if start else ():
                if puzzle:
                    any_made = True
                    yield puzzle

    def _solvable_layout(self) -> tuple[dict[int, int], AkariTechniques, list[SolveStep]] | None:
        """Find walls and bulbs that the techniques can solve if every wall has a number."""
        board, random = self._board, self._random
        wanted = round(self._request.wall_share * len(board))
        walls = set(board.blocked)
        for orbit in random.sample(self._orbits, len(self._orbits)):
            if len(walls) + len(orbit) / 2 <= wanted:
                walls.update(orbit)
        bulbs = 0
        for repair in range(_REPAIRS):
            self._budget.check()
            corridors = Corridors(board, walls)
            bulbs = self._light_up(corridors, walls, bulbs)
            numbers = numbers_for(board, walls, bulbs)
            techniques = AkariTechniques(corridors, dict(numbers))
            steps, end = exhaust(techniques.ladder.up_to(self._level), Position())
            undecided = techniques.ladder.undecided(end)
            if not undecided:
                return numbers, techniques, steps
            bulbs &= ~undecided
            if repair % (_REPAIRS_BEFORE_A_WALL_MOVES + 1) == _REPAIRS_BEFORE_A_WALL_MOVES:
                self._move_a_wall(walls, random.choice(members(undecided)))
        return None

    def _light_up(self, corridors: Corridors, walls: set[int], kept: int) -> int:
        """Keep the bulbs that still fit, and add others, preferably next to walls."""
        neighbours, chance = self._board.neighbours, self._random.random
        fresh = sorted(
            corridors.white, key=lambda c: chance() - 0.25 * len(walls.intersection(neighbours[c]))
        )
        bulbs = lit = 0
        for cell in members(kept) + fresh:
            if cell not in walls and not lit >> cell & 1:
                bulbs |= 1 << cell
                lit |= corridors.sight[cell]
        return bulbs

    def _move_a_wall(self, walls: set[int], to: int) -> None:
        added = self._orbit_of[to]
        alike = [wall for wall in sorted(walls) if len(self._orbit_of.get(wall, ())) == len(added)]
        if alike:
            walls.difference_update(self._orbit_of[self._random.choice(alike)])
            walls.update(added)

    def _thinned(
        self, numbers: dict[int, int], techniques: AkariTechniques, steps: list[SolveStep]
    ) -> Iterator[Akari | None]:
        """Take numbers away, down to the share that was asked. A try that fails gives None."""
        share = self._request.numbered_share
        fewest = 0 if share is None else round(share * len(numbers))
        choices: list[Iterable[dict[int, int]]] = []
        if self._level != "expert":
            choices.append([self._enough_for_the_techniques(numbers, techniques, steps, fewest)])
        if self._level in ("hard", "expert"):
            bulbs = sum(step.place for step in steps)
            whole = self._puzzle(numbers, numbers)
            choices.append(least_numbers(whole, bulbs, self._random, self._budget, fewest))
        for shown in chain(*choices):
            if share is None or len(shown) <= fewest:
                yield with_grade(self._puzzle(numbers, shown), self._budget)

    def _puzzle(self, walls: Iterable[int], shown: dict[int, int]) -> Akari:
        return Akari(board=self._board, walls=tuple(walls), numbers=tuple(shown.items()))

    def _enough_for_the_techniques(
        self,
        numbers: dict[int, int],
        techniques: AkariTechniques,
        steps: list[SolveStep],
        fewest: int,
    ) -> dict[int, int]:
        allowed, spots = techniques.ladder.up_to(self._level), techniques.ladder.spots
        shown = dict(numbers)
        for wall in self._random.sample(sorted(numbers), len(numbers)):
            if len(shown) <= fewest:
                break
            self._budget.check()
            techniques.set_number(wall, None)
            kept, position = _without(wall, steps)
            more, end = exhaust(allowed, position) if len(kept) < len(steps) else ([], position)
            if end.placed | end.crossed == spots:
                steps = kept + more
                del shown[wall]
            else:
                techniques.set_number(wall, numbers[wall])
        return shown


def _without(wall: int, steps: list[SolveStep]) -> tuple[list[SolveStep], Position]:
    """Return the steps that do not need this wall's number, and the position they reach."""
    kept, lost, placed, crossed = [], 1 << wall, 0, 0
    for step in steps:
        if step.basis & lost:
            lost |= step.place | step.cross
        else:
            kept.append(step)
            placed, crossed = placed | step.place, crossed | step.cross
    return kept, Position(placed, crossed)
