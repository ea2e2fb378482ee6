import re
import sys
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starbattle3d.formats import library
from starbattle3d.games.star_battle.analysis.packing import packing_of
from starbattle3d.solving import LEVELS, Position, decide, grade, next_step
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from tests.soundness import check_steps, part_of
from tests.strategies import star_battles
from tests.support import (
    ROWS_AS_REGIONS,
    SMALL_STARS,
    SMALL_TEXT,
    board_for,
    brute_force_stars,
    corpus,
    pairs,
    read_one,
    some_of,
)

NAMES = {
    *("touching", "full unit", "last cells", "crowding", "clump cover", "placements"),
    *("confinement", "counting", "squeeze", "composite unit", "supposition"),
    *("paired placements", "exact count", "counting with slack"),
}


def test_no_step_removes_a_solution():
    fired = Counter()

    @settings(max_examples=300)
    @given(star_battles(), st.randoms(use_true_random=True))
    def check(puzzle, random):
        if solutions := brute_force_stars(puzzle):
            position = part_of(random.choice(solutions), puzzle.playable, random)
            fired.update(check_steps(puzzle.ladder(), position, solutions))

    check()
    assert set(fired) == NAMES


def test_no_step_is_wrong_on_full_size_boards():
    fired, random = Counter(), Random(1)
    for entry in random.sample([e for e in library().values() if e.game == "star-battle"], 40):
        puzzle = entry.load()
        solutions = decide(puzzle.model(), Budget()).solutions
        fired.update(
            check_steps(puzzle.ladder(), part_of(solutions[0], puzzle.playable, random), solutions)
        )
    assert set(fired) == NAMES


@given(
    st.sampled_from(["square:size=4", "triangles:size=2", "cube:size=2"]),
    st.randoms(use_true_random=True),
)
def test_packing_agrees_with_brute_force(geometry, random):
    board = board_for(geometry)
    cells, stars = random.sample(range(len(board)), 8), random.randint(1, 3)
    ways = [
        way
        for way in map(members, range(256))
        if len(way) == stars
        and not any(cells[b] in board.touching[cells[a]] for a, b in pairs(way))
    ]
    packing = packing_of(board.vertex_touching)
    assert (packing.arrangement(mask_of(cells), stars) is not None) == bool(ways)
    if ways:
        always = set.intersection(*({cells[i] for i in way} for way in ways))
        touched = set.intersection(
            *({c for i in way for c in board.touching[cells[i]]} for way in ways)
        )
        assert packing.agreement(mask_of(cells), stars) == (mask_of(always), mask_of(touched))


def test_the_first_step_is_explained_in_words_and_cells():
    step = next_step(read_one(SMALL_TEXT).ladder(), Position(), Budget())
    explanation = step.explain()
    assert (step.technique, members(step.cross)) == ("crowding", [5, 6])
    assert explanation.reason.startswith("Region A needs 1 more star")
    assert "would touch every open cell of region A" in explanation.conclusion.text
    assert [(area.name, area.cells) for area in explanation.areas] == [("region A", (0, 1))]


def test_cells_that_crowd_a_region_share_a_page():
    rows = [name * 9 for name in "BCDEFGHI"]
    rows.insert(4, "EEEAAAFFF")
    puzzle = read_one("9 9 2\n" + "\n".join(map(" ".join, rows)))
    step = next_step(puzzle.ladder(), Position(), Budget())
    _, page = step.explain().pages
    # Region A is cells 39 to 41, and its two stars must take the ends.
    assert step.technique == "crowding"
    assert members(page.spots) == [29, 30, 31, 32, 33, 38, 40, 42, 47, 48, 49, 50, 51]
    assert page.ways[0] == (Position(1 << 29, 1 << 39), True)


def test_a_puzzle_without_one_solution_is_never_finished():
    assert grade(read_one(SMALL_TEXT).ladder(), Budget()).position.placed == mask_of(SMALL_STARS)
    for text in ROWS_AS_REGIONS, "starbattle/4/3/1/aid0":
        assert not grade(read_one(text).ladder(), Budget()).solved


@pytest.mark.parametrize("preset", ["square-10", "cube-4", "penrose-115", "mobius-18"])
def test_a_level_means_that_the_one_below_fails(preset):
    entries = [e for e in library().values() if (e.game, e.geometry) == ("star-battle", preset)]
    for puzzle in (entry.load() for entry in some_of(entries, 4)):
        result = grade(puzzle.ladder(), Budget(300), puzzle.difficulty)
        assert (result.solved, result.level, result.score) == (
            True,
            puzzle.difficulty,
            puzzle.score,
        )
        if rank := LEVELS.index(puzzle.difficulty):
            assert not grade(puzzle.ladder(), Budget(300), LEVELS[rank - 1]).solved


@pytest.mark.parametrize(
    ("name", "every"), [("star-battle.jsonl", 3), ("10x10-hard.sbn", 3), ("14x14-hard.sbn", 25)]
)
def test_published_puzzles_are_finished_without_search(name, every):
    for record in some_of(corpus(name), every):
        puzzle = read_one(record["text"] if isinstance(record, dict) else record)
        result = grade(puzzle.ladder(), Budget(600))
        assert result.solved
        assert puzzle.is_solved(result.position)
        hard = [step for step in result.steps if step.level == "hard"]
        assert all(step.is_human and step.links <= 2 for step in hard)


def test_human_steps_finish_85_of_the_hard_published_puzzles_with_no_linear_program(monkeypatch):
    monkeypatch.setitem(sys.modules, "highspy", None)
    puzzles = map(read_one, corpus("10x10-hard.sbn"))
    grades = [grade(puzzle.ladder().human(), Budget(600)) for puzzle in puzzles]
    assert all(step.is_human for result in grades for step in result.steps)
    assert sum(result.solved for result in grades) >= 85


def test_the_pages_of_a_count_add_up():
    """The sums are read back from the words, and checked against the cells in the picture."""
    checked = 0
    for line in corpus("10x10-hard.sbn")[:24]:
        puzzle, position = read_one(line), Position()
        for step in grade(puzzle.ladder(), Budget(600)).steps:
            explanation, stars = step.explain(), position.placed
            if "only just enough room" in explanation.text:
                left = Counter()
                for area in explanation.areas:
                    held = (mask_of(area.cells) & stars).bit_count()
                    left[area.role] += 1 if area.role == "group" else 2 - held
                    if area.role == "group":
                        assert all(b in puzzle.board.touching[a] for a, b in pairs(area.cells))
                room, need = left["other"] + left["group"], left["subject"]
                assert room == need == int(re.search(r"(\d+) more stars?", explanation.text)[1])
                needy = {c for a in explanation.areas if a.role == "subject" for c in a.cells}
                covered = {c for a in explanation.areas if a.role != "subject" for c in a.cells}
                assert not mask_of(needy - covered) & ~stars & ~position.crossed
                checked += 1
            position = step.after(position)
    assert checked > 20
