import pytest

from starbattle3d.board.symmetry import symmetries_named
from starbattle3d.builders import build, geometry_name, presets, recipe_for
from starbattle3d.errors import ImpossibleBoardError, InputError
from starbattle3d.formats.library import puzzle_name
from starbattle3d.formats.native import from_record, to_record
from starbattle3d.games.star_battle import GAME
from starbattle3d.solving import LEVELS, decide, grade
from starbattle3d.support.budget import Budget
from tests.support import brute_force_stars


def make(geometry, level=None, seed=1, **settings):
    request = GAME.request(recipe_for(geometry), seed, level, shapeless=True, **settings)
    return GAME.generate(request, Budget(60))


@pytest.mark.parametrize("name", [n for n, p in presets().items() if GAME.name in p.games])
def test_every_preset_has_one_that_keeps_its_name(name):
    puzzle = make(name, "easy")
    assert puzzle.regions == ()
    assert 0 < len(puzzle.board.blocked) < 0.6 * len(puzzle.board)
    assert decide(puzzle.model(), Budget()).status == "unique"
    assert geometry_name(puzzle.board.recipe) == name
    assert puzzle_name(puzzle) == presets()[name].title
    assert from_record(to_record(puzzle)) == puzzle


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_is_unique_by_brute_force_and_is_needed(level):
    # With one star in a line, counting leaves next to nothing for a long chain to do.
    puzzle = make("square-10" if level == "expert" else "square-6", level)
    assert len(brute_force_stars(puzzle)) == 1
    result = grade(puzzle.ladder(), Budget())
    assert (result.solved, result.level, puzzle.difficulty) == (True, level, level)
    if level in ("hard", "expert"):
        uses = [index for index, step in enumerate(result.steps) if step.level in LEVELS[2:]]
        assert len(uses) >= 2
        before = result.steps[: uses[-1]]
        decided = sum((step.place | step.cross).bit_count() for step in before)
        # An expert puzzle's difficulty may all lie in its way in.
        assert level == "expert" or decided >= len(puzzle.board.free_cells) / 4


def test_a_seed_gives_one_puzzle():
    assert make("cube-4", "hard") == make("cube-4", "hard") != make("cube-4", "hard", seed=2)


def test_the_users_edits_stay():
    puzzle = make("square-8:blocked=20+21,removed=3", "easy")
    assert {20, 21} < set(puzzle.board.recipe.blocked)
    assert puzzle.board.recipe.removed == (3,)
    assert decide(puzzle.model(), Budget()).status == "unique"


@pytest.mark.parametrize("geometry", ["square-10", "cube-4"])
def test_blocked_cells_map_onto_each_other(geometry):
    puzzle = make(geometry, "hard", symmetry="half-turn")
    blocked = puzzle.board.blocked
    turns = symmetries_named(build(recipe_for(geometry)), "half-turn")
    assert any({turn.images[cell] for cell in blocked} == blocked for turn in turns)
    assert decide(puzzle.model(), Budget()).status == "unique"


@pytest.mark.parametrize(
    ("geometry", "settings", "error", "words"),
    [
        ("square-10", {"region_stars": 1}, InputError, "no stars for a region"),
        ("square-10", {"method": "nucleation"}, InputError, "grows regions"),
        ("square:size=3", {"stars": 1}, ImpossibleBoardError, "no shapeless puzzle.*size=4"),
        ("square:size=4", {"symmetry": "mirror"}, ImpossibleBoardError, "symmetric too"),
    ],
)
def test_refusals_say_why(geometry, settings, error, words):
    with pytest.raises(error, match=words):
        make(geometry, **settings)
