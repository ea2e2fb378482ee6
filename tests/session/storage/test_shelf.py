import shutil
from dataclasses import replace

import pytest

from starbattle3d.formats import library
from starbattle3d.session.storage.store import Store
from tests.support import ROOT, SMALL_TEXT, read_one

SAMPLES = ROOT / "tests" / "samples"
PUZZLE = read_one(SMALL_TEXT)


@pytest.fixture
def store(home):
    """A data folder of version 1, with one puzzle begun and one draft."""
    shutil.copytree(SAMPLES / "home-v1", home)
    (home / "drafts").mkdir()
    shutil.copy(SAMPLES / "draft-v1.json", home / "drafts" / "old.json")
    return Store(home, pytest.fail)


def test_the_shelf_has_what_version_1_stored_and_no_library_puzzle(store, home):
    (path,) = (home / "progress").iterdir()
    shutil.copy(path, path.with_stem(f"{path.stem}+other"))
    (home / "progress" / "0123.json").write_text("[")
    store.save(store.resume(library()["square-6-002"].load()))
    played, draft = sorted(store.my_puzzles(), key=lambda item: item.is_draft)
    assert (played.completion, played.load().identity) == ("begun", PUZZLE.identity)
    assert (draft.title, draft.load().regions) == ("Sketch", ((0, 1, 2),))


def test_shelving_adds_a_puzzle_and_spares_saved_progress(store):
    other = replace(PUZZLE, regions=PUZZLE.regions[1:], title="Two\nrows")
    for puzzle in PUZZLE, other:
        store.shelve(puzzle)
    assert store.my_puzzles()[0].title == "Two rows"
    assert store.last_played().history_index == 2


def test_removed_entries_come_back_whole(store, home):
    items = store.my_puzzles()
    for item in items:
        store.remove(item)
    assert Store(home, pytest.fail).my_puzzles() == []
    for item in items:
        store.bring_back(item)
    assert Store(home, pytest.fail).my_puzzles() == items


def test_a_puzzle_removed_while_in_play_returns_only_with_a_move(store):
    play = store.last_played()
    store.save(play)
    for item in store.my_puzzles():
        store.remove(item)
    store.save(play)
    assert store.my_puzzles() == []
    play.click(9)
    store.save(play)
    assert [item.name for item in store.my_puzzles()] == [PUZZLE.identity]
