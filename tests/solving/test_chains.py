"""Chains in Star Battle, replayed by brute force from what their pages show."""

from itertools import combinations

import pytest

from starbattle3d.solving import Position, grade, next_step
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from tests.support import corpus, pairs, read_one, some_of

STARS = 2


def ways(puzzle, areas, position):
    """Each way to complete the page's first unit that overfills no other unit on the page."""
    first, *others = (mask_of(area.cells) for area in areas if area.role != "group")
    open_ = members(first & ~position.placed & ~position.crossed)
    need = STARS - (first & position.placed).bit_count()
    for cells in combinations(open_, need) if need >= 0 else ():
        stars = position.placed | mask_of(cells)
        apart = not any(b in puzzle.board.touching[a] for a, b in pairs(cells))
        if apart and all((other & stars).bit_count() <= STARS for other in others):
            touched = mask_of(near for cell in cells for near in puzzle.board.touching[cell])
            full = sum(other for other in others if (other & stars).bit_count() == STARS)
            yield Position(stars, (touched | full | first) & ~stars)


def check_chain(puzzle, step, position):
    assumption, *middle, fault = step.explain().chain
    assert (assumption.place, assumption.cross) == (step.cross, step.place)
    position, links = assumption.after(position), 0
    for link in middle:
        areas = link.explain().areas
        if link.technique == "touching":
            stars = members(position.placed)
            near = mask_of(cell for star in stars for cell in puzzle.board.touching[star])
            assert not link.cross & ~near
        else:
            links += link.technique != "full unit"
            found = list(ways(puzzle, areas, position))
            assert found
            assert all(not link.place & ~way.placed for way in found), link.explain().text
            assert all(not link.cross & ~way.crossed for way in found), link.explain().text
        position = link.after(position)
    assert not list(ways(puzzle, fault.explain().areas, position)), step.explain().text
    assert links == step.links


def test_each_chain_stands_on_what_it_shows_and_fits_six_pages():
    lengths = set()
    for line in corpus("10x10-hard.sbn")[::3]:
        puzzle, position = read_one(line), Position()
        for step in grade(puzzle.ladder().human(), Budget(600)).steps:
            if step.technique == "supposition":
                check_chain(puzzle, step, position)
                texts = [page.text for page in step.explain().all_pages]
                assert len(set(texts)) == len(texts) <= 6
                assert step.level == ("hard" if step.links <= 2 else "expert")
                lengths.add(step.links)
            position = step.after(position)
    assert lengths >= {1, 2, 3, 4}


@pytest.mark.parametrize("index", some_of(range(100), 12))
def test_hints_need_no_harder_steps_than_the_grade(index):
    ladder, position = read_one(corpus("10x10-hard.sbn")[index]).ladder(), Position()
    graded = grade(ladder.human(), Budget(600))
    while graded.solved and ladder.undecided(position):
        step = next_step(ladder.human(), position, Budget(600), graded.level)
        position = step.after(position)
    assert position == graded.position or not graded.solved
