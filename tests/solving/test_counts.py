"""Counting with slack, against brute force."""

import math
from random import Random

import highspy
import numpy as np
import pytest

from starbattle3d.errors import SetupError
from starbattle3d.solving import Position, grade, next_step
from starbattle3d.solving.counting.counts import Limit, Term, checked_count
from starbattle3d.solving.counting.program import CountProgram
from starbattle3d.solving.counting.search import CountSearch
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from tests.support import corpus, read_one

SPOTS = 9


def random_limits(random):
    """Limits that some set of pieces obeys, and every set that does."""
    answer = mask_of(random.sample(range(SPOTS), 3))
    limits = [Limit(1 << spot, 1, False) for spot in range(SPOTS)]
    for owner in range(random.randint(8, 16)):
        spots, needs = (
            mask_of(random.sample(range(SPOTS), random.randint(1, 5))),
            random.random() < 0.5,
        )
        leeway = random.choice([0, 0, 0, 1]) * (-1 if needs else 1)
        limits.append(Limit(spots, (spots & answer).bit_count() + leeway, needs, owner=owner))

    def obeys(pieces, limit):
        held = (pieces & limit.spots).bit_count()
        return held >= limit.pieces if limit.needs else held <= limit.pieces

    return limits, [p for p in range(1 << SPOTS) if all(obeys(p, limit) for limit in limits)]


def holds(count, answers):
    return all(not count.place & ~answer and not count.cross & answer for answer in answers)


def test_a_checked_count_is_true_whatever_its_terms():
    random, deciding = Random(1), 0
    for _ in range(300):
        limits, answers = random_limits(random)
        for _ in range(20):
            chosen = random.sample(limits, random.randint(1, 4))
            if count := checked_count(Term(limit, random.randint(1, 3)) for limit in chosen):
                assert holds(count, answers)
                deciding += bool(count.cross or count.place)
    assert deciding > 20


def test_every_count_that_the_program_finds_is_true():
    random, found = Random(2), set()
    for _ in range(100):
        limits, answers = random_limits(random)
        program = CountProgram(limits, (1 << SPOTS) - 1)
        for spot, filled in program.assumptions:
            if count := program.refute((spot, filled), 100).found:
                assert holds(count, answers)
                assert (count.cross if filled else count.place) >> spot & 1
                found.add((filled, count.spare > 0))
    assert found >= {(True, False), (True, True), (False, False)}


def test_a_solver_that_rounds_wrongly_gives_no_wrong_step(monkeypatch):
    random, noise, refused = Random(3), np.random.default_rng(3), 0
    exact = CountProgram._count

    def noisy(self, shares, assumption):
        return exact(self, abs(shares + noise.choice([0, 0, 0.5, -1], len(shares))), assumption)

    monkeypatch.setattr(CountProgram, "_count", noisy)
    for _ in range(60):
        limits, answers = random_limits(random)
        program = CountProgram(limits, (1 << SPOTS) - 1)
        for assumption in program.assumptions:
            least, count = program.refute(assumption, 100)
            assert count is None or holds(count, answers)
            refused += count is None and least < 100
    assert refused


@pytest.mark.parametrize("index", range(0, 100, 10))
def test_a_full_search_finds_the_smallest_count(index):
    ladder = read_one(corpus("10x10-hard.sbn")[index]).ladder()
    position = grade(ladder, Budget(600), "easy").position
    limits, open_ = ladder.counting.limits(position), ladder.undecided(position)
    search = CountSearch(ladder.spots, ladder.counting.limits)
    best = search.smallest(position, 60, Budget(600), math.inf)
    # A fresh program for each assumption has no bound and no warm start to go wrong.
    for assumption in CountProgram(limits, open_).assumptions[::3]:
        count = CountProgram(limits, open_).refute(assumption, 60).found
        if count and count.spare == 0 and all(times == 1 for _, times in count.terms):
            assert best.effort <= count.effort + 0.5


def test_where_nothing_applies_there_is_no_step():
    rows = "\n".join(" ".join([str(row)] * 6) for row in range(6))
    assert next_step(read_one(f"6 6 1\n{rows}").ladder(), Position(), Budget()) is None


def count_in_a_row_and_a_region():
    """A row needs a piece, and lies in a region that has only one: its last spot is empty."""
    program = CountProgram([Limit(0b011, 1, True), Limit(0b111, 1, False)], 0b111)
    return program.refute((2, True), 10).found


def test_another_user_of_highs_neither_disturbs_us_nor_is_disturbed():
    def their_solve():
        highs = highspy.Highs()
        highs.setOptionValue("output_flag", False)
        highs.setOptionValue("threads", 2)
        highs.addConstr(highs.addVariable(0, 1) >= 0.5)
        return highs.run()

    assert their_solve() == highspy.HighsStatus.kOk
    assert count_in_a_row_and_a_region().cross == 0b100
    assert their_solve() == highspy.HighsStatus.kOk


def test_a_failure_of_highs_is_not_taken_for_an_answer(monkeypatch):
    monkeypatch.setattr(highspy.Highs, "run", lambda _: highspy.HighsStatus.kError)
    with pytest.raises(SetupError, match="HiGHS"):
        count_in_a_row_and_a_region()
