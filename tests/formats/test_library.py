import json
import random
import shutil
import sys
from dataclasses import replace
from statistics import mean, median

import pytest

import starbattle3d
from starbattle3d import generate, make_board
from starbattle3d.board.symmetry import automorphisms
from starbattle3d.builders import build, geometry_name, presets
from starbattle3d.cli import main
from starbattle3d.formats import library
from starbattle3d.formats.library import entries_for, entries_of, library_line
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import LEVELS, decide, grade
from starbattle3d.support.budget import Budget
from starbattle3d.support.bundled import bundled_folder
from tests.support import SAMPLES

WITH_STARS = [name for name, preset in presets().items() if "star-battle" in preset.games]


def shelved(preset):
    entries = (entry for entry in library().values() if entry.game == "star-battle")
    return [entry.load() for entry in entries if entry.geometry == preset and not entry.retired]


@pytest.mark.parametrize("preset", presets())
def test_every_puzzle_is_unique_with_connected_regions(preset):
    entries = [entry for entry in library().values() if entry.geometry == preset]
    assert {entry.game for entry in entries} == set(presets()[preset].games)
    for entry in entries:
        puzzle = entry.load()
        assert puzzle.identity == entry.identity
        assert geometry_name(replace(puzzle.board.recipe, blocked=())) == preset
        assert decide(puzzle.model(), Budget()).status == "unique", entry.id
        assert all(len(puzzle.board.pieces(region)) == 1 for region in puzzle.scenery.regions)


@pytest.mark.parametrize("preset", WITH_STARS)
def test_a_shelf_is_full_varied_and_of_good_shape(preset):
    puzzles, board = shelved(preset), build(presets()[preset].recipe)
    assert len(puzzles) >= (100 if preset == "square-10" else 24)
    assert {puzzle.difficulty for puzzle in puzzles} == set(LEVELS)
    sizes = [list(map(len, puzzle.regions)) for puzzle in puzzles if puzzle.regions]
    assert len(sizes) < len(puzzles), "some are shapeless"
    for own in sizes:
        assert max(2, mean(own) / 4) <= min(own) <= max(own) <= 2 * mean(own)
    assert median(max(own) / mean(own) for own in sizes) <= 1.9
    assert board.surface.flat or max(map(len, sizes)) >= 8
    turns, seen = list(automorphisms(board)), set()
    for puzzle in puzzles:
        parts = puzzle.regions or [puzzle.board.blocked]
        images = {frozenset(frozenset(turn[c] for c in part) for part in parts) for turn in turns}
        assert not images & seen
        seen |= images


@pytest.mark.parametrize("preset", WITH_STARS)
def test_a_hard_puzzle_needs_its_level_twice_and_only_short_steps(preset):
    puzzle = random.Random(1).choice([p for p in shelved(preset) if p.difficulty == "hard"])
    result = grade(puzzle.ladder(), Budget())
    assert (result.solved, result.level, result.score) == (True, "hard", puzzle.score)
    assert sum(step.level == "hard" for step in result.steps) >= 2
    assert all(step.is_human for step in result.steps)


def test_there_are_enough_akari():
    assert sum(entry.game == "akari" for entry in library().values()) >= 100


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
