from collections import Counter

import pytest

from starbattle3d.builders import geometry_name, presets
from starbattle3d.formats import library
from starbattle3d.solving import decide
from starbattle3d.support.budget import Budget
from tests.support import SAMPLES


@pytest.mark.parametrize("preset", presets())
def test_every_puzzle_is_unique_with_connected_regions(preset):
    entries = [entry for entry in library().values() if entry.geometry == preset]
    counts = Counter(entry.game for entry in entries)
    assert set(counts) == set(presets()[preset].games)
    assert counts.get("star-battle", 8) >= 8
    assert {entry.stars for entry in entries} - {None} == set(presets()[preset].stars)
    for entry in entries:
        puzzle = entry.load()
        assert (geometry_name(puzzle.board.recipe), puzzle.identity) == (preset, entry.identity)
        assert decide(puzzle.model(), Budget()).status == "unique", entry.id
        assert all(len(puzzle.board.pieces(region)) == 1 for region in puzzle.scenery.regions)


def test_there_are_enough_akari():
    assert sum(entry.game == "akari" for entry in library().values()) >= 100


def test_an_id_always_names_the_same_puzzle():
    """Scripts hold ids, and progress is filed by identity. Only ever add to the sample."""
    pinned = dict(map(str.split, (SAMPLES / "library.txt").read_text().splitlines()))
    assert {name: entry.identity[:8] for name, entry in library().items()} == pinned
