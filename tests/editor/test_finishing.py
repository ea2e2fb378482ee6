import json
from dataclasses import replace
from random import Random

import pytest

from starbattle3d.board.symmetry import symmetries
from starbattle3d.cli import main
from starbattle3d.editor import aiming
from starbattle3d.editor.spec import Aim, Design, FaultyDesignError
from starbattle3d.formats import library, load, to_native
from starbattle3d.games.star_battle import GAME, StarBattle
from starbattle3d.solving import LEVELS, decide, grade
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from tests.support import board_for, brute_force_stars, corpus_path

THREE_LS = (0, 4, 8, 12, 13, 14), (16, 17, 18, 19, 20, 24), (87, 91, 92, 93, 94, 95)


def theme(geometry, stars, *regions):
    puzzle = StarBattle(
        board=board_for(geometry), regions=regions, line_stars=stars, region_stars=stars
    )
    return Design(puzzle, locked=sum(map(mask_of, regions)))


def check(puzzle, level=None):
    result = grade(puzzle.ladder(), Budget())
    assert decide(puzzle.model(), Budget()).status == "unique"
    assert (result.solved, result.level) == (True, puzzle.difficulty)
    assert level in (None, result.level)
    assert not puzzle.uncovered
    assert all(len(puzzle.board.pieces(region)) == 1 for region in puzzle.regions)


@pytest.mark.parametrize("seed", range(10))
def test_finish_never_changes_a_locked_cell_and_delivers_its_level(seed):
    random = Random(seed)
    geometry = random.choice(["square-8", "square-10", "cube-4", "torus-10", "hyperbolic-4-6"])
    whole = library()[f"{geometry}-00{random.randint(1, 8)}"].load()
    drawn = random.sample(whole.regions, random.randint(2, len(whole.regions) - 1))
    locked, level = drawn[: random.randint(1, 2)], LEVELS[seed % 3]
    design = Design(replace(whole, regions=tuple(drawn)), locked=sum(map(mask_of, locked)))
    puzzle = aiming.finished(design, Aim(level), random, Budget(100))
    check(puzzle, level)
    assert {*locked} <= {*puzzle.regions}


def test_the_other_regions_have_a_good_shape():
    puzzle = aiming.finished(theme("cube-4", 2, *THREE_LS[:2]), Aim(), Random(1), Budget(100))
    check(puzzle)
    assert 4 <= min(map(len, puzzle.regions)) <= max(map(len, puzzle.regions)) <= 32
    assert not puzzle.remark


def test_a_theme_that_allows_no_good_shape_gets_the_nearest_and_is_told():
    puzzle = aiming.finished(theme("cube-4", 2, *THREE_LS), Aim(), Random(1), Budget(100))
    check(puzzle)
    assert {*THREE_LS} <= {*puzzle.regions}
    assert max(map(len, puzzle.regions)) <= 36
    assert "none was found with 4 to 32" in puzzle.remark


def test_a_locked_region_brings_its_image_and_the_rest_is_symmetric():
    design = theme("square-10", 2, (0, 1, 2, 3, 10))
    turn = symmetries(design.puzzle.board)["half-turn"]
    puzzle = aiming.finished(design, Aim("medium", turn), Random(1), Budget(100))
    check(puzzle, "medium")
    assert (0, 1, 2, 3, 10) in puzzle.regions
    assert {tuple(sorted(99 - c for c in cells)) for cells in puzzle.regions} == {*puzzle.regions}


@pytest.mark.parametrize(
    ("regions", "reason"),
    [
        (
            [(0, 1), (3, 4), (35,)],
            "no constellation gives the right number of stars to regions A and B",
        ),
        (
            [(0, 5), (8,), (27,), (30, 35)],
            "the stars of regions A and D can always be placed in two ways",
        ),
        ([(1, 6, 7), (35,)], "region A shuts in 1 cell, where there is no room"),
    ],
)
def test_a_theme_that_cannot_work_gets_the_reason(regions, reason):
    with pytest.raises(FaultyDesignError, match=reason) as raised:
        aiming.finished(theme("square-6", 1, *regions), Aim(), Random(1), Budget(20))
    assert (35,) not in [area.cells for area in raised.value.areas]


def test_harder_and_easier_move_a_level_and_change_few_cells(monkeypatch):
    # A busy machine must choose among the same proposals.
    monkeypatch.setattr(aiming, "_SECONDS_FOR_MORE", 100)
    request = GAME.request(board_for("square-8").recipe, 1, "medium")
    design = Design(GAME.generate(request, Budget(60)))
    for action, level in (aiming.HARDER, "hard"), (aiming.EASIER, "easy"):
        outcome = action.run(design, {}, Random(1), Budget(100))
        check(outcome.design.puzzle, level)
        assert len(outcome.preview.tints["bad"]) <= 10


def test_a_draft_that_needs_guessing_is_not_called_finished():
    draft = next(
        load(str(corpus_path("..") / "inputs/designs/penrose-needs-guessing.json"))
    ).puzzle()
    check(aiming.finished(Design(draft), Aim("medium"), Random(1), Budget(100)), "medium")


def test_the_command_keeps_regions_and_is_repeatable(tmp_path, capsys):
    draft, made = tmp_path / "draft.json", tmp_path / "made.json"
    draft.write_text(to_native(theme("square-6", 1, (0, 1, 6), (28, 29, 35)).puzzle))
    command = ["finish", str(draft), "--keep", "2", "--difficulty", "medium", "--seed", "3"]
    written = []
    for _ in range(2):
        assert main([*command, "-o", str(made), "--json"]) == 0
        written.append(made.read_text())
    assert written[0] == written[1]
    assert json.loads(capsys.readouterr().out.splitlines()[0])["difficulty"] == "medium"
    puzzle = next(load(str(made))).puzzle()
    assert (28, 29, 35) in puzzle.regions
    assert len(brute_force_stars(puzzle)) == 1
    assert main(["finish", str(draft), "--keep", "3", "-o", str(made)]) == 2
    assert "from 1 to 2" in capsys.readouterr().err
