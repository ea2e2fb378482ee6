import itertools
import threading

from hypothesis import given, settings
from hypothesis import strategies as st

from starbattle3d.budget import Budget
from starbattle3d.solving import Model, decide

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
