import itertools
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starbattle3d.errors import OutOfTimeError
from starbattle3d.solving import Model, Search, decide, sat
from starbattle3d.support.budget import Budget, checkpoint

terms = st.lists(st.integers(-6, 5), max_size=6, unique_by=lambda t: max(t, ~t))


@settings(max_examples=300)
@given(st.lists(st.tuples(terms, st.integers(0, 3), st.integers(0, 4)), min_size=1, max_size=5))
def test_counts_agree_with_brute_force(counts):
    model = Model(6, may_nest=True)
    for count in counts:
        model.count(*count)
    expected = {
        bits
        for bits in range(64)
        if all(
            least <= sum(bits >> t & 1 if t >= 0 else 1 - (bits >> ~t & 1) for t in chosen) <= most
            for chosen, least, most in counts
        )
    }
    verdict = decide(model, Budget())
    assert verdict.status == ["none", "unique", "multiple"][min(len(expected), 2)]
    assert len(expected & set(verdict.solutions)) == min(len(expected), 2)


def pigeons(holes=16):
    """One pigeon too many: far beyond any solver of this kind."""
    model = Model(holes * (holes + 1))
    for pigeon in range(holes + 1):
        model.any_of(range(pigeon * holes, (pigeon + 1) * holes))
    for hole in range(holes):
        for a, b in itertools.combinations(range(hole, model.spots, holes), 2):
            model.any_of([~a, ~b])
    return model


def test_a_search_stops_when_its_time_is_up():
    assert decide(pigeons(), Budget(0.2)).status == "timeout"


def test_another_thread_can_cancel_a_search():
    budget = Budget(3600)
    threading.Timer(0.2, budget.cancel).start()
    assert decide(pigeons(), budget).status == "timeout"


class Countdown(Budget):
    """It is spent after a number of checks."""

    def __init__(self, checks):
        super().__init__()
        self.checks = checks

    def check(self):
        self.checks -= 1
        if self.checks < 0:
            self.cancel()
        super().check()


def chain(length):
    """Each spot implies the next, and the first is placed."""
    model = Model(length)
    model.any_of([0])
    for spot in range(length - 1):
        model.any_of([~spot, spot + 1])
    return model


def test_loading_a_large_model_heeds_the_budget():
    with pytest.raises(OutOfTimeError):
        Search(chain(20_000), budget=Countdown(5))


def test_shortcuts_that_run_out_of_time_leave_the_model_as_it_was(monkeypatch):
    def shortcuts(model):
        model.any_of([])
        budget.cancel()
        checkpoint()
        pytest.fail("the budget is not in force")

    monkeypatch.setattr(sat, "_LIMITS_WORK", False)
    budget, model = Budget(), chain(5)
    model.shortcuts = shortcuts
    assert decide(model, budget).status == "timeout"
    assert model.clauses == chain(5).clauses


def test_a_search_goes_on_after_a_timeout_while_loading(monkeypatch):
    def shortcuts(model):
        model.clauses += chain(3_000).clauses

    monkeypatch.setattr(sat, "_LIMITS_WORK", False)
    model = Model(3_000)
    model.shortcuts = shortcuts
    with Search(model) as solver:
        with pytest.raises(OutOfTimeError):
            solver.find(Countdown(2))
        assert solver.find(Budget()) == 2**3_000 - 1
        assert solver.find(Budget(), [~2_999]) is None


def test_where_limits_do_not_work_every_run_is_watched(monkeypatch):
    monkeypatch.setattr(sat, "_LIMITS_WORK", False)
    monkeypatch.setattr(sat.Gluecard4, "prop_budget", lambda *_: pytest.fail("a limit was set"))
    assert decide(pigeons(), Budget(0.2)).status == "timeout"
    assert decide(pigeons(4), Budget()).status == "none"
    assert decide(chain(5), Budget()).solutions == (0b11111,)
