from collections import Counter

from hypothesis import given, settings

from starbattle3d.solving import Position, Search, decide
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget
from tests.strategies import star_battles
from tests.support import brute_force_stars, corpus, read_one


def test_agrees_with_brute_force():
    seen = Counter()

    @settings(max_examples=250)
    @given(star_battles())
    def check(puzzle):
        expected = set(brute_force_stars(puzzle))
        verdict = decide(puzzle.model(), Budget())
        assert verdict.status == ["none", "unique", "multiple"][min(len(expected), 2)]
        assert len(expected & set(verdict.solutions)) == min(len(expected), 2)
        assert all(puzzle.is_solved(Position(stars)) for stars in verdict.solutions)
        seen[verdict.status] += 1

    check()
    assert min(seen[status] for status in ("none", "unique", "multiple")) >= 10


@settings(max_examples=100)
@given(star_battles())
def test_clumps_change_no_solution(puzzle):
    model = puzzle.model()
    model.shortcuts(model)
    model.shortcuts = None
    found = []
    with Search(model) as search:
        while (stars := search.find(Budget())) is not None:
            found.append(stars)
            search.exclude(stars)
    assert sorted(found) == sorted(brute_force_stars(puzzle))


def test_agrees_with_every_published_answer():
    for record in corpus("star-battle.jsonl"):
        verdict = decide(read_one(record["text"]).model(), Budget())
        assert verdict.status == record["status"], record["id"]
        assert members(verdict.solutions[0]) == record["solution"]["stars"], record["id"]
