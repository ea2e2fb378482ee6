import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from starbattle3d.builders import recipe_for
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.games import GenerateRequest, game_named
from starbattle3d.games.generating.batch import generate_batch
from starbattle3d.games.generating.workers import WorkerDiedError, map_in_processes
from starbattle3d.support.budget import Budget
from tests.support import answer


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_on_a_thread_can_be_cancelled(jobs):
    budget, request = Budget(3600), GenerateRequest(recipe_for("square-6"), 1)
    batch = generate_batch(game_named("star-battle"), request, 10**6, jobs, 60, budget)
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(next, batch).result().outcome.game == "star-battle"
        rest = thread.submit(list, batch)
        budget.cancel()
        with pytest.raises(OutOfTimeError, match="cancelled"):
            rest.result(60)


def test_cancelling_ends_workers_in_the_middle_of_a_call():
    budget = Budget(3600)
    results = map_in_processes(time.sleep, [0, 3600, 3600], 2, budget)
    next(results)
    threading.Timer(0.1, budget.cancel).start()
    with pytest.raises(OutOfTimeError):
        next(results)


def test_a_call_that_kills_every_worker_is_reported():
    with pytest.raises(WorkerDiedError, match="status 7"):
        list(map_in_processes(os._exit, [7], 2, Budget()))


def test_a_worker_s_error_reaches_the_caller():
    request = game_named("star-battle").request(recipe_for("square-6"), 1, None, stars=1)
    with pytest.raises(InputError, match="no stars setting"):
        list(generate_batch(game_named("akari"), request, 2, 2, 60))


def grid_answer(puzzle, size):
    """The least of the eight images of the stars, found from rows and columns alone."""
    stars, images = [divmod(cell, size) for cell in answer(puzzle)], []
    for _ in range(4):
        stars = [(column, size - 1 - row) for row, column in stars]
        images += [sorted(stars), sorted((column, row) for row, column in stars)]
    return tuple(min(images))


def easy_batch(size, seed, count, jobs=1, earlier=()):
    request = GenerateRequest(recipe_for(f"square:size={size}"), seed, "easy")
    return list(generate_batch(game_named("star-battle"), request, count, jobs, 60, None, earlier))


def test_a_batch_repeats_no_answer_and_each_seed_still_gives_its_puzzle():
    batch = easy_batch(6, 1, 8)
    assert len({grid_answer(made.outcome, 6) for made in batch}) == 8
    assert batch[-1].seed > 8
    assert easy_batch(6, 1, 8, jobs=2) == batch
    assert [easy_batch(6, made.seed, 1)[0].outcome for made in batch] == [m.outcome for m in batch]
    (later,) = easy_batch(6, 1, 1, earlier=[made.outcome for made in batch[:-1]])
    assert later == batch[-1]


def test_a_board_with_few_answers_gives_them_all_and_then_repeats():
    # Five stars that do not touch have 14 arrangements on this grid, which are 3 up to symmetry.
    batch = easy_batch(5, 1, 6)
    assert len({grid_answer(made.outcome, 5) for made in batch[:3]}) == 3
    assert len({made.seed for made in batch}) == 6
    said = ["only 3 answers" in made.outcome.remark for made in batch]
    assert said == [False, False, False, True, False, False]
