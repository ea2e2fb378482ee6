from dataclasses import replace

import pytest

from starbattle3d.formats import library
from starbattle3d.session.edit import solve_path
from starbattle3d.session.edit.editing import blank
from starbattle3d.solving import grade
from starbattle3d.support.budget import Budget
from tests.support import answer


def path_of(puzzle, cap="expert"):
    return list(solve_path.trace(puzzle, cap, Budget()))[-1]


@pytest.mark.parametrize("game", ["star-battle", "akari", "moonlight"])
def test_the_path_is_the_graded_solve_and_a_cap_stops_it(game, monkeypatch):
    monkeypatch.setattr(solve_path, "_SCORE_OF_A_STRETCH", 25)
    entries = library().values()
    puzzle = next(e for e in entries if (e.game, e.difficulty) == (game, "hard")).load()
    path, graded = path_of(puzzle), grade(puzzle.ladder(), Budget())
    assert [step[:3] for step in path.steps] == [step[:3] for step in graded.steps]
    assert (path.ending, path.steps[path.hardest].level) == ("solved", "hard")
    assert path.counts.total() == len(path.steps)
    for spot in answer(puzzle):
        stop = path.stop_of[spot % len(puzzle.board)]
        assert path.pages(stop)[-1].highlights.concluded >> spot & 1
    capped = path_of(puzzle, "medium")
    first_hard = [step.level for step in path.steps].index("hard")
    assert (capped.ending, len(capped.steps)) == ("stuck", first_hard)
    assert capped.pages(first_hard)[0].highlights.areas[0].cells == capped.open_cells
    assert not set(capped.lateness) & set(capped.open_cells)


def test_an_unfinished_draft_goes_as_far_as_it_can():
    empty = blank(None, "square-6")
    begun = path_of(replace(empty, regions=((0,),)), "medium")
    assert (begun.ending, begun.positions[-1].placed) == ("stuck", 1)
    broken = path_of(replace(empty, regions=((0,), (1,))))
    assert broken.ending == "none"
    assert broken.pages(len(broken.steps))[0].title == "Contradiction"
