"""The named techniques find all that their definitions allow, and nothing else.

Each definition is written here by brute force over sets. A technique that falls silent is still
sound, but it gives harder hints and higher grades.
"""

from itertools import combinations, islice, permutations
from random import Random
from typing import NamedTuple

import pytest

from starbattle3d.formats import library
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members
from tests.games.positions import concluded
from tests.support import SMALL_TEXT, answer, read_one


class Left(NamedTuple):
    kind: str
    cells: set
    need: int


class Grid:
    """A correct position on a square board, as sets."""

    def __init__(self, puzzle, stars, marks):
        self.ladder, self.position = puzzle.ladder(), Position(mask_of(stars), mask_of(marks))
        self.near = list(map(set, puzzle.board.touching))
        self.stars, self.open = stars, set(range(len(puzzle.board))) - stars - marks
        kinds = [line.kind for line in puzzle.board.lines] + ["region"] * len(puzzle.regions)
        self.units = [
            Left(kind, self.open & set(unit.cells), unit.most - len(stars & set(unit.cells)))
            for kind, unit in zip(kinds, puzzle.units, strict=True)
        ]
        self.wanting = [unit for unit in self.units if unit.need]

    def apart(self, cells, count):
        """Every way to put so many stars on these cells without touching."""
        ways = map(set, combinations(cells, max(count, 0)))
        return [way for way in ways if not any(self.near[cell] & way for cell in way)]

    def around(self, stars):
        return self.open & set().union(*(self.near[star] for star in stars))

    def legal_ways(self, unit):
        """Each way that overfills no unit, with the cells that it rules out. Many are too many."""
        ways = []
        for way in self.apart(unit.cells, unit.need):
            met = [(other, len(other.cells & way)) for other in self.units if other.cells & way]
            if all(count <= other.need for other, count in met):
                full = (other.cells for other, count in met if count == other.need)
                ways.append((way, self.around(way).union(*full) - way))
        return ways if len(ways) <= 12 and len(unit.cells) <= 16 else []

    def families(self):
        kinds = "row", "column", "region"
        return permutations([[u for u in self.wanting if u.kind == kind] for kind in kinds], 2)


def cells_of(units):
    return set().union(*(unit.cells for unit in units))


def agreed(ways):
    """A step that places a star leaves its marks to plainer steps."""
    place, cross = (set.intersection(*sets) for sets in zip(*ways, strict=True))
    return place, set() if place else cross


def touching(grid):
    yield set(), grid.around(grid.stars)


def full_unit(grid):
    yield set(), cells_of(unit for unit in grid.units if not unit.need)


def last_cells(grid):
    yield cells_of(unit for unit in grid.wanting if len(unit.cells) == unit.need), set()


def crowding(grid):
    for unit in grid.wanting:
        for cell in grid.around(unit.cells):
            left, wanted = unit.cells - grid.near[cell] - {cell}, unit.need - (cell in unit.cells)
            if not grid.apart(left, min(wanted, 2)):
                yield set(), {cell}


def whole_confinement(grid):
    for inner, outer in permutations(grid.wanting, 2):
        if inner.cells < outer.cells and inner.need == outer.need:
            yield set(), outer.cells - inner.cells


def partial_confinement(grid):
    def must_give(inner, outer):
        return min(len(way & outer.cells) for way in grid.apart(inner.cells, inner.need))

    for inners, outers in grid.families():
        for outer in outers:
            gifts = [(u, must_give(u, outer)) for u in inners if u.cells & outer.cells]
            if sum(gift for _, gift in gifts) == outer.need:
                yield set(), outer.cells - cells_of(unit for unit, gift in gifts if gift)


def placements(grid):
    for unit in grid.wanting:
        yield agreed((way, grid.around(way)) for way in grid.apart(unit.cells, unit.need))
        if ways := grid.legal_ways(unit):
            yield agreed(ways)


def paired_placements(grid):
    for unit in grid.wanting:
        ways = grid.legal_ways(unit)
        for other in grid.wanting:
            kept = [
                (way, gone)
                for way, gone in ways
                if grid.apart(other.cells - way - gone, other.need - len(other.cells & way))
            ]
            if len(kept) < len(ways):
                yield agreed(kept)


def counting(*sizes):
    def linked(inside, filled):
        reached = filled[0].cells
        for unit in [*inside, *filled] * len(filled):
            reached = reached | unit.cells if reached & unit.cells else reached
        return reached == cells_of(filled)

    def definition(grid):
        for inners, outers in grid.families():
            for filled in (some for size in sizes for some in combinations(outers, size)):
                cells = cells_of(filled)
                inside = [unit for unit in inners if unit.cells <= cells]
                tight = sum(u.need for u in inside) == sum(u.need for u in filled)
                if tight and linked(inside, filled) and len(inside) + len(filled) <= 8:
                    yield set(), cells - cells_of(inside)

    return definition


def random_grids():
    random = Random(1)
    for puzzle in read_one(SMALL_TEXT), *(library()[f"square-{n}-001"].load() for n in (8, 10)):
        solution = set(answer(puzzle))
        for _ in range(8):
            share = random.choice([0.2, 0.4, 0.6])
            stars = {cell for cell in solution if random.random() < share / 2}
            marks = {cell for cell in range(len(puzzle.board)) if random.random() < share}
            yield puzzle, stars, marks - solution


@pytest.fixture(scope="module")
def grids():
    return [Grid(*parts) for parts in random_grids()]


@pytest.fixture(scope="module")
def tidy_grids(grids):
    """The same, with the marks that the stars call for. The later techniques expect these."""
    return [
        Grid(puzzle, stars, marks | grid.around(stars) | next(full_unit(grid))[1])
        for grid, (puzzle, stars, marks) in zip(grids, random_grids(), strict=True)
    ]


def check(grids, name, level, definition):
    found = [concluded(grid.ladder, name, grid.position, level) for grid in grids]
    for grid, conclusions in zip(grids, found, strict=True):
        steps = [(set(), set()), *definition(grid)]
        assert conclusions == tuple(set.union(*sets) for sets in zip(*steps, strict=True))
    assert any(map(any, found))


@pytest.mark.parametrize(
    ("name", "definition"),
    [("touching", touching), ("full unit", full_unit), ("last cells", last_cells)],
)
def test_a_rule_is_applied_wherever_it_holds(grids, name, definition):
    check(grids, name, "easy", definition)


@pytest.mark.parametrize(
    ("name", "level", "definition"),
    [
        ("crowding", "easy", crowding),
        ("confinement", "easy", whole_confinement),
        ("confinement", "medium", partial_confinement),
        ("placements", "medium", placements),
        ("counting", "medium", counting(2, 3)),
        ("counting", "hard", counting(4)),
        ("paired placements", "hard", paired_placements),
    ],
)
def test_a_technique_is_applied_wherever_it_holds(tidy_grids, name, level, definition):
    check(tidy_grids, name, level, definition)


def test_a_hint_tries_only_open_cells_and_rings_only_what_a_way_decides(tidy_grids):
    tried = set()
    for grid in tidy_grids:
        for technique in grid.ladder.techniques:
            if "placements" not in technique.name:
                continue
            for step in islice(technique.find(grid.position), 3):
                page = step.explain().pages[1]
                for (placed, crossed), fails in page.ways:
                    assert set(members(placed)) <= grid.open
                    assert fails or not page.spots & ~placed & ~crossed
                    tried.add(technique.name)
    assert tried == {"placements", "paired placements"}
