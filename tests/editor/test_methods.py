"""The setter's methods: the knight's leaps, grouping, the catalogue's filters, and growing."""

from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from starbattle3d.builders import recipe_for
from starbattle3d.editor.spec import Design
from starbattle3d.editor.star_battle import backward, leaping
from starbattle3d.editor.star_battle.grouping import Groups
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.formats import library
from starbattle3d.games import game_named
from starbattle3d.games.game import with_grade
from starbattle3d.games.star_battle.generator.stars import knight
from starbattle3d.games.star_battle.settings import StarBattleRequest
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from tests.editor.test_designing import Desk
from tests.support import answer, brute_force_stars


def desk_with(geometry, stars, **values):
    desk = Desk(geometry, **values)
    desk.set("Stars per line", stars)
    desk.set("Stars per region", stars)
    return desk


def walks_by_brute_force(puzzle):
    """Every order of every constellation in which each star leaps from the last or the first."""
    leaps = knight.leaps_of(puzzle.board)

    def extend(walk, left):
        if not left:
            yield walk
        for star in left & {*leaps[walk[-1]], *leaps[walk[0]]}:
            yield from extend((*walk, star), left - {star})

    constellations = [set(members(stars)) for stars in brute_force_stars(puzzle)]
    return {w for stars in constellations for s in stars for w in extend((s,), stars - {s})}


def test_a_leap_on_a_grid_is_a_knights_move():
    for cell, leaps in knight.leaps_of(Desk("square-6").puzzle.board).items():
        assert leaps == [
            c for c in range(36) if abs((c // 6 - cell // 6) * (c % 6 - cell % 6)) == 2
        ]


@pytest.mark.parametrize(
    ("geometry", "stars", "exists"),
    [
        ("square:size=4", 1, True),
        ("square:size=5", 1, True),
        ("square-6", 1, True),
        ("square-7", 1, True),
        ("square-8", 1, False),
        ("square:size=5,blocked=12", 1, True),
        ("square-8", 2, False),
        ("torus:size=5", 1, True),
        ("torus:size=6", 1, True),
        ("torus:size=7", 1, True),
        ("cube:size=2", 1, True),
    ],
)
def test_the_knight_agrees_with_brute_force(geometry, stars, exists):
    puzzle, random = desk_with(geometry, stars).puzzle, Random(1)
    walks, leaps = walks_by_brute_force(puzzle), knight.leaps_of(puzzle.board)
    assert bool(walks) == exists
    starts = {walk[:length] for walk in walks for length in range(len(walk) + 1)}
    with knight.Knight(puzzle.board, puzzle.line_units, (), random) as finder:
        waiting = [(), *((cell,) for cell in leaps)]
        for _ in range(300):
            if waiting:
                begun = waiting.pop(random.randrange(len(waiting)))
                found = finder.finish(Budget(), begun)
                assert (found is not None) == (begun in starts)
                if found and begun:
                    assert found in walks
                    assert found[: len(begun)] == begun
                    onward = {*leaps[begun[-1]], *leaps[begun[0]]} - {*begun}
                    waiting += [(*begun, cell) for cell in sorted(onward)]


@pytest.mark.parametrize("geometry", ["square-10", "cube-4"])
def test_the_knight_finishes_by_itself_and_differently_each_time(geometry):
    desk, seen = Desk(geometry), set()
    leaps = knight.leaps_of(desk.puzzle.board)
    for _ in range(3):
        assert desk.do("Knight's method").text.startswith("The knight's method placed all")
        walk = desk.design.walk
        assert desk.puzzle.is_solved(Position(mask_of(walk)))
        assert all(b in leaps[a] + leaps[walk[0]] for a, b in pairwise(walk))
        seen.add(desk.design.target)
    assert len(seen) > 1


def test_leaping_by_hand_into_a_dead_end_and_out_again():
    desk = desk_with("square:size=5", 1)
    walks = walks_by_brute_force(desk.puzzle)
    desk.use("Leap", 0)
    assert set(desk.overlay("Leap").tints["good"]) == {w[1] for w in walks if w[0] == 0}
    with pytest.raises(InputError, match="not a leap"):
        desk.use("Leap", 24)
    desk.use("Leap", 0, secondary=True)
    assert desk.design.target == 0
    first, dead = next(
        (w[0], cell)
        for w in sorted(walks)
        for cell in knight.leaps_of(desk.puzzle.board)[w[0]]
        if not any(other[:2] == (w[0], cell) for other in walks)
    )
    desk.use("Leap", first)
    assert dead in desk.overlay("Leap").tints["bad"]
    desk.use("Leap", dead)
    assert desk.overlay("Leap").text.endswith("Right click to step back.")
    assert "took back 1 star and placed all 5" in desk.do("Knight's method").text
    assert desk.design.walk in walks
    desk.use("Leap", first)
    assert desk.design.target == 1 << first


def test_the_knight_tells_no_constellation_from_a_search_cut_short(monkeypatch):
    with pytest.raises(InputError, match="no knight's constellation exists on this board"):
        Desk("square-8").do("Knight's method")
    desk = Desk("square-10")
    desk.use("Stars", 0)
    desk.use("Stars", 1)
    with pytest.raises(InputError, match="no knight's constellation has your stars"):
        desk.do("Knight's method")
    monkeypatch.setattr(leaping, "require_feasible", lambda *_: None)
    with pytest.raises(OutOfTimeError, match="cut short"):
        leaping.METHOD.run(desk.design, desk.values, Random(1), Budget(0))
    monkeypatch.setattr(leaping, "_SECONDS_TO_LOOK_AHEAD", 0)
    desk = Desk("square-10")
    desk.use("Leap", 44)
    assert len(desk.overlay("Leap").tints["undecided"]) == 8


def test_the_generator_places_by_knight_or_says_why_not(monkeypatch):
    def made(geometry):
        request = StarBattleRequest(recipe_for(geometry), 1, "easy", constellation="knight")
        return game_named("star-battle").generate(request, Budget(60))

    puzzle = made("square-10")
    with knight.Knight(puzzle.board, puzzle.line_units, (), Random(1)) as finder:
        assert finder.finish(Budget(), through=mask_of(answer(puzzle)))
    assert "solver" not in puzzle.remark
    assert "No knight's constellation exists" in made("square-8").remark
    monkeypatch.setattr("starbattle3d.games.star_battle.generator.stars.placement._KNIGHT_TRIES", 0)
    assert "cut short" in made("square-8").remark


def test_groups_are_offered_best_first_and_choosing_one_shows_it():
    desk = Desk("square-8")
    offers = desk.items["Groups that say something"]
    assert not offers.choices(desk.design, Budget())
    for cells in (0, 1, 8), (3, 4, 11), (56, 57), (62, 63):
        desk.use("Draw", *cells)
    desk.use("Draw", 24, 25, 26, 27, 28, 29, 32, 33, 34, 35, 36, 37, 38)
    choices = offers.choices(desk.design, Budget())
    labels = [choice.label for choice in choices]
    assert labels[0] == "Mistake: 1 star too many; row 8"
    none, few = "None left in 10 cells; row 1 and row 2", "1 star left in 3 cells; row 4 and row 5"
    assert labels.index(none) < labels.index(few)
    desk.set("Groups that say something", choices[labels.index(none)].value)
    assert set(members(desk.overlay("Grouping").deduced.crossed)) == {
        2,
        5,
        6,
        7,
        9,
        10,
        *range(12, 16),
    }


@pytest.mark.parametrize("id", ["square-8-001", "square-10-003", "cube-4-002", "penrose-115-003"])
def test_groups_are_sound_and_miss_nothing_that_three_lines_say(id):
    puzzle = library()[id].load()
    stars, groups = mask_of(answer(puzzle)), Groups(puzzle).telling(Budget())
    emptied = 0
    for group in groups:
        assert not group.is_mistake
        assert (group.rest & stars).bit_count() == group.left
        emptied |= group.rest * (group.left == 0)
    for size in 1, 2, 3:
        for lines in combinations(puzzle.line_units, size):
            cells = {cell for line in lines for cell in line.cells}
            inside = [region for region in puzzle.regions if cells.issuperset(region)]
            if len(inside) * puzzle.region_stars == sum(line.most for line in lines):
                assert not mask_of(cells.difference(*inside)) & puzzle.playable & ~emptied


@pytest.mark.parametrize("geometry", ["cube-4", "penrose-115", "hyperbolic-4-5"])
def test_a_region_along_a_bent_line_is_found_to_fill_it(geometry):
    desk = desk_with(geometry, 1)
    lines = desk.puzzle.board.lines
    longest = max(range(len(lines)), key=lambda index: len(lines[index].cells))
    desk.use("Draw", *lines[longest].cells[:3])
    best = Groups(desk.puzzle).telling(Budget())[0]
    assert (best.lines, best.left) == ((longest,), 0)
    assert best.rest == mask_of(lines[longest].cells[3:])


def test_the_catalogues_filters():
    desk = Desk("square-10")
    setting = desk.items["Catalogue of small regions"]
    shapes = setting.choices(desk.design, Budget(200))

    def kept(**filters):
        values = desk.values | {f"shape_{name}": value for name, value in filters.items()}
        return [shape.cells for shape in shapes if setting.listing.keeps(shape, values)]

    def ways(cells):
        pairs = combinations(cells, 2)
        return [{a, b} for a, b in pairs if max(abs(a // 10 - b // 10), abs(a % 10 - b % 10)) > 1]

    def fills_a_line(cells):
        used = [
            {("row", c // 10) for c in way} | {("column", c % 10) for c in way}
            for way in ways(cells)
        ]
        return all(len(lines) == 3 for lines in used) and any(
            all(
                sum(line in (("row", c // 10), ("column", c % 10)) for c in way) == 2
                for way in ways(cells)
            )
            for line in used[0]
        )

    every = kept()
    assert len(every) == len(shapes)
    # Of the five tetrominoes, only the square cannot hold two stars.
    assert len(kept(size=4)) == 4
    assert kept(ways=2) == [cells for cells in every if len(ways(cells)) <= 2]
    assert kept(forces="star") == [cells for cells in every if set.intersection(*ways(cells))]
    assert kept(forces="inside") == [c for c in every if set(c) - set.union(*ways(c))]
    assert kept(forces="line") == list(filter(fills_a_line, every))
    assert set(kept(forces="star")) < set(kept(forces="outside")) < set(every)
    assert not kept(size=7, ways=1)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_growing_to_the_end_gives_the_level_and_keeps_the_stars(level):
    desk = Desk("square-10", level=level)
    desk.do("Knight's method", "Seed crystals", "Adjust until unique", "Grow to the end")
    desk.check_finished()
    assert with_grade(desk.puzzle, Budget()).difficulty == level
    assert mask_of(answer(desk.puzzle)) == desk.design.target


def test_growing_never_settles_for_other_stars(monkeypatch):
    desk = Desk("square-6")
    desk.do("Let the solver complete", "Seed crystals", "Adjust until unique")
    other, real = (
        replace(library()["square-6-001"].load(), board=desk.puzzle.board),
        backward.finishes,
    )
    assert mask_of(answer(other)) != desk.design.target
    runs = iter([lambda *_: iter([other]), real])
    monkeypatch.setattr(backward, "finishes", lambda *given: next(runs)(*given))
    before = Design(desk.puzzle, desk.design.target)
    desk.do("Grow to the end")
    assert mask_of(answer(desk.puzzle)) == before.target
    desk.design, desk.values["symmetry"] = before, "mirror"
    monkeypatch.undo()
    assert "not symmetric, because the constellation" in desk.do("Grow to the end").text
    assert mask_of(answer(desk.puzzle)) == before.target
