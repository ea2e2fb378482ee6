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


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_on_a_thread_can_be_cancelled(jobs):
    budget, request = Budget(3600), GenerateRequest(recipe_for("square-6"), 1)
    batch = generate_batch(game_named("star-battle"), request, 10**6, jobs, 60, budget)
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(next, batch).result().game == "star-battle"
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
