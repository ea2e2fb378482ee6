import json
import shutil
import sys
from collections import defaultdict
from dataclasses import replace
from statistics import mean, median

import pytest

import starbattle3d
from starbattle3d import generate, make_board
from starbattle3d.board.symmetry import automorphisms
from starbattle3d.builders import build, geometry_name, presets
from starbattle3d.cli import main
from starbattle3d.formats import library, numbered
from starbattle3d.formats.library import entries_for, entries_of, library_line
from starbattle3d.games import games
from starbattle3d.games.star_battle.generator.make import star_numbers
from starbattle3d.games.star_battle.generator.scoring.quality import meets_the_standard, rated
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import LEVELS, decide, grade
from starbattle3d.support.budget import Budget
from starbattle3d.support.bundled import bundled_folder
from tests.support import SAMPLES, some_of

WITH_STARS = [name for name, preset in presets().items() if "star-battle" in preset.games]
WITHOUT_AN_EXPERT_STAR_BATTLE = """
    square-6 square-7 torus-10 ellipses triangles-4 hexagons-6 basket-weave-6 kite-dart-135
    ammann-beenker-72 hyperbolic-4-5 hyperbolic-3-7 hyperbolic-5-4 football frame-2 cross-2
    mobius-18
"""


def about(count, entries):
    return some_of(entries, max(1, len(entries) // count))


def shelved(preset):
    return [entry.load() for entry in numbered("star-battle") if entry.geometry == preset]


@pytest.mark.parametrize("preset", presets())
def test_every_puzzle_is_unique_and_no_two_listed_have_one_answer(preset):
    entries = [e for e in library().values() if e.geometry == preset and not e.on_tour]
    assert {entry.game for entry in entries if entry.shelved} == set(presets()[preset].games)
    board, seen = build(presets()[preset].recipe), set()
    turns = [range(len(board)), *automorphisms(board)]
    for entry in entries:
        puzzle = entry.load()
        assert puzzle.identity == entry.identity
        assert geometry_name(replace(puzzle.board.recipe, blocked=())) == preset
        verdict = decide(puzzle.model(), Budget())
        assert verdict.status == "unique", entry.id
        assert all(len(puzzle.board.pieces(region)) == 1 for region in puzzle.scenery.regions)
        if entry.shelved:
            pieces = puzzle.cells_by_piece(verdict.solutions[0]).items()
            images = {
                (entry.game, frozenset((name, turn[c]) for name, cells in pieces for c in cells))
                for turn in turns
            }
            assert not images & seen, entry.id
            seen |= images


@pytest.mark.parametrize("preset", WITH_STARS)
def test_a_boards_regions_are_of_good_shape(preset):
    puzzles, board = shelved(preset), build(presets()[preset].recipe)
    sizes = [list(map(len, puzzle.regions)) for puzzle in puzzles if puzzle.regions]
    for own in sizes:
        assert max(2, mean(own) / 4) <= min(own) <= max(own) <= 2 * mean(own)
    assert median(max(own) / mean(own) for own in sizes) <= 1.9
    assert board.surface.flat or max(map(len, sizes)) >= 8


@pytest.mark.parametrize("game", games())
@pytest.mark.parametrize("level", LEVELS)
def test_a_listed_puzzle_is_solved_by_human_steps_at_its_stored_grade(game, level):
    for entry in about(5, [e for e in numbered(game) if e.difficulty == level]):
        puzzle = entry.load()
        result = grade(puzzle.ladder(), Budget())
        assert (result.solved, result.level, result.score) == (True, level, entry.score), entry.id
        assert all(step.is_human for step in result.steps), entry.id
        assert max(step.links for step in result.steps) <= {"hard": 2, "expert": 4}.get(level, 0)
        if game == "star-battle":
            assert meets_the_standard(rated(puzzle, level, Budget())), entry.id


@pytest.mark.parametrize("game", games())
def test_a_retired_puzzle_has_its_true_grade(game):
    for entry in about(4, [entry for entry in entries_of(game) if entry.retired]):
        result = grade(entry.load().ladder(), Budget())
        assert (result.level, result.score) == (entry.difficulty, entry.score), entry.id


def test_a_shelf_has_one_rule_and_each_board_has_its_usual_one(capsys):
    main(["list", "--json", "--game", "star-battle"])
    rules, names = defaultdict(set), defaultdict(set)
    for row in map(json.loads, capsys.readouterr().out.splitlines()):
        puzzle = starbattle3d.load(row["id"])
        lines = "numbered" if puzzle.numbered_lines else puzzle.line_stars
        rule = lines, None if puzzle.shapeless else puzzle.region_stars
        rules[row["shelf"]].add(rule)
        names[row["rule"]].add(rule)
    assert all(len(own) == 1 for own in [*rules.values(), *names.values()])
    assert names["2 stars per line and region"] == {(2, 2)}
    assert names["2 stars per line, 1 per region"] == {(2, 1)}
    assert names["2 stars per line, no regions"] == {(2, None)}
    for name in WITH_STARS:
        request = games()["star-battle"].request(presets()[name].recipe, 1, None)
        lines, regions = star_numbers(request, Budget())
        lines = "numbered" if presets()[name].numbered_lines else lines
        assert rules[f"star-battle/{name}"] == {(lines, regions)}


@pytest.mark.parametrize("game", games())
def test_each_board_offers_a_spread_of_levels(game):
    levels = defaultdict(set)
    for entry in numbered(game):
        levels[entry.geometry].add(entry.difficulty)
    for board, own in levels.items():
        assert own >= {"easy", "medium", "hard"}, board
        if game == "star-battle":
            assert ("expert" not in own) == (board in WITHOUT_AN_EXPERT_STAR_BATTLE.split()), board


def test_moonlights_first_500_numbers_open_its_squares():
    series = entries_of("moonlight")[:500]
    assert [entry.id for entry in series] == [f"moonlight-{n:03}" for n in range(1, 501)]
    assert all(starbattle3d.load(e.id).board.recipe.builder == "square" for e in series)


def test_there_are_enough_akari():
    assert len(numbered("akari")) >= 100


def test_an_id_and_a_number_always_name_the_same_puzzle():
    """Scripts hold ids, and progress is filed by identity. Only ever add to the sample."""
    lines = (SAMPLES / "library.txt").read_text().splitlines()
    pinned = dict(line.split(maxsplit=1) for line in lines)
    assert {name: f"{e.identity[:8]} {e.number}" for name, e in library().items()} == pinned
    shelved = sum(
        len(f.read_bytes().splitlines()) for f in bundled_folder("puzzles").glob("*/*.jsonl")
    )
    assert shelved == len(pinned)


def test_numbers_stay_when_puzzles_are_retired_and_added(tmp_path, monkeypatch):
    module, before = sys.modules[entries_for.__module__], entries_of("akari")
    shutil.copytree(bundled_folder("puzzles") / "akari", tmp_path / "akari")
    path = tmp_path / "akari" / f"{before[0].geometry}.jsonl"
    retired = library_line(before[0].id, before[0].load(), retired=True)
    text = path.read_bytes().replace(before[0].line + b"\n", retired)
    path.write_bytes(library_line("akari-a-001", before[1].load()) + text)
    monkeypatch.setattr(module, "bundled_folder", lambda _: tmp_path)
    module.number_new_puzzles("akari")
    after = entries_of.__wrapped__("akari")
    assert after[0].retired
    expected = {e.id: e.number for e in before} | {"akari-a-001": len(before) + 1}
    assert {e.id: e.number for e in after} == expected


def test_a_retired_puzzle_leaves_the_list_but_keeps_its_id_and_its_progress(capsys, home):
    def listed(*flags):
        main(["list", "--json", *flags])
        return {json.loads(line)["id"] for line in capsys.readouterr().out.splitlines()}

    assert listed("--all") == set(library()) > listed()
    assert "square-6-001" in listed("--all") - listed()
    store, puzzle = Store(home, pytest.fail), starbattle3d.load("square-6-001")
    play = store.resume(puzzle)
    play.click(0)
    store.save(play)
    store.flush()
    assert [item.name for item in store.my_puzzles()] == [puzzle.identity]


@pytest.mark.parametrize("preset", ["football", "cross-2"])
def test_numbered_lines_are_captioned(preset):
    assert all(puzzle.numbered_lines for puzzle in shelved(preset))
    captions = {entry.stars_text for entry in library().values() if entry.geometry == preset}
    assert captions == {"1★ numbered", "2★ numbered", "shapeless", ""}


def test_puzzles_on_boards_that_are_no_presets_have_captions():
    shape = make_board("polycube:cubes=0.0.0+1.0.0+0.1.0,size=2")
    numbered_puzzle = generate("star-battle", shape, numbered_lines=True, stars=1, seed=1)
    plain = generate("star-battle", make_board("square:size=5"), stars=1, seed=1)
    assert [e.stars_text for e in entries_for([numbered_puzzle, plain])] == ["1★ numbered", "1★"]
